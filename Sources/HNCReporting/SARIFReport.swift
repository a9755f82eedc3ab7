import Findings
import Foundation
import HNCSupport

enum SARIFReport {
    static func render(_ report: Report) throws -> String {
        let findings = report.findings
        let rules = Set(findings.map(\.rule)).sorted().map { JSON.object(["id": .string($0)]) }
        let run: JSON = [
            "tool": ["driver": ["name": "hncontract", "version": .string(version), "rules": .array(rules)]],
            "invocations": [["executionSuccessful": .bool(report.verdict != .inconclusive)]],
            "results": .array(findings.map(result)),
            "properties": [
                "summary": .string(report.summary), "measurements": try JSON(encoding: report.measurements),
                "compared": try JSON(encoding: report.comparisons),
            ],
        ]
        let log: JSON = ["$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]]
        return try JSON.text(log)
    }

    private static func result(_ finding: Finding) -> JSON {
        // SARIF reads brackets in a message as a link.
        let text = ([finding.message] + finding.detailLines).joined(separator: "\n").escaping(["[": "\\[", "]": "\\]"])
        let locations = finding.file.map { file -> JSON in
            let path = file.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed.subtracting([":"])) ?? file
            let region = ["startLine": JSON(finding.line ?? 1), "startColumn": JSON(finding.column ?? 1)]
            let uri = path.hasPrefix("/") ? "file://" + path : path
            return [["physicalLocation": ["artifactLocation": ["uri": .string(uri)], "region": .object(region)]]]
        }
        return [
            "ruleId": .string(finding.rule), "level": .string(finding.severity.rawValue),
            "message": ["text": .string(text)],
            "locations": locations ?? [],
        ]
    }
}
