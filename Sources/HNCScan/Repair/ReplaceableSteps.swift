import HNCContracts
import HNCSelectors
import HTMLDocument

/// The last steps of a selector, as a place for a `SelectorPiece`, in that selector's dialect.
struct ReplaceableSteps {
    /// The text before the piece: as it was, and with any depth allowed.
    private let heads: [String]
    /// What the last step asked that still holds, or that cannot be tried here.
    private let kept: String
    /// The last step's, which stays if it is still right.
    private let oldTag: String
    private let isXPath: Bool
    /// In a stylesheet a tag has weight, so a step that had one gets one.
    private let keepsTag: Bool

    /// For the last step, then the last two, and so on.
    /// - Parameter holds: Whether a selector matches all the elements that are wanted.
    static func all(in selector: String, of dead: SelectorSearch, holds: (String) throws -> Bool) rethrows
        -> [ReplaceableSteps]
    {
        let parts = SelectorParts(selector)
        let isXPath = parts.readsAsXPath
        let steps = parts.steps
        guard let last = steps.last else { return [] }
        let qualifiers = parts.conditions(of: last)
        func isUntried(_ qualifier: String) -> Bool {
            GeneralSelector.isTransient(qualifier) || dead.untried.contains(qualifier)
        }
        // `@href`, `text()` and `..` follow an element, and are none.
        guard !isXPath || !qualifiers[0].contains(anyOf: ["@", "(", "."]) else { return [] }
        let kept = try qualifiers.filter { qualifier in
            guard qualifier.utf8.first?.isAny(of: ".#[:") == true else { return false }
            return try isUntried(qualifier) || holds((isXPath ? "//*" : "*") + qualifier)
        }
        var slots: [ReplaceableSteps] = []
        for step in steps.reversed() {
            // A step that cannot be tried here cannot be shown to be needless.
            if step != last, parts.conditions(of: step).contains(where: { isUntried($0) || $0 == ".." }) {
                break
            }
            let text = parts.text(step)
            let axis = isXPath ? text.prefix { $0 != "[" }.split(separator: "::").dropLast().first : nil
            let head = parts.text(0..<step.lowerBound) + (axis.map { $0 + "::" } ?? "")
            slots.append(
                ReplaceableSteps(
                    heads: [head] + loosened(head, isXPath: isXPath), kept: kept.joined(), oldTag: qualifiers[0],
                    isXPath: isXPath, keepsTag: dead.setting.isStyle && qualifiers[0].first?.isLetter == true))
        }
        return slots
    }

    /// The ways to write the selector with this piece.
    func filled(with piece: SelectorPiece) -> [String] {
        heads.flatMap { head in spellings(of: piece).map { head + $0 } }
    }

    private func spellings(of piece: SelectorPiece) -> [String] {
        guard isXPath else {
            // The step would lose its tag, or say the same twice.
            if keepsTag, piece.isBare || piece.markText.map(kept.contains(literal:)) == true { return [] }
            let text = piece.text(withTag: piece.needsTag || piece.tag == oldTag || keepsTag) + kept
            return piece.isBare && kept.utf8.first?.isAny(of: ".#") != true ? [] : [text]
        }
        let css = piece.text(withTag: true) + (piece.isBare ? "*" : "")
        guard !piece.isBare || kept.contains("@"), let selector = try? CSSSelector(css) else { return [] }
        var seen: Set<String> = []
        return XPathWriter.ClassTest.allCases.compactMap { XPathWriter(classTest: $0).path(for: selector) }
            .filter { seen.insert($0).inserted }.map { $0 + kept }
    }

    private static func loosened(_ head: String, isXPath: Bool) -> [String] {
        if isXPath { return head.hasSuffix("/") && !head.hasSuffix("//") ? [head + "/"] : [] }
        let trimmed = head.trimmed
        guard trimmed.hasSuffix(">"), trimmed.count > 1 else { return [] }
        return [String(trimmed.dropLast()).trimmed + " "]
    }
}
