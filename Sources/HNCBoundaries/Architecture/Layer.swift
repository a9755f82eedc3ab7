import HNCSupport

/// A named group of modules or files. Each file belongs to the first layer that matches it.
struct Layer: Sendable {
    static let keys = ["name", "modules", "files", "appFiles", "coverage"]

    let name: String
    let modules: [Glob]
    let files: [Glob]
    /// Takes the files outside any package that no other layer matches.
    let takesAppFiles: Bool
    let coverage: Double?

    init(_ settings: Settings) throws {
        name = try settings.required("name", settings.string)
        files = try settings.strings("files")?.map(Glob.init(path:)) ?? []
        takesAppFiles = try settings.bool("appFiles") ?? false
        modules = try (settings.strings("modules") ?? (files.isEmpty ? [name] : [])).map(Glob.init(name:))
        coverage = try settings.number("coverage", in: 0...100)
    }

    func holds(_ path: [Glob.Part]) -> Bool { files.contains { $0.matches(path) } }
}
