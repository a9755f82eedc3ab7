/// The difference between two texts, in the format of `diff -u`.
package enum UnifiedDiff {
    private static let context = 3
    private static let shownLimit = 200

    /// For a person: cut after a few screens.
    package static func between(_ old: String, _ new: String, path: String) -> String {
        var lines = ["--- \(path)", "+++ \(path) (now)"] + hunks(old.lines, new.lines)
        if lines.count > shownLimit {
            lines = lines.prefix(shownLimit) + ["… \(lines.count - shownLimit) more lines"]
        }
        return lines.joined(separator: "\n")
    }

    /// Each hunk's heading and lines.
    package static func hunks(_ old: [String], _ new: [String]) -> [String] {
        let lines = LineDiff(old, new).lines
        var output: [String] = []
        var oldBefore = 0
        var newBefore = 0
        var position = 0
        for range in hunkRanges(in: lines) {
            // All between two hunks is kept, and so counts on both sides.
            oldBefore += range.lowerBound - position
            newBefore += range.lowerBound - position
            let oldCount = lines[range].count { $0.mark != .added }
            let newCount = lines[range].count { $0.mark != .removed }
            output.append("@@ -\(span(after: oldBefore, oldCount)) +\(span(after: newBefore, newCount)) @@")
            output += lines[range].map { "\($0.mark.rawValue)\($0.text)" }
            oldBefore += oldCount
            newBefore += newCount
            position = range.upperBound
        }
        return output
    }

    private static func hunkRanges(in lines: [LineDiff.Line]) -> [Range<Int>] {
        var ranges: [Range<Int>] = []
        for index in lines.indices where lines[index].mark != .kept {
            let around = (index - context..<index + context + 1).clamped(to: lines.indices)
            if let last = ranges.last, last.upperBound >= around.lowerBound {
                ranges[ranges.count - 1] = last.lowerBound..<around.upperBound
            } else {
                ranges.append(around)
            }
        }
        return ranges
    }

    /// An empty side is named by the line before it.
    private static func span(after skipped: Int, _ count: Int) -> String { "\(skipped + min(count, 1)),\(count)" }
}
