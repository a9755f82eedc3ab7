import HNCSupport

/// `require-modifier`: a stored property with this name has this modifier, such as `weak`.
struct RequireModifier: RuleKind {
    static let keys = ["property", "modifier"]

    let patterns: [CodePattern]
    private let modifier: String

    init(_ settings: Settings, layers: Layers) throws {
        modifier = try settings.required("modifier", settings.string)
        let name = Glob(name: try settings.required("property", settings.string))
        patterns = [.property(name, lacking: String(modifier.drop { $0 == "@" }))]
    }

    func violations(in files: [FileID], _ context: RuleContext) -> [Violation] {
        files.flatMap { file in
            context.hits(in: file).joined().map {
                Violation(
                    file: file, position: $0.position, message: "the stored property \($0.text) must be \(modifier)",
                    subject: $0.text)
            }
        }
    }
}
