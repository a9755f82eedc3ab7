import HNCSupport

/// The shortest way by which one part of a tree depends on another: what `boundaries why` prints.
package struct DependencyChain: Encodable {
    package struct Step: Encodable {
        let from: String
        let to: String
        /// "import" or "type".
        let via: String
        let file: String
        let line: Int
    }

    private let version = 1
    private let from: String
    private let to: String
    /// None if there is no such way.
    package let steps: [Step]

    /// Each end is named as in a rule. Imports are tried first, and then the types that files name.
    package init(from: String, to: String, in project: Project, architecture: Architecture) throws {
        let start = try SelectedCode(Selection([from], names: architecture.names), in: project)
        let end = try SelectedCode(Selection([to], names: architecture.names), in: project)
        for (name, members) in [(from, start), (to, end)] where !members.unmatched.isEmpty {
            let isFramework = project.tree.importedNames.contains(name) || Frameworks.common.contains(name)
            guard name == from || !isFramework else { continue }
            let known = Set(project.layers.map(\.name) + project.modules.map(\.name)).sorted()
            throw InputError("no module or layer is named \"\(name)\"\(hint(for: name, among: known).clipped(to: 500))")
        }
        self.from = from
        self.to = to
        steps =
            try Self.imports(from: start, to: end, in: project) ?? Self.mentions(from: start, to: end, in: project)
            ?? []
    }

    package var text: String {
        guard let first = steps.first else { return "\(from) does not depend on \(to).".printable.loggable + "\n" }
        let lines = steps.map { step in
            "\(step.file):\(step.line): \(step.from) \(step.via == "import" ? "imports" : "names") \(step.to)"
        }
        let chain = ([first.from] + steps.map(\.to)).joined(separator: " → ")
        return ([chain] + lines).map { $0.printable.loggable + "\n" }.joined()
    }

    private static func imports(from start: SelectedCode, to end: SelectedCode, in project: Project) -> [Step]? {
        let search = ShortestPaths(
            from: project.files.indices.filter(start.touches).flatMap { project.imports.byFile[$0] },
            node: \.target, onward: project.imports.edges(of:), until: end.contains(imported:))
        return search.arrival?.map { edge in
            Step(
                from: project.name(of: edge.file), to: edge.statement.module, via: "import",
                file: Paths.join(project.tree.root, project.files[edge.file].path), line: edge.statement.line)
        }
    }

    private static func mentions(from start: SelectedCode, to end: SelectedCode, in project: Project) throws -> [Step]?
    {
        let index = try project.types()
        func mentions(in file: FileID) -> [(file: FileID, reference: TypeIndex.Reference)] {
            index.references(in: file).map { (file, $0) }
        }
        let first = project.files.indices.filter(start.touches).flatMap(mentions).filter { file, reference in
            start.contains(CodeLocation(file: file, declaration: reference.mention.declaration))
                && !start.contains(reference.type, in: index.types[reference.type].file)
        }
        let search = ShortestPaths(
            from: first, node: { _, reference in index.types[reference.type].file }, onward: mentions,
            until: { _, reference in end.contains(reference.type, in: index.types[reference.type].file) })
        return search.arrival?.map { file, reference in
            let path = project.files[file].path
            return Step(
                from: Paths.stem(of: path), to: index.types[reference.type].qualifiedName, via: "type",
                file: Paths.join(project.tree.root, path), line: reference.mention.position.line)
        }
    }
}
