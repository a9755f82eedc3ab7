import HNCBytes
import HNParser

/// A selector that looks as if it were for Hacker News, and has matched in none of its markups.
struct UnmatchedSelector: Sendable {
    /// A name that HN has never had, and the one of HN's that it nearly is.
    struct Slip: Sendable {
        let typed: String
        let meant: String
    }

    /// Empty unless the selector has matched in some markup once they are mended.
    private(set) var slips: [Slip] = []
    /// Without the slips, if that matches today.
    private(set) var suggestion: String?
    /// True if it is HN's beyond doubt once its slips are mended.
    private(set) var isSurelyMisspelt = false
    /// Its classes and ids that HN has never had.
    private let foreignNames: [String]

    /// Nil if nothing in it is HN's, or if it may only be waiting for some content.
    /// - Parameter diagnose: Judges the selector without its slips.
    init?(_ literal: SelectorLiteral, names: MarkupNames, diagnose: (SelectorLiteral) -> Diagnosis) {
        guard literal.form != .pattern, !literal.setting.isStyle, !GeneralSelector.hasPlaceholder(literal.text) else {
            return nil
        }
        let conditions = names.foreignConditions(in: literal.selector)
        let naming = conditions.filter {
            $0.contains(anyOf: ["class", "@id", "[id"]) || $0.utf8.first?.isAny(of: ".#") ?? false
        }
        let words = literal.text.words
        guard naming == conditions, !words.contains(where: StateClass.includes) else { return nil }
        let inOtherCase = words.filter { !names.classes.contains($0) && names.classes.contains($0.lowercased()) }
        foreignNames = Set(naming.compactMap { $0.words.last } + inOtherCase).sorted()
        let slips = foreignNames.compactMap { name in names.intendedName(for: name).map { Slip(typed: name, meant: $0) }
        }
        let corrected = literal.replacing(slips)
        if !slips.isEmpty, case let diagnosis = diagnose(corrected), diagnosis.hasMatched {
            self.slips = slips
            suggestion = diagnosis.breakages.isEmpty ? corrected.text : nil
            isSurelyMisspelt = corrected.text.words.contains(where: names.isDistinctive)
        } else if !words.contains(where: names.isDistinctive) {
            return nil
        }
    }

    /// False where its foreign names may be the project's own, as a browser's script has many.
    func isMeantForSite(_ use: SelectorUse, in file: ReadFile) -> Bool {
        guard use.role != .unknown || isSurelyMisspelt else { return false }
        guard file.entry.language.family == .javaScript, let source = file.source else { return true }
        let searched = file.uses.flatMap(\.literal.text.words)
        let written = source.bytes.text(source.bytes.indices).words
        return foreignNames.allSatisfy { name in
            slips.contains { $0.typed == name }
                && written.count { $0 == name } <= searched.count { $0 == name }
        }
    }
}

extension SelectorLiteral {
    fileprivate func replacing(_ slips: [UnmatchedSelector.Slip]) -> SelectorLiteral {
        func mended(_ text: String) -> String { slips.reduce(text) { $0.replacing(literal: $1.typed, with: $1.meant) } }
        let form = if case .name(let selector) = form { Form.name(selector: mended(selector)) } else { form }
        return SelectorLiteral(form: form, text: mended(text), setting: setting)
    }
}
