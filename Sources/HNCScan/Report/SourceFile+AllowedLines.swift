import Findings
import HNCBytes
import HNCSupport

extension SourceFile {
    private static let allowMarker = Array(AllowComment.marker.utf8)
    private static let longestAllowedCall = 8

    /// Its `hncontract:allow scan.dead REASON` comments. One covers its own line, or the next if it stands alone.
    var allowedLines: AllowedLines {
        var allowed = AllowedLines()
        var searched = 0
        while let start = bytes.offset(of: Self.allowMarker, from: searched) {
            searched = bytes.endOfLine(from: start)
            let comment = AllowComment(bytes.text(start + Self.allowMarker.count..<searched).trimmed)
            guard RuleID.scan.has(member: comment.rule) else { continue }
            let line = line(at: start)
            let standsAlone = !bytes[range(ofLine: line).lowerBound..<start].contains(where: \.isOfName)
            allowed.add(comment, line: line, covering: standsAlone ? linesOfCall(after: line) : line...line)
        }
        return allowed
    }

    /// A call may go on over several lines.
    private func linesOfCall(after line: Int) -> ClosedRange<Int> {
        var last = line + 1
        while last < lineCount, last < line + Self.longestAllowedCall, let end = text(ofLine: last).trimmed.utf8.last,
            end.isAny(of: "(,")
        {
            last += 1
        }
        return line + 1...last
    }
}
