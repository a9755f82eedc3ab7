import Findings
import HNCBytes
import HNCSupport

/// A file's `hncontract:allow scan.dead REASON` comments. One covers its own line, or the next if it stands alone.
struct AllowComments {
    private static let marker = Array(AllowComment.marker.utf8)

    private static let lineLimit = 8

    private let path: String
    /// By their own line.
    private var comments: [Int: AllowComment] = [:]
    private var usedLines: Set<Int> = []
    /// For a line, that of the comment which covers it.
    private var covering: [Int: Int] = [:]

    init(in file: SourceFile) {
        path = file.path
        var searched = 0
        while let start = file.bytes.offset(of: Self.marker, from: searched) {
            searched = file.bytes.endOfLine(from: start)
            let comment = AllowComment(file.bytes.text(start + Self.marker.count..<searched).trimmed)
            guard RuleID.scan.has(member: comment.rule) else { continue }
            let line = file.line(at: start)
            let standsAlone = !file.bytes[file.range(ofLine: line).lowerBound..<start].contains(where: \.isOfName)
            var covered = standsAlone ? line + 1 : line
            comments[line] = comment
            covering[covered] = line
            // A call may go on over several lines.
            while covered < file.lineCount, covered < line + Self.lineLimit,
                file.text(ofLine: covered).trimmed.utf8.last?.isAny(of: "(,") == true, standsAlone
            {
                covered += 1
                covering[covered] = line
            }
        }
    }

    /// The reason for which a finding is allowed, if it is.
    mutating func reason(for finding: Finding) -> String? {
        guard let line = finding.line.flatMap({ line in covering[line] }), let comment = comments[line],
            comment.rule == finding.rule,
            let reason = comment.reason
        else { return nil }
        usedLines.insert(line)
        return reason
    }

    /// A warning for each that allows nothing.
    var idle: [Finding] {
        comments.filter { line, _ in !usedLines.contains(line) }.sorted { left, right in left.key < right.key }.map {
            line, comment in
            Finding(.allow.member("unused"), .warning, file: path, line: line, comment.idleMessage)
        }
    }
}
