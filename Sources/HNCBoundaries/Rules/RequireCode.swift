import HNCSupport

/// `require-code`: every file holds each of these pieces of code.
struct RequireCode: RuleKind {
    static let keys = ["code"]

    let patterns: [CodePattern]
    private let texts: [String]

    init(_ settings: Settings, layers: Layers) throws {
        let code = try settings.code()
        (patterns, texts) = (code.map(\.pattern), code.map(\.text))
    }

    func violations(in files: [FileID], _ context: RuleContext) -> [Violation] {
        files.flatMap { file in
            zip(texts, context.hits(in: file)).filter(\.1.isEmpty).map { text, _ in
                Violation(file: file, position: SourcePosition(), message: "the file lacks \(text)", subject: text)
            }
        }
    }
}
