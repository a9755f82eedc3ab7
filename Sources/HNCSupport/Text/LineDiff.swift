/// Which lines two texts share.
///
/// Lines that stand once in each text are matched first, and cut the rest into small gaps. So the cost grows with the
/// text, however far apart its changes are.
package struct LineDiff {
    /// Lines that one text has in place of lines of the other, by position. One side may be empty.
    package struct Gap {
        package let old: Range<Int>
        package let new: Range<Int>
    }

    enum Mark: Character {
        case kept = " "
        case removed = "-"
        case added = "+"
    }

    struct Line {
        let mark: Mark
        let text: String
    }

    private struct Anchor {
        let old: Int
        let new: Int
    }

    /// The search for the shortest diff is quadratic, so a larger gap is cut into pieces of this size.
    private static let searchLimit = 100

    private(set) var lines: [Line] = []
    private let old: [String]
    private let new: [String]

    package init(_ old: [String], _ new: [String]) {
        self.old = old
        self.new = new
        var oldStart = 0
        var newStart = 0
        for anchor in Self.longestRisingRun(in: uniquePairs) {
            addGap(old[oldStart..<anchor.old], new[newStart..<anchor.new])
            lines.append(Line(mark: .kept, text: old[anchor.old]))
            oldStart = anchor.old + 1
            newStart = anchor.new + 1
        }
        addGap(old[oldStart...], new[newStart...])
    }

    /// In order. Between them the texts are equal.
    package var gaps: [Gap] {
        var gaps: [Gap] = []
        var current = Gap(old: 0..<0, new: 0..<0)
        for line in lines + [Line(mark: .kept, text: "")] {
            let old = current.old
            let new = current.new
            switch line.mark {
            case .removed: current = Gap(old: old.lowerBound..<old.upperBound + 1, new: new)
            case .added: current = Gap(old: old, new: new.lowerBound..<new.upperBound + 1)
            case .kept:
                if !old.isEmpty || !new.isEmpty { gaps.append(current) }
                current = Gap(
                    old: old.upperBound + 1..<old.upperBound + 1, new: new.upperBound + 1..<new.upperBound + 1)
            }
        }
        return gaps
    }

    /// In the order of the old text.
    private var uniquePairs: [Anchor] {
        func positions(in lines: [String]) -> [String: Int?] {
            Dictionary(zip(lines, lines.indices.lazy.map(Optional.some))) { _, _ in nil }
        }
        let inOld = positions(in: old)
        let inNew = positions(in: new)
        return old.compactMap { line in
            guard case let oldPosition?? = inOld[line], case let newPosition?? = inNew[line] else { return nil }
            return Anchor(old: oldPosition, new: newPosition)
        }
    }

    /// Patience sorting: each pile's top is the lowest end that a run of that length can have.
    private static func longestRisingRun(in anchors: [Anchor]) -> [Anchor] {
        var tops: [Int] = []
        var predecessors: [Int?] = []
        for (index, anchor) in anchors.enumerated() {
            let pile = tops.partitionPoint { anchors[$0].new > anchor.new }
            predecessors.append(tops[..<pile].last)
            if pile == tops.count { tops.append(index) } else { tops[pile] = index }
        }
        guard let last = tops.last else { return [] }
        return sequence(first: last) { predecessors[$0] }.reversed().map { anchors[$0] }
    }

    private mutating func addGap(_ old: ArraySlice<String>, _ new: ArraySlice<String>) {
        let head = zip(old, new).prefix { $0 == $1 }.count
        var oldRest = old.dropFirst(head)
        var newRest = new.dropFirst(head)
        let tail = zip(oldRest.reversed(), newRest.reversed()).prefix { $0 == $1 }.count
        oldRest = oldRest.dropLast(tail)
        newRest = newRest.dropLast(tail)

        lines += old.prefix(head).map { Line(mark: .kept, text: $0) }
        while !oldRest.isEmpty || !newRest.isEmpty {
            addShortest(Array(oldRest.prefix(Self.searchLimit)), Array(newRest.prefix(Self.searchLimit)))
            oldRest = oldRest.dropFirst(Self.searchLimit)
            newRest = newRest.dropFirst(Self.searchLimit)
        }
        lines += old.suffix(tail).map { Line(mark: .kept, text: $0) }
    }

    private mutating func addShortest(_ old: [String], _ new: [String]) {
        var removed: Set<Int> = []
        var added: Set<Int> = []
        for change in new.difference(from: old) {
            switch change {
            case .remove(let offset, _, _): removed.insert(offset)
            case .insert(let offset, _, _): added.insert(offset)
            }
        }
        var left = 0
        var right = 0
        while left < old.count || right < new.count {
            if removed.contains(left) {
                lines.append(Line(mark: .removed, text: old[left]))
                left += 1
            } else if added.contains(right) {
                lines.append(Line(mark: .added, text: new[right]))
                right += 1
            } else {
                lines.append(Line(mark: .kept, text: old[left]))
                left += 1
                right += 1
            }
        }
    }
}
