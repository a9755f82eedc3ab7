import HNCRepair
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

    /// For the last step, then the last two, and so on.
    /// - Parameter holds: Whether a selector matches all the elements that are wanted.
    static func all(in selector: String, holds: (String) throws -> Bool) rethrows -> [ReplaceableSteps] {
        let parts = SelectorParts(selector)
        let isXPath = parts.readsAsXPath
        let steps = parts.steps
        guard let last = steps.last else { return [] }
        let qualifiers = parts.qualifiers(of: last).map(parts.text)
        // `@href`, `text()` and `..` follow an element, and are none.
        guard !isXPath || !qualifiers[0].contains(anyOf: ["@", "(", "."]) else { return [] }
        let kept = try qualifiers.filter { qualifier in
            guard qualifier.utf8.first?.isAny(of: ".#[:") == true else { return false }
            return try GeneralSelector.isTransient(qualifier) || holds((isXPath ? "//*" : "*") + qualifier)
        }
        var slots: [ReplaceableSteps] = []
        for step in steps.reversed() {
            if step != last, !isReplaceable(step, of: parts) { break }
            let text = parts.text(step)
            let axis = isXPath ? text.prefix { sign in sign != "[" }.split(separator: "::").dropLast().first : nil
            let head = parts.text(0..<step.lowerBound) + (axis.map { name in name + "::" } ?? "")
            slots.append(
                ReplaceableSteps(
                    heads: [head] + loosened(head, isXPath: isXPath), kept: kept.joined(), oldTag: qualifiers[0],
                    isXPath: isXPath))
        }
        return slots
    }

    /// The ways to write the selector with this piece.
    func filled(with piece: SelectorPiece) -> [String] {
        heads.flatMap { head in spellings(of: piece).map { spelling in head + spelling } }
    }

    private func spellings(of piece: SelectorPiece) -> [String] {
        guard isXPath else {
            let text = piece.text(withTag: piece.needsTag || piece.tag == oldTag) + kept
            return piece.isBare && kept.utf8.first?.isAny(of: ".#") != true ? [] : [text]
        }
        let css = piece.text(withTag: true) + (piece.isBare ? "*" : "")
        guard !piece.isBare || kept.contains("@"), let selector = try? CSSSelector(css) else { return [] }
        var seen: Set<String> = []
        return XPathWriter.ClassTest.allCases.compactMap { test in XPathWriter(classTest: test).path(for: selector) }
            .filter { path in seen.insert(path).inserted }.map { path in path + kept }
    }

    /// A step that cannot be tried here cannot be shown to be needless.
    private static func isReplaceable(_ step: Range<Int>, of parts: SelectorParts) -> Bool {
        let qualifiers = parts.qualifiers(of: step).map(parts.text)
        return !qualifiers.contains(where: GeneralSelector.isTransient) && qualifiers[0] != ".."
    }

    private static func loosened(_ head: String, isXPath: Bool) -> [String] {
        if isXPath { return head.hasSuffix("/") && !head.hasSuffix("//") ? [head + "/"] : [] }
        let trimmed = head.trimmed
        guard trimmed.hasSuffix(">"), trimmed.count > 1 else { return [] }
        return [String(trimmed.dropLast()).trimmed + " "]
    }
}
