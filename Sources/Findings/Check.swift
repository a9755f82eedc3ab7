/// One thing that was looked at, such as "drift news".
public struct Check: Sendable, Equatable {
    public let name: String
    public private(set) var verdict: Verdict
    public package(set) var findings: [Finding]
    /// How much it compared.
    public package(set) var comparisons: [Comparison] = []
    /// The user's scraper that it is about, if any.
    package var scraper: String?
    /// True if it is about the user's source code.
    package var isOfSource = false
    /// The live routes that it speaks for.
    package var routes: [String] = []

    /// An error fails the check, even one that could not be finished.
    package init(_ name: String, _ findings: [Finding] = [], isInconclusive: Bool = false) {
        self.name = name
        self.findings = findings
        if findings.contains(where: \.isError) {
            verdict = .failed
        } else {
            verdict = isInconclusive ? .inconclusive : .passed
        }
    }

    package var withErrorsAsWarnings: Check {
        var check = self
        for index in findings.indices where findings[index].isError { check.findings[index].severity = .warning }
        if verdict == .failed { check.verdict = .passed }
        return check
    }

    /// A check that could not look.
    package static func inconclusive(_ name: String, rule: RuleID, file: String?, _ message: String) -> Check {
        Check(name, [Finding(rule, .warning, file: file, message)], isInconclusive: true)
    }
}

extension Check: Encodable {
    private enum CodingKeys: CodingKey { case name, verdict, compared }

    public func encode(to encoder: any Encoder) throws {
        var json = encoder.container(keyedBy: CodingKeys.self)
        try json.encode(name, forKey: .name)
        try json.encode(verdict, forKey: .verdict)
        if !comparisons.isEmpty { try json.encode(comparisons, forKey: .compared) }
    }
}
