import HNCSupport

/// `declared-imports`: a target imports only the tree's packages that its manifest lists. SwiftPM also accepts any
/// that happens to be reachable.
struct DeclaredImports: RuleKind {
    static let keys: [String] = []

    init(_ settings: Settings, layers: Layers) {}

    func violations(in files: [FileID], _ context: RuleContext) -> [Violation] {
        let project = context.project
        let allowed = project.modules.each { module in
            project.modules[module].declared.map {
                Set($0.flatMap { [Module.importName($0)] + (project.map.products[$0] ?? []) })
            }
        }
        return files.flatMap { file -> [Violation] in
            guard let owner = project.map.owners[file], let allowed = allowed[owner] else { return [] }
            return project.edgesByFile[file].compactMap { edge in
                let module = edge.statement.module
                guard let target = edge.target, project.modules[target].origin == .package, !allowed.contains(module)
                else { return nil }
                let manifest = Files.join(project.modules[owner].package ?? "", "Package.swift")
                let message = "\(project.name(of: file)) imports \(module), which \(manifest) does not declare for it"
                return Violation(
                    file: file, position: edge.statement.position, message: message, subject: module, target: target)
            }
        }
    }
}
