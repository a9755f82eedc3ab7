/// One thing that was looked at, such as "drift news".
public struct Check: Sendable, Equatable {
    /// Code of the user's.
    package enum Code: Sendable, Equatable {
        case scraper(String)
        /// What is scanned.
        case source

        package var scraperName: String? {
            guard case .scraper(let name) = self else { return nil }
            return name
        }
    }

    public let name: String
    public private(set) var verdict: Verdict
    public package(set) var findings: [Finding]
    /// How much it compared.
    public package(set) var comparisons: [Comparison] = []
    /// Nil if it does not tell how the user's code fares on a page.
    package var code: Code? { didSet { isOfUsersCode = code != nil } }
    /// Also true if it judges that code's snapshots, imports or speed. Reports count these checks apart.
    package var isOfUsersCode = false
    /// True if that code was itself run, and not only read, or its selectors tried.
    package var hasRunCode = false
    /// True if it rests on HN's API, and so says nothing when that does not answer.
    package var isOfAPI = false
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

    package func about(_ code: Code?) -> Check {
        var check = self
        check.code = code
        return check
    }

    package var ofUsersCode: Check {
        var check = self
        check.isOfUsersCode = true
        return check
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
