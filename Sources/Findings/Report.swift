/// The result of a run.
public struct Report: Sendable, Equatable {
    public package(set) var checks: [Check]
    /// How much was checked, in a sentence.
    public package(set) var summary: String
    public package(set) var measurements: [Gauge] = []
    /// Findings that belong to no check, such as that about a scraper which read none of the pages.
    package var notices: [Finding] = []
    /// The last line of a text report.
    package var advice: String?
    /// The shell's lines that lead from the pages that were kept to a green suite, in order. Some are comments.
    package var steps: [String] = []
    /// True if it joins several parts, each a row of its `table`. Its text is then kept brief.
    package var isOverview = false
    package var events: [DatedEvent] = []
    package var ticks: [Tick] = []
    package var graph: Graph?
    package var table: Table?
    package var pictures: [Picture] = []

    package init(_ checks: [Check], summary: String) {
        self.checks = checks
        self.summary = summary
    }

    /// Several reports as one.
    package init(joining reports: [Report]) {
        self.init(reports.flatMap(\.checks), summary: reports.map(\.summary).joined(separator: " "))
        measurements = reports.flatMap(\.measurements)
        notices = reports.flatMap(\.notices)
        graph = reports.lazy.compactMap(\.graph).first
        pictures = reports.flatMap(\.pictures)
    }

    /// The same report, for checks that are all of the user's code.
    package var ofUsersCode: Report {
        var report = self
        report.checks = checks.map(\.ofUsersCode)
        return report
    }

    /// The same report, with each finding changed, whether or not it belongs to a check.
    package func changingFindings(_ change: (inout Finding) -> Void) -> Report {
        var report = self
        for check in checks.indices {
            for index in checks[check].findings.indices { change(&report.checks[check].findings[index]) }
        }
        for index in notices.indices { change(&report.notices[index]) }
        return report
    }

    /// Failure wins. A run that checked nothing never passes.
    public var verdict: Verdict {
        let verdicts = Set(checks.map(\.verdict))
        if verdicts.contains(.failed) { return .failed }
        return verdicts == [.passed] ? .passed : .inconclusive
    }

    /// How much the checks compared, added up over all pages.
    public var comparisons: [Comparison] { Comparison.totals(of: checks.lazy.flatMap(\.comparisons)) }

    /// The findings of all checks, with each cause once.
    public var findings: [Finding] {
        var merged: [Finding] = []
        var positions: [String: Int] = [:]
        for finding in checks.flatMap(\.findings) + notices where !finding.isToldElsewhere {
            let key = finding.cause.map { "\(finding.rule) \(finding.severity) \($0)" }
            if let key, let position = positions[key] {
                let known = [merged[position].file, merged[position].alsoIn.last]
                if let file = finding.file, !known.contains(file) { merged[position].alsoIn.append(file) }
            } else {
                if let key { positions[key] = merged.count }
                merged.append(finding)
            }
        }
        return merged
    }
}

extension Report: CustomStringConvertible {
    /// The verdict and the messages, for a test's failure comment.
    public var description: String {
        let lines = findings.map { finding in
            ["\(finding.severity)", finding.file, finding.message].compactMap(\.self).joined(separator: ": ")
        }
        return (["\(verdict): \(summary)"] + lines).joined(separator: "\n")
    }
}

extension Report: Encodable {
    private enum CodingKeys: CodingKey {
        case version, verdict, summary, checks, compared, findings, measurements, events, graph, table, steps
    }

    public func encode(to encoder: any Encoder) throws {
        var json = encoder.container(keyedBy: CodingKeys.self)
        try json.encode(1, forKey: .version)
        try json.encode(verdict, forKey: .verdict)
        try json.encode(summary, forKey: .summary)
        try json.encode(checks, forKey: .checks)
        try json.encode(findings, forKey: .findings)
        if case let compared = comparisons, !compared.isEmpty { try json.encode(compared, forKey: .compared) }
        if !measurements.isEmpty { try json.encode(measurements, forKey: .measurements) }
        if !events.isEmpty { try json.encode(events, forKey: .events) }
        if !steps.isEmpty { try json.encode(steps, forKey: .steps) }
        try json.encodeIfPresent(graph, forKey: .graph)
        try json.encodeIfPresent(table, forKey: .table)
    }
}
