import HNCSupport

/// `require-code`: every Swift file holds each of these pieces of code.
struct RequireCode: RuleKind {
    static let keys = ["code"]

    let patterns: [CodePattern]
    private let texts: [String]

    init(_ settings: Settings, names: ConfigNames) throws {
        let code = try settings.code()
        patterns = code.map(\.pattern)
        texts = code.map(\.text)
    }

    func judge(_ scope: RuleScope) throws -> RuleOutcome {
        RuleOutcome(
            violations: try scope.files.filter { scope.project.files[$0].source.isSwift }.flatMap { file in
                zip(texts, try scope.hits(in: file)).filter { _, hits in hits.isEmpty }.map { text, _ in
                    scope.violation(in: file, at: SourcePosition(), "the file lacks \(text)", subject: text)
                }
            })
    }
}
