/// The result of a run.
public struct Report: Sendable, Equatable {
    public package(set) var checks: [Check]
    /// How much was checked, in a sentence.
    public package(set) var summary: String
    public package(set) var measurements: [Gauge] = []
    package var events: [DatedEvent] = []
    package var graph: Graph?
    package var table: Table?

    package init(_ checks: [Check], summary: String) {
        self.checks = checks
        self.summary = summary
    }

    /// Failure wins. A run that checked nothing never passes.
    public var verdict: Verdict {
        if checks.contains(where: { $0.verdict == .failed }) { return .failed }
        return checks.isEmpty || checks.contains { $0.verdict == .inconclusive } ? .inconclusive : .passed
    }

    /// The findings of all checks, with each cause once.
    public var findings: [Finding] {
        var merged: [Finding] = []
        var positions: [String: Int] = [:]
        for finding in checks.lazy.flatMap(\.findings) {
            let key = finding.cause.map { "\(finding.rule) \(finding.severity) \($0)" }
            if let key, let position = positions[key] {
                if let file = finding.file, file != merged[position].file { merged[position].alsoIn.append(file) }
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
        (["\(verdict): \(summary)"] + findings.map { "\($0.severity): \($0.file.map { $0 + ": " } ?? "")\($0.message)" })
            .joined(separator: "\n")
    }
}

extension Report: Encodable {
    private enum CodingKeys: CodingKey {
        case version, verdict, summary, checks, findings, measurements, events, graph, table
    }

    public func encode(to encoder: any Encoder) throws {
        var json = encoder.container(keyedBy: CodingKeys.self)
        try json.encode(1, forKey: .version)
        try json.encode(verdict, forKey: .verdict)
        try json.encode(summary, forKey: .summary)
        try json.encode(checks, forKey: .checks)
        try json.encode(findings, forKey: .findings)
        if !measurements.isEmpty { try json.encode(measurements, forKey: .measurements) }
        if !events.isEmpty { try json.encode(events, forKey: .events) }
        try json.encodeIfPresent(graph, forKey: .graph)
        try json.encodeIfPresent(table, forKey: .table)
    }
}
