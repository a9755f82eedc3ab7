import HNCSelectors
import HNCText

/// What the history says of one literal.
struct Diagnosis: Sendable {
    /// True if it has matched in some markup.
    private(set) var hasMatched = false
    /// Its selectors that match today.
    private(set) var living: [SelectorSearch] = []
    /// One for each selector of a list that has died.
    private(set) var breakages: [Breakage] = []
    /// True if the rest of the list finds what the dead selectors did.
    private(set) var hasOwnFallback = false
    /// A selector for what it used to select.
    private(set) var suggestion: String?
    /// What to write in the literal. A bare name may have a suggestion and no repair.
    private(set) var repair: String?
    /// Why it could not be judged.
    private(set) var failure: String?

    init(of literal: SelectorLiteral, in history: MarkupHistory, observedPages: [ObservedPage]) {
        do {
            try examine(Self.searches(for: literal), in: history, observedPages: observedPages)
            if !breakages.isEmpty, !hasOwnFallback { try mend(literal, in: history) }
        } catch let error where error is CostLimit.Exceeded || error is Pattern.TooCostly {
            failure = "\(error)"
        } catch {
            // It compiles and cannot run, so it is no selector.
            (hasMatched, living, breakages) = (false, [], [])
        }
    }

    private static func searches(for literal: SelectorLiteral) -> [any PageSearch] {
        switch literal.form {
        case .pattern:
            return [PatternSearch(literal.text)]
        case .name(let selector):
            return [SelectorSearch(selector)].compactMap(\.self)
        case .selector:
            let parts = SelectorParts(literal.text)
            return parts.alternatives.compactMap { range in SelectorSearch(parts.text(range)) }
        }
    }

    private mutating func examine(
        _ searches: [any PageSearch], in history: MarkupHistory, observedPages: [ObservedPage]
    ) throws {
        for search in searches {
            if let breakage = try Breakage(of: search, in: history, observedPages: observedPages) {
                breakages.append(breakage)
                hasMatched = true
            } else if try history.pages.contains(where: { versioned in try search.count(on: versioned.now) > 0 }) {
                living += [search as? SelectorSearch].compactMap(\.self)
                hasMatched = true
            }
        }
        hasOwnFallback = try breakages.allSatisfy { breakage in
            try living.contains { other in try breakage.isCovered(by: other, isLenient: true) }
        }
    }

    private mutating func mend(_ literal: SelectorLiteral, in history: MarkupHistory) throws {
        var repairs: [String: String] = [:]
        for breakage in breakages {
            guard let repair = try SelectorRewriter(breakage, in: history)?.repair() else { return }
            repairs[breakage.search.text] = repair
        }
        switch literal.form {
        case .pattern:
            break
        case .selector:
            suggestion = Self.list(literal.text, replacing: repairs)
            repair = suggestion
        case .name(let selector):
            suggestion = repairs[selector]
            repair = try suggestion.flatMap { suggestion in
                try name(for: suggestion, replacing: literal.text, in: selector, history: history)
            }
        }
    }

    /// The list with its dead selectors mended. One that has become the same as an earlier one goes.
    private static func list(_ text: String, replacing repairs: [String: String]) -> String {
        let parts = SelectorParts(text)
        var (mended, copied) = ("", 0)
        var written: Set<String> = []
        for range in parts.alternatives {
            let selector = repairs[parts.text(range)] ?? parts.text(range)
            if written.insert(selector).inserted { mended += parts.text(copied..<range.lowerBound) + selector }
            copied = range.upperBound
        }
        return mended + parts.text(copied..<parts.bytes.count)
    }

    /// Another name that the same code can be given, as when a class was only renamed.
    private func name(for suggestion: String, replacing old: String, in selector: String, history: MarkupHistory) throws
        -> String?
    {
        guard let new = suggestion.words.last, selector.hasSuffix(old), let breakage = breakages.first else {
            return nil
        }
        return try SelectorRewriter(breakage, in: history)?.isExact(selector.dropLast(old.count) + new) == true
            ? new : nil
    }
}
