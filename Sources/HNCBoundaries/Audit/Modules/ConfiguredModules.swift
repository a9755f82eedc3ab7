import HNCSupport

/// The modules that the config maps by path.
struct ConfiguredModules: ModuleSource {
    struct Entry: Sendable {
        let name: String
        let files: [Glob]
    }

    let entries: [Entry]

    func owners(of file: SourceTree.File) -> [Module] {
        let match = entries.first { entry in entry.files.contains { $0.matches(file.parts) } }
        guard let match else { return [] }
        let fixedParts = match.files[0].description.split(separator: "/").prefix { !$0.contains("*") }
        let role: Module.Role = TestCode.isTargetName(match.name) ? .test : .library
        return [Module(name: match.name, folder: fixedParts.joined(separator: "/"), origin: .config, role: role)]
    }
}
