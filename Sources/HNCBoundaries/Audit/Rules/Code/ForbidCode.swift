import HNCSupport

/// `forbid-code`: no file holds any of these pieces of code.
struct ForbidCode: RuleKind {
    static let keys = ["code"]

    let patterns: [CodePattern]

    init(_ settings: Settings, names: ConfigNames) throws { patterns = try settings.code().map(\.pattern) }

    func judge(_ scope: RuleScope) throws -> RuleOutcome {
        RuleOutcome(
            violations: try scope.files.flatMap { file in
                try scope.hits(in: file).joined().map { hit in
                    scope.violation(in: file, at: hit.position, "\(hit.text) is forbidden here", subject: hit.text)
                }
            })
    }
}

extension Settings {
    func code() throws -> [(text: String, pattern: CodePattern)] {
        try required("code", filledStrings).map { text in
            guard !text.contains("\""), !text.contains("\\"), text.utf8.count <= 1000 else {
                throw error(
                    "give up to 1000 characters of Swift tokens, such as Task.detached; no strings or regular expressions",
                    key: "code")
            }
            guard let pattern = CodePattern(code: text) else { throw error("it is empty", key: "code") }
            return (text, pattern)
        }
    }
}
