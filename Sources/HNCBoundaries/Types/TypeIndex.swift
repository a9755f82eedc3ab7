import HNCSupport

/// Somewhere in a file: inside one of its declarations, or outside all.
struct Place: Hashable {
    let file: FileID
    let declaration: Int?
}

/// A type of the tree, with its extensions.
struct DeclaredType {
    let file: FileID
    /// Its place in its file's outline.
    let index: Int
    /// With the types around it, as in `Notes.UI.Page`.
    let qualifiedName: String
    let isNested: Bool
    var extensions: [Place] = []
}

/// The types of a tree, and what each name in it means. There is no type checking, so a name that could mean two
/// things means none.
final class TypeIndex {
    struct Reference {
        let type: TypeID
        let mention: Outline.Mention
    }

    /// A qualified name. The tree need not declare it, since an extension may be of any type.
    private struct Node {
        let text: String
        var types: [TypeID] = []
    }

    private struct Key: Hashable {
        let parent: Int?
        let name: Outline.Name
    }

    let outlines: PerFile<Outline>
    private(set) var types = PerType<DeclaredType>()
    /// What each declaration declares or extends.
    private(set) var declared = PerFile<[TypeID?]>()
    /// The members of each group of types.
    var groups: [String: PerType<Bool>] = [:]
    var ancestries = PerType<Ancestry?>()
    unowned let project: Project
    private var nodes: [Node] = []
    private var nodesByKey: [Key: Int] = [:]
    private var declarationNodes = PerFile<[Int]>()
    /// A file may reach these through an extension or a superclass.
    private var nestedNames: [Project.Namespace: Set<Outline.Name>] = [:]
    private var references = PerFile<[Reference]?>()
    private var exports: [ModuleID: Set<ModuleID>] = [:]

    init(_ project: Project) throws {
        self.project = project
        let tree = project.tree
        let read =
            tree.files[0].outline != nil
            ? tree.files.compactMap(\.outline)
            : try Parallel.map(tree.files) { file in try tree.tokens(of: file.path, Outline.init) }
        outlines = project.files.each { file in read[project.files[file].index] }
        references = project.files.each { _ in nil }
        for file in project.files.indices { declare(in: file) }
        for file in project.files.indices { attachExtensions(in: file) }
        ancestries = types.each { _ in nil }
    }

    subscript(type: TypeID) -> Declaration { outlines[types[type].file].declarations[types[type].index] }

    /// Its declaration and its extensions.
    func parts(of type: TypeID) -> [Place] {
        [Place(file: types[type].file, declaration: types[type].index)] + types[type].extensions
    }

    /// The types whose code a place is, innermost first. Code outside any type counts for the type that its file is
    /// named after.
    func owners(of place: Place) -> [TypeID] {
        let outline = outlines[place.file]
        guard place.declaration == nil else {
            return outline.enclosing(place.declaration).compactMap { index in declared[place.file][index] }
        }
        let stem = Files.stem(of: project.files[place.file].path)
        let namesake = outline.declarations.firstIndex { declaration in declaration.name == stem }
        return namesake.flatMap { index in declared[place.file][index] }.map { type in [type] } ?? []
    }

    /// The type that a name such as `Notes.UI.Page` means at a place.
    func type(named path: String, at place: Place) -> TypeID? {
        let names = path.utf8.split(separator: UInt8(ascii: ".")).map(Outline.Name.init)
        guard let first = names.first, var node = node(named: first, at: place) else { return nil }
        for name in names.dropFirst() {
            guard let member = nodesByKey[Key(parent: node, name: name)] else { return nil }
            node = member
        }
        return type(of: node, seenFrom: place.file)
    }

    /// The types of the tree that a file names, in order.
    func references(in file: FileID) -> [Reference] {
        if let known = references[file] { return known }
        let mentions = outlines[file].mentions
        var found: [Reference] = []
        var node: Int?
        for (index, mention) in mentions.enumerated() {
            if mention.isMember {
                node = node.flatMap { parent in nodesByKey[Key(parent: parent, name: mention.name)] }
            } else {
                node = self.node(named: mention.name, at: Place(file: file, declaration: mention.declaration))
            }
            guard let node, let type = type(of: node, seenFrom: file) else { continue }
            let next = mentions.indices.contains(index + 1) && mentions[index + 1].isMember ? mentions[index + 1] : nil
            let isAmbiguous =
                !mention.isMember && !types[type].isNested
                && nestedNames[project.namespaces[file]]?.contains(mention.name) == true
                && next.flatMap { next in nodesByKey[Key(parent: node, name: next.name)] } == nil
            if !isAmbiguous { found.append(Reference(type: type, mention: mention)) }
        }
        references[file] = found
        return found
    }

    private func node(named name: Outline.Name, at place: Place) -> Int? {
        let outline = outlines[place.file]
        guard !outline.localNames.contains(name) else { return nil }
        for index in outline.enclosing(place.declaration) {
            if let node = nodesByKey[Key(parent: declarationNodes[place.file][index], name: name)] { return node }
        }
        return nodesByKey[Key(parent: nil, name: name)]
    }

    /// The file's own type comes first, then its module's, then one that it imports.
    private func type(of node: Int, seenFrom file: FileID) -> TypeID? {
        var (nearest, nearness, isAmbiguous): (TypeID?, Int, Bool) = (nil, 0, false)
        for type in nodes[node].types {
            let home = types[type].file
            if home == file { return type }
            guard let own = self.nearness(of: type, to: file), own >= nearness else { continue }
            // Two in one file are the sides of an `#if`.
            isAmbiguous =
                own == nearness && (isAmbiguous || nearest.map { other in types[other].file != home } ?? false)
            if own > nearness { (nearest, nearness) = (type, own) }
        }
        return isAmbiguous ? nil : nearest
    }

    /// Nil if the file cannot see the type.
    private func nearness(of type: TypeID, to file: FileID) -> Int? {
        let home = types[type].file
        let namespace = project.namespaces[home]
        if namespace == project.namespaces[file] {
            guard !self[type].isPrivate, !project.isTest(home) || project.isTest(file) else { return nil }
            // A file that no target compiles may be an old copy.
            return project.files[home].module == nil ? 2 : 3
        }
        guard case .module(let module) = namespace else { return nil }
        let isImported = project.imports.byFile[file].contains { edge in
            guard let target = edge.target else { return false }
            if exports[target] == nil { exports[target] = project.imports.exports(of: target) }
            return target == module || exports[target]?.contains(module) == true
        }
        return isImported && !self[type].isPrivate ? 1 : nil
    }

    private func declare(in file: FileID) {
        var own: [Int] = []
        var ids: [TypeID?] = []
        for (index, declaration) in outlines[file].declarations.enumerated() {
            let parent = declaration.parent.map { parent in own[parent] }
            let parts = declaration.name.utf8.split(separator: UInt8(ascii: "."))
            let node = parts.reduce(parent) { parent, part in self.node(adding: part, to: parent) } ?? 0
            own.append(node)
            guard declaration.kind != .extension else {
                ids.append(nil)
                continue
            }
            let type = types.append(
                DeclaredType(file: file, index: index, qualifiedName: nodes[node].text, isNested: parent != nil))
            ids.append(type)
            if declaration.name != Declaration.previewName { nodes[node].types.append(type) }
            if parent != nil, !project.isTest(file) {
                nestedNames[project.namespaces[file], default: []].insert(Outline.Name(declaration.name.utf8))
            }
        }
        declarationNodes.append(own)
        declared.append(ids)
    }

    private func node(adding name: String.UTF8View.SubSequence, to parent: Int?) -> Int {
        let key = Key(parent: parent, name: Outline.Name(name))
        if let known = nodesByKey[key] { return known }
        let prefix = parent.map { parent in nodes[parent].text + "." } ?? ""
        nodesByKey[key] = nodes.count
        nodes.append(Node(text: prefix + Substring(name)))
        return nodes.count - 1
    }

    private func attachExtensions(in file: FileID) {
        for (index, declaration) in outlines[file].declarations.enumerated() where declaration.kind == .extension {
            guard let type = type(of: declarationNodes[file][index], seenFrom: file) else { continue }
            declared[file][index] = type
            // What a test adds is not there in the product.
            if !project.isTest(file) || project.isTest(types[type].file) {
                types[type].extensions.append(Place(file: file, declaration: index))
            }
        }
    }
}
