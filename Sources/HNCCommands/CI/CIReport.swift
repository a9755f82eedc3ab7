import Findings
import HNCReporting
import HNCSupport

/// The reports of a `CIRun`'s parts as one, which says what was and was not checked.
struct CIReport {
    /// Without those that are not set up.
    let parts: [CIRun.Part: Report]
    let checksUsersCode: Bool

    var whole: Report {
        var report = Report(joining: CIRun.Part.allCases.compactMap { parts[$0] })
        report.summary = summary
        report.table = Table(columns: ["part", "verdict", "what was checked"], cells: CIRun.Part.allCases.map(row))
        // The summary names them.
        report.table?.quietRows = Set(CIRun.Part.allCases.indices.filter { parts[CIRun.Part.allCases[$0]] == nil })
        report.isOverview = true
        if !checksUsersCode {
            let message = "none of your code is checked: the fixtures and the example scraper test only hncontract"
            let next = [CIRun.Part.scan.setUp, "or run \(OwnCommand.line("infer --write", program: ["COMMAND"]))"]
                .joined(separator: ", ")
            let finding = Finding(.ci.member("unguarded"), .warning, message, details: [Finding.Detail("next", next)])
            report.notices.insert(finding, at: 0)
        }
        return report
    }

    private var summary: String {
        let missing = CIRun.Part.allCases.filter { parts[$0] == nil }
        let ran = CIRun.Part.allCases.filter { parts[$0] != nil }
        let sentences = [
            checksUsersCode ? nil : "None of your code is checked.",
            "Ran \(ran.map(\.rawValue).joined(separator: ", ")).",
            missing.isEmpty ? nil : "Not set up: \(missing.map(\.rawValue).joined(separator: ", ")).",
        ]
        return sentences.compactMap(\.self).joined(separator: " ")
    }

    private func row(for part: CIRun.Part) -> [Table.Cell] {
        guard let report = parts[part] else {
            return [Table.Cell(part.rawValue), Table.Cell("not set up", tone: .doubtful), Table.Cell(part.setUp)]
        }
        let verdict = report.checks.isEmpty ? Table.Cell("not judged", tone: .doubtful) : report.verdict.cell
        return [Table.Cell(part.rawValue), verdict, Table.Cell(report.summary.trimmed)]
    }
}
