import HNCSupport

/// The shortest way by which one part of a tree depends on another: what `boundaries why` prints.
package struct DependencyChain: Encodable {
    enum Via: String, Encodable {
        case `import`, type
        /// One that an extension adds.
        case member

        var verb: String {
            switch self {
            case .import: "imports"
            case .type: "names"
            case .member: "uses"
            }
        }
    }

    package struct Step: Encodable {
        let from: String
        let to: String
        let via: Via
        let file: String
        let line: Int
        /// Between folders, the type or the member that leads from one to the other.
        var name: String?
    }

    private let version = 1
    private let from: String
    private let to: String
    /// None if there is no such way.
    package let steps: [Step]

    /// Each end is named as in a rule, or as the graph calls a folder. Imports are tried first, then what one file
    /// after another uses, and then what whole folders use.
    package init(from: String, to: String, in project: Project, architecture: Architecture) throws {
        func code(_ name: String, mayBeOutside: Bool) throws -> SelectedCode {
            let isEnding = name.contains("/") && !project.tree.isPopulated(name) && project.hasInnerFolder(called: name)
            let selection = try Selection([isEnding ? "**/\(name)" : name], names: architecture.names)
            return try SelectedCode(selection, in: project, mayBeOutside: mayBeOutside)
        }
        let start = try code(from, mayBeOutside: false)
        let end = try code(to, mayBeOutside: project.tree.importedNames.contains(to))
        for (name, members) in [(from, start), (to, end)] where !members.unmatched.isEmpty {
            let isFramework = project.tree.importedNames.contains(name) || Frameworks.common.contains(name)
            guard name == from || !isFramework else { continue }
            let known = project.moduleNames.union(
                project.layers.map(\.name) + project.files.map { Paths.name(of: $0.source.folder) }
            ).sorted()
            throw InputError(
                "no module, layer or folder is named \"\(name)\"\(hint(for: name, among: known).clipped(to: 500))")
        }
        self.from = from
        self.to = to
        let isOfFolders =
            [start, end].allSatisfy { $0.selection.namesFiles } && ![from, to].contains { $0.hasSuffix(".swift") }
        let searches =
            isOfFolders ? [Self.imports, Self.folders, Self.files] : [Self.imports, Self.files, Self.folders]
        var found: [Step]?
        for search in searches where found == nil { found = try search(start, end, project) }
        steps = found ?? []
    }

    package var text: String {
        guard let first = steps.first else { return "\(from) does not depend on \(to).".printable.loggable + "\n" }
        let lines = steps.map { step in
            let object = step.name.map { "\($0) from \(step.to)" } ?? step.to
            return "\(step.file):\(step.line): \(step.from) \(step.via.verb) \(object)"
        }
        let chain = ([first.from] + steps.map(\.to)).joined(separator: " → ")
        return ([chain] + lines).map { $0.printable.loggable + "\n" }.joined()
    }

    private static func imports(from start: SelectedCode, to end: SelectedCode, in project: Project) throws -> [Step]? {
        let search = ShortestPaths(
            from: project.files.indices.filter(start.touches).flatMap { project.imports.byFile[$0] },
            node: \.target, onward: project.imports.edges(of:), until: end.contains(imported:))
        return search.arrival?.map { edge in
            Step(
                from: project.name(of: edge.file), to: edge.statement.module, via: .import,
                file: Paths.join(project.tree.root, project.files[edge.file].path), line: edge.statement.line)
        }
    }

    private static func files(from start: SelectedCode, to end: SelectedCode, in project: Project) throws -> [Step]? {
        let index = try project.types()
        func uses(in file: FileID) -> [(use: Use, type: TypeID?)] {
            let members = index.usesBesideReferences(in: file) { _ in true }.certain
            return index.references(in: file).map { (index.use($0, in: file), $0.type) } + members.map { ($0, nil) }
        }
        func leads(_ use: Use, _ type: TypeID?, into code: SelectedCode) -> Bool {
            code.contains(use.declaringFile) || type.map(code.isInGroup) ?? false
        }
        let first = project.files.indices.filter(start.touches).flatMap(uses).filter { use, type in
            start.contains(use.place) && !leads(use, type, into: start)
        }
        let search = ShortestPaths(
            from: first, node: \.use.declaringFile, onward: uses, until: { leads($0.use, $0.type, into: end) })
        return search.arrival?.map { use, _ in
            Step(use, from: Paths.stem(of: project.files[use.place.file].path), to: use.name, in: project)
        }
    }

    /// Each end is one part, and the rest of their modules are the parts that the graph shows.
    private static func folders(from start: SelectedCode, to end: SelectedCode, in project: Project) throws -> [Step]? {
        guard !start.namesTypes, !end.namesTypes else { return nil }
        let files = project.swiftFiles(
            in: Set(project.files.indices.filter(start.contains).map { project.namespaces[$0] }))
        var parts = FolderLayout(of: files, in: project).parts(of: files, in: project)
        // No path starts with a slash.
        let (first, last) = ("/start", "/end")
        for file in files where start.contains(file) || end.contains(file) {
            parts[file] = end.contains(file) ? last : first
        }
        let graph = try FolderGraph(parts, in: project)
        let ends = [first: start, last: end].mapValues { $0.selection.names[0].replacing("**/", with: "") }
        return graph.chain(from: first, to: last)?.map { link in
            var step = Step(
                link.use, from: ends[link.from] ?? graph.names[link.from], to: ends[link.to] ?? graph.names[link.to],
                in: project)
            step.name = link.use.name
            return step
        }
    }
}

extension DependencyChain.Step {
    fileprivate init(_ use: Use, from: String, to: String, in project: Project) {
        self.init(
            from: from, to: to, via: use.isOfMember ? .member : .type,
            file: Paths.join(project.tree.root, project.files[use.place.file].path), line: use.position.line)
    }
}
