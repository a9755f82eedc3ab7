import HNParser

extension Outline {
    /// How this element departs from all of its like in a profile.
    func differences(from known: [Outline]) -> [Difference] {
        var differences = [newRow(among: known)].compactMap(\.self)
        var waiting: [SiblingComparison.Pair] = [(self, known)]
        while let pair = waiting.popLast() {
            // What fills an element that was always empty pushes nothing aside.
            guard pair.known.contains(where: { !$0.children.isEmpty }) else { continue }
            let siblings = SiblingComparison(of: pair)
            differences += siblings.differences
            differences += siblings.optionalStrangers.map {
                Difference(kind: .added($0), before: pair.known[0], now: pair.element)
            }
            waiting += siblings.pairs.reversed()
        }
        return withMoves(differences, from: known)
    }

    private func newRow(among known: [Outline]) -> Difference? {
        guard name == Self.rowTag, let top = children.first, let example = known.first else { return nil }
        let knownClasses = Set(known.compactMap(\.children.first).flatMap(\.classes))
        return knownClasses.isSuperset(of: top.classes)
            ? nil : Difference(kind: .newRow(top), before: example, now: self)
    }

    /// What is new in one place and has left another has moved. An optional part that is only new is no difference.
    private func withMoves(_ differences: [Difference], from known: [Outline]) -> [Difference] {
        var moved: Set<String> = []
        let withMoves = differences.compactMap { difference -> Difference? in
            guard case .added(let part) = difference.kind else { return difference }
            guard hasMoved(part, from: known) else { return part.isOptional ? nil : difference }
            moved.insert(part.key)
            return Difference(kind: .moved(part), before: difference.before, now: difference.now)
        }
        return withMoves.filter { difference in
            guard case .removed(let part) = difference.kind else { return true }
            return !moved.contains(part.key)
        }
    }

    /// A bare tag or a step through a thread is too common to be known again.
    private func hasMoved(_ part: Outline, from known: [Outline]) -> Bool {
        guard part.isLink ? part.label != "parent" : part.name != part.tag, !part.isLabel else { return false }
        func isSame(_ other: Outline) -> Bool { other.key == part.key && other.label == part.label }
        return subtree.count(where: isSame) == 1 && known.contains { $0.subtree.contains(where: isSame) }
            && (part.label != nil || !part.isOptional || !part.isLink)
    }
}
