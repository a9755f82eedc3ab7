import Findings
import Foundation
import HNCSupport

extension FileKind {
    /// A report in any format. Each is known by how it opens, so that a document which quotes one is not taken for one.
    package static let report = FileKind("report", anyOf: Format.allCases.map(\.fileKind))

    package static let graph = FileKind("graph") { text in
        let lines = text.lines
        let body = lines.dropFirst().map(\.trimmed)
        guard ["graph TD", "digraph modules {"].contains(lines.first) else { return false }
        return body.allSatisfy { $0.starts(like: #"m\d+[\[ ]|linkStyle \d|node \[shape=box\];|\}$"#) }
    }
}

extension Format {
    private static let counts = #"(\d+ (failed|inconclusive|passed)(, )?){1,3}"#
    private static let tally = #"(Your code: \#(counts)\. hncontract's own checks: )?\#(counts)|nothing checked"#
    /// How each command's summary opens. A tally alone could be any test runner's.
    private static let summary =
        #" ?((Checked|Compared|Judged|Measured|Read|Rehearsed|Line coverage of|Swift) (\d|nothing|item \d)"#
        + #"|(Started|Showed) .+ \d+ (time|page)|Ran (scan|check|boundaries|budgets)|None of your code"#
        + #"|Could not run |Did not judge ).*"#
    private static let verdict = "(passed|failed|inconclusive)"

    fileprivate var fileKind: FileKind {
        switch self {
        case .text: FileKind(rawValue, shownBy: Self.isText)
        case .github: FileKind(rawValue, shownBy: Self.isAnnotations)
        case .json: FileKind(rawValue, keys: ["checks", "findings", "summary", "verdict", "version"], others: [])
        case .markdown: FileKind(rawValue) { $0.starts(like: "## hncontract: \(Self.verdict)\n") }
        case .junit:
            FileKind(rawValue) { $0.starts(like: #"(<\?xml.*?>)?\s*<testsuites.*?>\s*<testsuite name="hncontract""#) }
        case .html:
            FileKind(rawValue) {
                $0.starts(like: #"<!doctype html>(\s*<(html|head|meta)\b[^>]*>)*\s*<title>hncontract: "# + Self.verdict)
            }
        case .sarif:
            FileKind(rawValue) { text in
                guard let runs = (try? JSON(parsing: text.utf8))?["runs"]?.array, !runs.isEmpty else { return false }
                return runs.allSatisfy { $0["tool"]?["driver"]?["name"] == "hncontract" }
            }
        }
    }

    /// Paragraphs: findings, steps and tables, and one that ends with the tally, which a line of advice may follow. The
    /// summary opens that paragraph, and in a report of 0.3.0 the whole text.
    @Sendable private static func isText(_ text: String) -> Bool {
        let paragraphs = text.components(separatedBy: "\n\n")
        let closing = paragraphs.indices.suffix(2).first {
            paragraphs[$0].starts(like: #"(\#(summary)\n(Compared .*\n)?(--verbose .*\n)?)?(\#(tally))\.\s*\z"#)
        }
        guard let closing, paragraphs[(closing + 1)...].allSatisfy({ $0.lines.count <= 1 }) else { return false }
        let opensWithSummary = paragraphs[closing].trimmed.lines.count == 1
        guard !opensWithSummary || (closing > 0 && paragraphs[0].starts(like: summary + #"\z"#)) else { return false }
        return paragraphs[(opensWithSummary ? 1 : 0)..<closing].allSatisfy {
            $0.starts(like: #".*  |[✗!·] |.*: (error|warning|note): |"# + Report.stepsHeading)
        }
    }

    /// Annotations, the rows of tables, and last one line that sums them up.
    @Sendable private static func isAnnotations(_ text: String) -> Bool {
        let lines = text.lines
        guard let last = lines.last, last.starts(like: #"hncontract: .* (\#(tally))\.$"#) else { return false }
        return lines.dropLast().allSatisfy { $0.starts(like: "::|See the step summary |.*  ") }
    }
}

extension String {
    /// True if it opens with a match of the regular expression.
    package func starts(like pattern: String) -> Bool {
        range(of: "(?:\(pattern))", options: [.regularExpression, .anchored]) != nil
    }
}
