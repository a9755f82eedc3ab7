/// One thing that a check has to say.
public struct Finding: Sendable, Equatable {
    public enum Severity: String, Sendable, Codable {
        case error, warning, note
    }

    /// A labelled line below the message, such as "before" or "try".
    public struct Detail: Sendable, Equatable, Encodable {
        public let label: String
        public let text: String

        package init(_ label: String, _ text: String) {
            self.label = label
            self.text = text
        }
    }

    package var id: RuleID
    /// Such as `drift.lost`, or the name of a boundary rule.
    public var rule: String { id.name }
    /// The other boundary rules that the same line breaks.
    package var otherRules: [String] = []
    /// True if another finding of the report lists this one.
    package var isToldElsewhere = false
    public package(set) var severity: Severity
    /// The page or source file that the finding is about.
    public package(set) var file: String?
    public package(set) var line: Int?
    public package(set) var column: Int?
    public package(set) var message: String
    /// A selector that was verified to work.
    public package(set) var suggestion: String?
    public package(set) var details: [Detail]
    /// A unified diff.
    public package(set) var diff: String?
    /// Other files with the same cause.
    public package(set) var alsoIn: [String] = []
    /// Findings with the same cause are reported once.
    package var cause: String?
    /// What it is about in its file, such as a field or a selector. It is needed where a rule can give several there.
    package var subject: String?
    /// The route of the fetched page that it is about. `file` is then none of the project's.
    package var route: String?
    /// What has happened to bring it about, such as a change at HN. The HTML report groups findings by it.
    package var reason: String?
    /// For the HTML report, a row in which that change shows.
    package var changedRow: ChangedRow?
    /// For the HTML report, the text of its `line`.
    package var sourceLine: String?

    package init(
        _ id: RuleID, _ severity: Severity, file: String? = nil, line: Int? = nil, column: Int? = nil,
        _ message: String, suggestion: String? = nil, details: [Detail] = [], diff: String? = nil, cause: String? = nil,
        subject: String? = nil
    ) {
        self.id = id
        self.severity = severity
        self.file = file
        self.line = line
        self.column = column
        self.message = message
        self.suggestion = suggestion
        self.details = details
        self.diff = diff
        self.cause = cause
        self.subject = subject
    }
}

extension Finding {
    package var isError: Bool { severity == .error }

    package var rules: [String] { [rule] + otherRules }

    /// `file:line:column`, as far as it is known.
    package var place: String? {
        guard let file else { return nil }
        return ([file] + [line, column].compactMap(\.self).map(String.init)).joined(separator: ":")
    }

    /// Adds a labelled line, if there is a text for it.
    package mutating func add(_ label: String, _ text: String?) {
        if let text { details.append(Detail(label, text)) }
    }

    /// Gives it a `reason` that its message does not tell, if there is one.
    package mutating func add(reason: String?) {
        add("why", reason)
        self.reason = reason ?? self.reason
    }
}

extension Finding: Encodable {
    private enum CodingKeys: CodingKey {
        case rule, rules, severity, file, line, column, message, suggestion, details, diff, alsoIn
    }

    public func encode(to encoder: any Encoder) throws {
        var json = encoder.container(keyedBy: CodingKeys.self)
        try json.encode(rule, forKey: .rule)
        if !otherRules.isEmpty { try json.encode(rules, forKey: .rules) }
        try json.encode(severity, forKey: .severity)
        try json.encode(file, forKey: .file)
        try json.encode(line, forKey: .line)
        try json.encode(column, forKey: .column)
        try json.encode(message, forKey: .message)
        try json.encode(suggestion, forKey: .suggestion)
        try json.encode(details, forKey: .details)
        try json.encode(diff, forKey: .diff)
        try json.encode(alsoIn, forKey: .alsoIn)
    }
}
