import HNCSupport

/// `forbid-code`: no file holds any of these pieces of code.
struct ForbidCode: RuleKind {
    static let keys = ["code"]

    let patterns: [CodePattern]

    init(_ settings: Settings, layers: Layers) throws { patterns = try settings.code().map(\.pattern) }

    func violations(in files: [FileID], _ context: RuleContext) -> [Violation] {
        files.flatMap { file in
            context.hits(in: file).joined().map {
                Violation(file: file, position: $0.position, message: "\($0.text) is forbidden here", subject: $0.text)
            }
        }
    }
}

extension Settings {
    func code() throws -> [(text: String, pattern: CodePattern)] {
        let texts = try required("code", strings)
        let patterns = texts.compactMap { text in CodePattern(code: text).map { (text, $0) } }
        guard !patterns.isEmpty, patterns.count == texts.count else { throw error("it is empty", key: "code") }
        guard !texts.contains(where: { $0.contains("\"") || $0.contains("\\") || $0.utf8.count > 1000 }) else {
            throw error(
                "give up to 1000 characters of Swift tokens, such as Task.detached; no strings or regular expressions",
                key: "code")
        }
        return patterns
    }
}
