import Findings
import HNCReporting
import HNCSupport

/// The reports of a `Gate`'s parts as one, which opens with what was and was not checked.
struct GateReport {
    /// Without those that are not set up.
    let parts: [Gate.Part: Report]
    let checksUsersCode: Bool

    var whole: Report {
        var report = Report(joining: Gate.Part.allCases.compactMap { part in parts[part] })
        report.summary = summary
        report.table = Table(columns: ["part", "verdict", "what was checked"], cells: Gate.Part.allCases.map(row))
        if !checksUsersCode {
            let message = "none of your code is checked: the fixtures and the example scraper test only hncontract"
            let next = [Gate.Part.scan.setUp, "or run hncontract infer --write -- COMMAND"].joined(separator: ", ")
            let finding = Finding(.gate.member("unguarded"), .warning, message, details: [Finding.Detail("next", next)])
            report.notices.insert(finding, at: 0)
        }
        return report
    }

    private var summary: String {
        let missing = Gate.Part.allCases.filter { part in parts[part] == nil }
        let ran = Gate.Part.allCases.filter { part in parts[part] != nil }
        let sentences = [
            checksUsersCode ? nil : "None of your code is checked.",
            "Ran \(ran.map(\.rawValue).joined(separator: ", ")).",
            missing.isEmpty ? nil : "Not set up: \(missing.map(\.rawValue).joined(separator: ", ")).",
        ]
        return sentences.compactMap(\.self).joined(separator: " ")
    }

    private func row(for part: Gate.Part) -> [Table.Cell] {
        guard let report = parts[part] else {
            return [Table.Cell(part.rawValue), Table.Cell("not set up", tone: .doubtful), Table.Cell(part.setUp)]
        }
        let verdict = report.checks.isEmpty ? Table.Cell("not judged", tone: .doubtful) : report.verdict.cell
        return [Table.Cell(part.rawValue), verdict, Table.Cell(report.summary.trimmed)]
    }
}
