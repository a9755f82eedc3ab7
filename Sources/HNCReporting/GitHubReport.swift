import Findings
import HNCSupport

/// Workflow commands that become annotations.
enum GitHubReport {
    /// GitHub drops a step's annotations of one kind past this many.
    private static let annotationLimit = 10
    private static let messageEscapes: [Unicode.Scalar: String] = ["%": "%25", "\r": "%0D", "\n": "%0A"]

    static func render(_ report: Report, isVerbose: Bool) -> String {
        let findings = report.findings
        var lines: [String] = []
        for (severity, command) in [(Finding.Severity.error, "error"), (.warning, "warning"), (.note, "notice")] {
            let group = findings.filter { $0.severity == severity }
            lines += group.prefix(annotationLimit).map { annotation(command, $0) }
            if group.count > annotationLimit {
                lines.append("See the step summary for \(counted(group.count - annotationLimit, "more \(severity)")).")
            }
        }
        lines += report.tables(isVerbose: isVerbose).flatMap(\.textLines).map(\.loggable)
        let compared = report.comparedValues.map { " \($0)." } ?? ""
        lines.append("hncontract: \(report.summary)\(compared) \(report.tally).".printable.loggable)
        return lines.joined(separator: "\n") + "\n"
    }

    private static func annotation(_ command: String, _ finding: Finding) -> String {
        let escapes = messageEscapes.merging([":": "%3A", ",": "%2C"]) { _, new in new }
        let properties = [
            ("file", finding.file), ("line", finding.line.map(String.init)), ("col", finding.column.map(String.init)),
            ("title", finding.ruleList),
        ].compactMap { name, value in value.map { "\(name)=\($0.escaping(escapes).printable)" } }
        let message = ([finding.message.printable] + finding.detailLines).joined(separator: "\n")
        return "::\(command) \(properties.joined(separator: ","))::\(message.escaping(messageEscapes))"
    }
}
