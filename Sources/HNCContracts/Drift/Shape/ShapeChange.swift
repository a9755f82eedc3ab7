import HNCSupport
import HNParser

/// A `Difference` that enough rows of one scope show for it to be no accident of content.
struct ShapeChange: Sendable {
    /// In a long thread, one row in so many may be odd.
    private static let rowsPerOddity = 50
    /// A strange tag in one user's text may be that user's doing.
    private static let fewestRowsInContent = 2

    let difference: Difference
    let scope: HookScope
    /// The spelling of the most common outline that shows it.
    let firstOutline: String
    var rowCount = 0

    /// For each cause, the scope with the most rows comes first.
    static func between(_ profile: MarkupProfile, and page: PageHooks) -> [ShapeChange] {
        let changes = page.byScope.flatMap { scope, found -> [ShapeChange] in
            guard let known = profile.sections[scope] else { return [] }
            return between(
                known.outlines, and: found.outlines, in: scope, isSignedIn: page.parsed.page.signedInAs != nil
            )
            .filter { !known.toleratedShapeChanges.contains($0.difference.cause) }
        }
        return changes.sorted {
            (-$0.rowCount, $0.scope.name, $0.difference.cause) < (-$1.rowCount, $1.scope.name, $1.difference.cause)
        }
    }

    /// `found` has the spellings of some outlines, with how many rows have each.
    static func between(
        _ knownSpellings: Set<String>, and found: [String: Int], in scope: HookScope, isSignedIn: Bool = false
    ) -> [ShapeChange] {
        guard !knownSpellings.isEmpty, !knownSpellings.isSuperset(of: found.keys) else { return [] }
        let known = knownSpellings.sorted().compactMap(Outline.init(spelling:))
        let rows = found.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.compactMap { spelling, count in
            Outline(spelling: spelling).map {
                Rows(spelling: spelling, outline: $0, count: count, isKnown: knownSpellings.contains(spelling))
            }
        }
        var changes: [ShapeChange] = []
        for alike in rows where !alike.isKnown {
            var causes: Set<String> = []
            for difference in alike.outline.differences(from: known) where causes.insert(difference.cause).inserted {
                let position = changes.firstIndex { $0.difference.cause == difference.cause } ?? changes.count
                if position == changes.count {
                    changes.append(ShapeChange(difference: difference, scope: scope, firstOutline: alike.spelling))
                }
                changes[position].rowCount += alike.count
            }
        }
        return changes.filter { $0.isSystematic(among: rows, isSignedIn: isSignedIn) }
    }

    /// The rows that share an outline.
    private struct Rows {
        let spelling: String
        let outline: Outline
        let count: Int
        let isKnown: Bool
    }

    private func isSystematic(among rows: [Rows], isSignedIn: Bool) -> Bool {
        let parent = difference.now.key
        let total = rows.filter { $0.outline.subtree.contains { $0.key == parent } }.map(\.count).reduce(0, +)
        switch difference.kind {
        case .newRow:
            // On most rows it is only a new class.
            return !rowCount.isHalfOrMore(of: total)
        case .removed:
            // Hooks guard what stands between rows, and what was once accepted there need not stay.
            return rowCount.isNearlyAll(of: total) && !difference.isAmongRows
        case .moved:
            return rowCount.isHalfOrMore(of: total)
        case .added(let part), .replaced(_, let part):
            // We may not know every link that a reader gets on their own items, nor every tag in users' text.
            if (part.isLink && isSignedIn) || difference.isAmongVariants { return rowCount.isHalfOrMore(of: total) }
            if difference.now.holdsContent, rowCount < min(Self.fewestRowsInContent, total) { return false }
        case .wrapped, .unwrapped, .reordered:
            break
        }
        return rowCount * Self.rowsPerOddity >= total
    }
}
