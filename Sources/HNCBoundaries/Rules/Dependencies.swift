import HNCSupport

/// The ways in which one file comes to depend on something, shared by the rules that judge dependencies.
struct Dependencies: Sendable {
    enum Way: String, CaseIterable { case imports, types }

    static let keys = ["via", "indirect", "named", "creating"]

    private let ways: [Way]
    private let isIndirect: Bool
    private let names: [Glob]?
    private let isCreationOnly: Bool

    init(_ settings: Settings) throws {
        ways = try settings.choices("via") ?? Way.allCases
        guard !ways.isEmpty else { throw settings.error("it is empty, so nothing would be checked", key: "via") }
        isIndirect = try settings.bool("indirect") ?? false
        names = try settings.strings("named")?.map(Glob.init(name:))
        isCreationOnly = try settings.bool("creating") ?? false
    }

    /// - Parameters:
    ///   - files: The files that the rule applies to.
    ///   - context: The project.
    ///   - verdict: The end of each message, such as "which it may not".
    ///   - group: The same for files that the two tests below treat alike.
    ///   - rejectsImport: Whether a file may not import a module.
    ///   - rejectsTypes: Whether a file may not name the types of another.
    /// - Returns: One violation for each import, and for each type that a file names.
    /// - Throws: If a file cannot be read.
    func violations(
        in files: [FileID], _ context: RuleContext, verdict: String, group: (FileID) -> String = { _ in "" },
        rejectsImport: (FileID, Project.Edge) -> Bool, rejectsTypes: (FileID, FileID) -> Bool
    ) throws -> [Violation] {
        let project = context.project
        var violations: [Violation] = []
        var chains: [ModuleID: [(edge: Project.Edge, names: [String])]] = [:]
        var hasRejectedNeighbours: [Group: Bool] = [:]
        for file in files {
            var reported = Set<String>()
            for edge in ways.contains(.imports) ? project.edgesByFile[file] : [] {
                func report(_ message: String, subject: String) {
                    violations.append(
                        Violation(
                            file: file, position: edge.statement.position, message: message, subject: subject,
                            target: edge.target))
                }
                let module = edge.statement.module
                if rejectsImport(file, edge) {
                    report("\(project.name(of: file)) imports \(module), \(verdict)", subject: module)
                    continue
                }
                guard let target = edge.target else { continue }
                if chains[target] == nil { chains[target] = project.chains(from: target, exportedOnly: !isIndirect) }
                for (last, names) in chains[target] ?? [] where rejectsImport(file, last) {
                    let (own, reached) = (project.name(of: file), last.statement.module)
                    guard reached != own,
                        !project.edgesByFile[file].contains(where: { $0.statement.module == reached }),
                        reported.insert(reached).inserted
                    else { continue }
                    let chain = ([own] + names).joined(separator: " → ")
                    report(
                        "\(own) gets \(reached) \(isIndirect ? "indirectly" : "through @_exported"), \(verdict): "
                            + "\(chain)",
                        subject: "\(reached) through \(module)")
                }
            }

            guard ways.contains(.types) else { continue }
            // Most modules lie in one layer, and need not be read again.
            let key = Group(namespace: project.namespace(of: file), layer: project.fileLayers[file], name: group(file))
            let isWorthReading =
                hasRejectedNeighbours[key] ?? context.types.neighbours(of: file).contains { rejectsTypes(file, $0) }
            hasRejectedNeighbours[key] = isWorthReading
            guard isWorthReading else { continue }
            for reference in try context.types.references(in: file) where rejectsTypes(file, reference.declaringFile) {
                guard names?.contains(where: { $0.matches(name: reference.name) }) ?? true,
                    let position = isCreationOnly ? reference.mention.creation : reference.mention.first
                else { continue }
                let (own, other) = (
                    Files.stem(of: project.tree.files[file].path), project.tree.files[reference.declaringFile].path
                )
                let message =
                    "\(own) \(isCreationOnly ? "creates" : "names") \(reference.name) from \(other), \(verdict)"
                violations.append(Violation(file: file, position: position, message: message, subject: reference.name))
            }
        }
        return violations
    }

    private struct Group: Hashable {
        let namespace: Project.Namespace
        let layer: LayerID?
        let name: String
    }
}
