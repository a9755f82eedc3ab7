import HNCBytes
import HNCSelectors

/// The weight by which CSS chooses between two rules: the selector's ids, classes and tags.
struct Specificity: Equatable {
    private var counts = [0, 0, 0]

    init(of selector: String) {
        let parts = SelectorParts(selector)
        for qualifier in parts.steps.flatMap(parts.conditions(of:)) {
            counts = zip(counts, Self.counts(ofQualifier: qualifier)).map(+)
        }
    }

    /// The repair, with all that would outweigh the old selector inside `:where()`. Nil if it weighs less.
    static func keeping(of old: String, in repair: String) -> String? {
        let oldParts = SelectorParts(old)
        let parts = SelectorParts(repair)
        let oldQualifiers = Set(oldParts.steps.flatMap(oldParts.conditions(of:)))
        var qualifiers = Array(parts.steps.flatMap(parts.qualifiers(of:)).reversed())
        var left = Self(of: old).counts
        // What the user wrote stays as it is, and of the rest the last step comes first.
        let isOld = { (range: Range<Int>) in oldQualifiers.contains(parts.text(range)) }
        qualifiers = qualifiers.filter(isOld) + qualifiers.filter { !isOld($0) }
        var surplus: [Range<Int>] = []
        for qualifier in qualifiers {
            let rest = zip(left, counts(ofQualifier: parts.text(qualifier))).map(-)
            if rest.contains(where: { $0 < 0 }) { surplus.append(qualifier) } else { left = rest }
        }
        guard left == [0, 0, 0] else { return nil }
        var bytes = parts.bytes
        for range in surplus.sorted(by: { first, second in first.lowerBound > second.lowerBound }) {
            bytes.replaceSubrange(range, with: ":where(\(parts.text(range)))".utf8)
        }
        return bytes.text(bytes.indices)
    }

    private static func counts(ofQualifier qualifier: String) -> [Int] {
        if qualifier.hasPrefix(":where(") || qualifier == "*" || qualifier == "&" { return [0, 0, 0] }
        if let opening = [":not(", ":is(", ":has("].first(where: qualifier.hasPrefix) {
            let list = SelectorParts(String(qualifier.dropFirst(opening.count).dropLast()))
            let weights = list.alternatives.map { Self(of: list.text($0)).counts }
            return weights.max { $0.lexicographicallyPrecedes($1) } ?? [0, 0, 0]
        }
        if qualifier.hasPrefix("#") { return [1, 0, 0] }
        let isTag = qualifier.hasPrefix("::") || qualifier.utf8.first?.isAny(of: ".[:") == false
        return isTag ? [0, 0, 1] : [0, 1, 0]
    }
}
