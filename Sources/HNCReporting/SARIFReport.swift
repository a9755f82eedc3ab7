import Findings
import Foundation
import HNCSupport

enum SARIFReport {
    static func render(_ report: Report, home: String) throws -> String {
        let findings = report.findings
        let summaries = Dictionary(findings.map { ($0.rule, $0.id.summary) }) { first, _ in first }
        let rules = summaries.sorted(by: <).map { name, summary -> JSON in
            ["id": .string(name), "shortDescription": ["text": .string(summary)]]
        }
        var occurrences: [String: Int] = [:]
        let results = findings.map { finding in
            occurrences[finding.fingerprint, default: 0] += 1
            let fingerprint = "\(finding.fingerprint):\(occurrences[finding.fingerprint] ?? 1)"
            return result(finding, fingerprint: fingerprint, home: home)
        }
        let run: JSON = [
            "tool": ["driver": ["name": "hncontract", "version": .string(productVersion), "rules": .array(rules)]],
            "invocations": [["executionSuccessful": .bool(report.verdict != .inconclusive)]],
            "results": .array(results),
            "properties": [
                "summary": .string(report.summary), "measurements": try JSON(encoding: report.measurements),
                "compared": try JSON(encoding: report.comparisons),
            ],
        ]
        let log: JSON = ["$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]]
        return try JSON.text(log)
    }

    /// Code scanning refuses a whole log if one result has no location. So what is about no file stands at `home`.
    private static func result(_ finding: Finding, fingerprint: String, home: String) -> JSON {
        let isFetched = finding.route != nil
        let route = isFetched ? finding.file.map { "\($0): " } : nil
        let lines = [(route ?? "") + finding.message] + finding.detailLines
        let file = isFetched ? home : finding.file ?? home
        let path = file.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed.subtracting([":"])) ?? file
        let location: JSON = [
            "artifactLocation": ["uri": .string(path.hasPrefix("/") ? "file://" + path : path)],
            "region": ["startLine": JSON(finding.line ?? 1), "startColumn": JSON(finding.column ?? 1)],
        ]
        return [
            "ruleId": .string(finding.rule), "level": .string(finding.severity.rawValue),
            // SARIF reads brackets in a message as a link.
            "message": ["text": .string(lines.joined(separator: "\n").escaping(["[": "\\[", "]": "\\]"]))],
            "locations": [["physicalLocation": location]],
            "partialFingerprints": ["hncontract/v2": .string(fingerprint)],
        ]
    }
}
