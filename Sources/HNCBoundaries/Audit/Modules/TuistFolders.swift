import HNCSupport

/// Modules guessed from Tuist's usual layout, for a project whose targets could not all be read.
struct TuistFolders: ModuleSource {
    private static let roles: [String: Module.Role] = [
        "Tests": .test, "UITests": .test, "UnitTests": .test, "Testing": .library, "Interface": .library,
        "Example": .app, "Demo": .app,
    ]

    /// By folder.
    private let projects: [String: Manifest]

    init(_ manifests: [Manifest]) {
        let tuist = manifests.filter { $0.origin == .tuist }
        projects = Dictionary(tuist.map { ($0.folder, $0) }) { first, _ in first }
    }

    func owners(of file: SourceTree.File) -> [Module] {
        guard !projects.isEmpty,
            let project = Paths.upwards(from: file.folder).lazy.compactMap({ projects[$0] }).first,
            project.gap != nil
        else { return [] }
        var parts = file.folder.dropFirst(project.folder.count).split(separator: "/").map(String.init)[...]
        var name = project.projectName
        var folder = project.folder
        if parts.first == "Targets", let target = parts.dropFirst().first {
            name = target
            folder = Paths.resolve("Targets/\(target)", in: folder)
            parts = parts.dropFirst(2)
        }
        guard let name, let part = parts.first else { return [] }
        // A project at the root may hold many targets in folders of any name.
        guard !folder.isEmpty || part == "Sources" || Self.roles[part] != nil else { return [] }
        let role = Self.roles[part]
        return [
            Module(
                name: role == nil ? name : name + part,
                folder: role == nil ? folder : Paths.resolve(part, in: folder),
                origin: .tuist, role: role ?? .library, manifest: project.path)
        ]
    }
}
