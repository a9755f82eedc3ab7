import Findings
import HNCBytes
import HNCText

/// A file's `hncontract:allow scan.dead REASON` comments. One covers its own line, or the next if it stands alone.
struct AllowComments {
    private struct Comment {
        let line: Int
        let rule: String
        let reason: String
        var isUsed = false
    }

    private static let marker = Array("hncontract:allow".utf8)

    private static let lineLimit = 8

    private let path: String
    /// By their own line.
    private var comments: [Int: Comment] = [:]
    /// For a line, that of the comment which covers it.
    private var covering: [Int: Int] = [:]

    init(in file: SourceFile) {
        path = file.path
        var searched = 0
        while let start = file.bytes.offset(of: Self.marker, from: searched) {
            searched = file.bytes.endOfLine(from: start)
            let text = file.bytes.text(start + Self.marker.count..<searched).trimmed
            let rule = String(text.prefix { sign in !sign.isWhitespace && !":,".contains(sign) })
            guard RuleID.scan.has(member: rule) else { continue }
            let line = file.line(at: start)
            let standsAlone = !file.bytes[file.range(ofLine: line).lowerBound..<start].contains(where: \.isOfName)
            let reason = text.dropFirst(rule.count).drop { sign in !sign.isLetter && !sign.isNumber }
            var covered = standsAlone ? line + 1 : line
            comments[line] = Comment(line: line, rule: rule, reason: String(reason))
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
            !comment.reason.isEmpty
        else { return nil }
        comments[line]?.isUsed = true
        return comment.reason
    }

    /// A warning for each that allows nothing.
    var idle: [Finding] {
        comments.values.filter { comment in !comment.isUsed }.sorted { left, right in left.line < right.line }.map {
            comment in
            let message =
                comment.reason.isEmpty
                ? "this comment allows nothing until a reason follows \(comment.rule)"
                : "this line has no finding of \(comment.rule), so the comment can go"
            return Finding(.allow.member("unused"), .warning, file: path, line: comment.line, message)
        }
    }
}
