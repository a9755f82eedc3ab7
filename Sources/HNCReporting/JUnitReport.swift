import Findings

enum JUnitReport {
    static func render(_ report: Report) -> String {
        let counts =
            "tests=\"\(report.checks.count)\" failures=\"\(report.checks.count { $0.verdict == .failed })\" "
            + "errors=\"\(report.checks.count { $0.verdict == .inconclusive })\""
        let notices = report.notices.map { "\($0.severity): \($0.message)" }
        let tables = report.tables(isVerbose: true).flatMap(\.textLines)
        let output = element("system-out", [report.summary] + notices + tables)
        // GitLab shows only the first of equal names.
        var uses: [String: Int] = [:]
        let cases = report.checks.map { check in
            var name = check.name
            while uses[name] != nil {
                uses[check.name, default: 1] += 1
                name = "\(check.name) (\(uses[check.name] ?? 0))"
            }
            uses[name] = 1
            return testCase(check, named: name)
        }
        return """
            <?xml version="1.0" encoding="UTF-8"?>
            <testsuites \(counts)>
            <testsuite name="hncontract" \(counts)>
            \(cases.joined())\(output)
            </testsuite>
            </testsuites>

            """
    }

    /// A check that could not look is an error, not a skip: dashboards show a skip as green.
    private static func testCase(_ check: Check, named name: String) -> String {
        let lines = check.findings.flatMap { finding in
            ["\(finding.severity): \(finding.place.map { $0 + ": " } ?? "")\(finding.message)"] + finding.detailLines
                + (finding.diff?.lines ?? [])
        }
        let first = check.findings.first { $0.severity == .error } ?? check.findings.first
        let attributes = " type=\"\((first?.rule ?? "").xmlEscaped)\" message=\"\((first?.message ?? "").xmlEscaped)\""
        let body =
            switch check.verdict {
            case .failed: element("failure", attributes, lines)
            case .inconclusive: element("error", attributes, lines)
            case .passed: lines.isEmpty ? "" : element("system-out", lines)
            }
        return "<testcase classname=\"hncontract\" name=\"\(name.xmlEscaped)\">\(body)</testcase>\n"
    }

    private static func element(_ name: String, _ lines: [String]) -> String { element(name, "", lines) }

    private static func element(_ name: String, _ attributes: String, _ lines: [String]) -> String {
        "<\(name)\(attributes)>\(lines.map(\.xmlEscaped).joined(separator: "\n"))</\(name)>"
    }
}
