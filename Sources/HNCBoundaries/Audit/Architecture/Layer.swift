import HNCSupport

/// A named group of modules or files. `Layering` says which layer a file is in.
struct Layer: Sendable {
    static let keys = ["name", "modules", "files", "appFiles", "appTargets", "appExtensions", "coverage"]

    let name: String
    let modules: [Glob]
    let files: [Glob]
    /// Takes the files outside any package that no other layer matches.
    let takesAppFiles: Bool
    /// Takes the targets of apps, but not the unknown folders of one that is split into layers.
    let takesAppTargets: Bool
    let takesAppExtensions: Bool
    let coverage: Double?
    /// False for a preset's, which a tree may lack.
    let isUsers: Bool

    init(_ settings: Settings, isUsers: Bool) throws {
        self.isUsers = isUsers
        name = try settings.required("name", settings.string)
        files = try settings.strings("files")?.map(Glob.init(path:)) ?? []
        takesAppFiles = try settings.bool("appFiles") ?? false
        takesAppTargets = try settings.bool("appTargets") ?? false
        takesAppExtensions = try settings.bool("appExtensions") ?? false
        modules = try (settings.strings("modules") ?? (files.isEmpty ? [name] : [])).map(Glob.init(name:))
        coverage = try settings.number("coverage", in: 0...100)
    }

    /// True if it takes files by what they are built into, and so needs no name to match.
    var takesByRole: Bool { takesAppFiles || takesAppTargets || takesAppExtensions }

    func holds(_ path: [Glob.Part]) -> Bool { files.contains { $0.matches(path) } }

    func takes(_ module: Module) -> Bool {
        (takesAppExtensions && module.role == .appExtension)
            || modules.contains { $0.matches(name: module.name) }
    }
}
