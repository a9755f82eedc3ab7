import HNCSupport

/// The types of a tree, and what each name in it means. There is no type checking, so a name that could mean two
/// things means none.
final class TypeIndex {
    struct Reference {
        let type: TypeID
        let mention: FileOutline.Mention
    }

    /// A qualified name. The tree need not declare it, since an extension may be of any type.
    private struct Node {
        let text: String
        var types: [TypeID] = []
    }

    /// What the names in one file mean.
    private struct Reading {
        var references: [Reference] = []
        var ambiguous: [AmbiguousUse] = []
    }

    private struct Key: Hashable {
        let parent: Int?
        let name: FileOutline.Name
    }

    private struct Home: Hashable {
        let node: Int
        let namespace: Project.Namespace
    }

    let outlines: PerFile<FileOutline>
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
    private var nestedNames: [Project.Namespace: Set<FileOutline.Name>] = [:]
    private var readings = PerFile<Reading?>()
    private lazy var members = MemberIndex(self)
    /// The type that each file is named after.
    private var mainTypes = PerFile<TypeID?>()
    private let visibilities: PerFile<Visibility>
    private var typesByHome: [Home: [TypeID]] = [:]
    private var topNames = NameFilter()
    private var innerNames = NameFilter()

    init(_ project: Project) throws {
        self.project = project
        let tree = project.tree
        let read =
            tree.files[0].outline != nil
            ? tree.files.compactMap(\.outline)
            : try Parallel.map(tree.files) { file in
                file.isSwift ? try tree.tokens(of: file.path, FileOutline.init) : FileOutline()
            }
        outlines = project.files.each { read[project.files[$0].index] }
        visibilities = Visibility.ofEachFile(in: project)
        readings = project.files.each { _ in nil }
        for file in project.files.indices { declare(in: file) }
        for file in project.files.indices { attachExtensions(in: file) }
        mainTypes = project.files.each(mainType(of:))
        ancestries = types.each { _ in nil }
    }

    subscript(type: TypeID) -> Declaration { outlines[types[type].file].declarations[types[type].index] }

    /// Its declaration and its extensions.
    func parts(of type: TypeID) -> [CodeLocation] {
        [CodeLocation(file: types[type].file, declaration: types[type].index)] + types[type].extensions
    }

    /// The types whose code a place is, innermost first. Code outside any type counts for the type that its file is
    /// named after.
    func owners(of place: CodeLocation) -> [TypeID] {
        let outline = outlines[place.file]
        guard place.declaration == nil else {
            return outline.enclosing(place.declaration).compactMap { declared[place.file][$0] }
        }
        return mainTypes[place.file].map { [$0] } ?? []
    }

    /// The type that a name such as `Notes.UI.Page` means at a place.
    func type(named path: String, at place: CodeLocation) -> TypeID? {
        let names = path.utf8.split(separator: UInt8(ascii: ".")).map(FileOutline.Name.init)
        guard let first = names.first, var node = node(named: first, at: place) else { return nil }
        for name in names.dropFirst() {
            guard let member = nodesByKey[Key(parent: node, name: name)] else { return nil }
            node = member
        }
        return type(of: node, seenFrom: place.file)
    }

    /// The types of the tree that a file names, in order.
    func references(in file: FileID) -> [Reference] { reading(of: file).references }

    /// The types and the extensions' members that a file uses of those other files in its module that matter.
    func uses(in file: FileID, of matters: (FileID) -> Bool) -> FileUses {
        var uses = usesBesideReferences(in: file, of: matters)
        let namespaces = project.namespaces
        let ofTypes = references(in: file).filter { reference in
            let home = types[reference.type].file
            return home != file && namespaces[home] == namespaces[file] && matters(home)
        }
        uses.certain.insert(contentsOf: ofTypes.map { use($0, in: file) }, at: 0)
        return uses
    }

    /// The same without the types, for a caller that judges `references(in:)` itself.
    func usesBesideReferences(in file: FileID, of matters: (FileID) -> Bool) -> FileUses {
        var uses = members.uses(in: file, of: matters)
        let ambiguousTypes = reading(of: file).ambiguous.filter { $0.candidates.contains(where: matters) }
        uses.ambiguous.insert(contentsOf: ambiguousTypes, at: 0)
        return uses
    }

    func use(_ reference: Reference, in file: FileID) -> Use {
        Use(
            place: CodeLocation(file: file, declaration: reference.mention.declaration),
            position: reference.mention.position, name: types[reference.type].qualifiedName, isOfMember: false,
            declaringFile: types[reference.type].file)
    }

    private func reading(of file: FileID) -> Reading {
        if let known = readings[file] { return known }
        let mentions = outlines[file].mentions
        // As in `App.Cart`.
        let moduleName = project.files[file].module.map { FileOutline.Name(project.modules[$0].name.utf8) }
        var reading = Reading()
        var node: Int?
        for (index, mention) in mentions.enumerated() {
            let place = CodeLocation(file: file, declaration: mention.declaration)
            if mention.isMember, node == nil, mentions[index - 1].name == moduleName {
                node = nodesByKey[Key(parent: nil, name: mention.name)]
            } else if mention.isMember {
                node = node.flatMap { nodesByKey[Key(parent: $0, name: mention.name)] }
            } else {
                node = self.node(named: mention.name, at: place)
            }
            guard let node, !nodes[node].types.isEmpty else { continue }
            let next = mentions.indices.contains(index + 1) && mentions[index + 1].isMember ? mentions[index + 1] : nil
            let type = type(of: node, seenFrom: file)
            let mayBeNested =
                !mention.isMember && type.map { !types[$0].isNested } ?? false && innerNames.mayHold(mention.name)
                && nestedNames[project.namespaces[file]]?.contains(mention.name) == true
                && next.flatMap { nodesByKey[Key(parent: node, name: $0.name)] } == nil
            if let type, !mayBeNested {
                reading.references.append(Reference(type: type, mention: mention))
            } else if case let candidates = neighbours(declaring: node, of: file), !candidates.isEmpty {
                reading.ambiguous.append(
                    AmbiguousUse(
                        place: place, position: mention.position, name: nodes[node].text,
                        candidates: candidates.map { types[$0].file }))
            }
        }
        readings[file] = reading
        return reading
    }

    private func node(named name: FileOutline.Name, at place: CodeLocation) -> Int? {
        let mayBeInner = innerNames.mayHold(name)
        guard mayBeInner || topNames.mayHold(name), !outlines[place.file].localNames.contains(name) else { return nil }
        if mayBeInner {
            for index in outlines[place.file].enclosing(place.declaration) {
                if let node = nodesByKey[Key(parent: declarationNodes[place.file][index], name: name)] { return node }
            }
        }
        return nodesByKey[Key(parent: nil, name: name)]
    }

    /// The file's own type comes first, then its module's, then one that it imports.
    private func type(of node: Int, seenFrom file: FileID) -> TypeID? {
        if nodes[node].types.count == 1, let only = nodes[node].types.first,
            types[only].file == file || isNeighbour(only, of: file)
        {
            return only
        }
        if let own = near(node, to: file).first(where: { types[$0].file == file }) { return own }
        let visibility = visibilities[file]
        let neighbours = neighbours(declaring: node, of: file)
        guard neighbours.isEmpty else {
            // A file that no target compiles may be an old copy.
            let compiled = neighbours.filter { visibilities[types[$0].file].isCompiled }
            return onlyOne(of: compiled.isEmpty ? neighbours : compiled)
        }
        return onlyOne(
            of: nodes[node].types.filter { type in
                visibility.imports(types[type], from: visibilities[types[type].file].own)
            })
    }

    private func near(_ node: Int, to file: FileID) -> [TypeID] {
        typesByHome[Home(node: node, namespace: visibilities[file].own)] ?? []
    }

    /// The types of this name that a file can see in its own module.
    private func neighbours(declaring node: Int, of file: FileID) -> [TypeID] {
        near(node, to: file).filter { isNeighbour($0, of: file) }
    }

    private func isNeighbour(_ type: TypeID, of file: FileID) -> Bool {
        visibilities[file].sees(types[type], from: visibilities[types[type].file])
    }

    /// Two in one file are the sides of an `#if`.
    private func onlyOne(of candidates: [TypeID]) -> TypeID? {
        guard let first = candidates.first else { return nil }
        return candidates.allSatisfy { types[$0].file == types[first].file } ? first : nil
    }

    private func mainType(of file: FileID) -> TypeID? {
        let name = project.files[file].source.parts.last?.dropLast(".swift".utf8.count) ?? []
        let position = outlines[file].declarations.firstIndex { declaration in declaration.name.utf8.elementsEqual(name)
        }
        return position.flatMap { declared[file][$0] }
    }

    private func declare(in file: FileID) {
        var own: [Int] = []
        var ids: [TypeID?] = []
        for (index, declaration) in outlines[file].declarations.enumerated() {
            let parent = declaration.parent.map { own[$0] }
            let parts = declaration.name.utf8.split(separator: UInt8(ascii: "."))
            let node = parts.reduce(parent) { parent, part in self.node(adding: part, to: parent) } ?? 0
            own.append(node)
            guard declaration.kind != .extension else {
                ids.append(nil)
                continue
            }
            let type = types.append(
                DeclaredType(
                    file: file, index: index, qualifiedName: nodes[node].text, name: declaration.name,
                    kind: declaration.kind, isNested: parent != nil, isPrivate: declaration.isPrivate))
            ids.append(type)
            if declaration.name != Declaration.previewName {
                nodes[node].types.append(type)
                typesByHome[Home(node: node, namespace: visibilities[file].own), default: []].append(type)
            }
            if parent != nil, !visibilities[file].isTest {
                nestedNames[project.namespaces[file], default: []].insert(FileOutline.Name(declaration.name.utf8))
            }
        }
        declarationNodes.append(own)
        declared.append(ids)
    }

    private func node(adding name: String.UTF8View.SubSequence, to parent: Int?) -> Int {
        let key = Key(parent: parent, name: FileOutline.Name(name))
        if let known = nodesByKey[key] { return known }
        let prefix = parent.map { nodes[$0].text + "." } ?? ""
        nodesByKey[key] = nodes.count
        if parent == nil { topNames.insert(key.name) } else { innerNames.insert(key.name) }
        nodes.append(Node(text: prefix + Substring(name)))
        return nodes.count - 1
    }

    private func attachExtensions(in file: FileID) {
        for (index, declaration) in outlines[file].declarations.enumerated() where declaration.kind == .extension {
            guard let type = type(of: declarationNodes[file][index], seenFrom: file) else { continue }
            declared[file][index] = type
            // What a test adds is not there in the product.
            if !visibilities[file].isTest || visibilities[types[type].file].isTest {
                types[type].extensions.append(CodeLocation(file: file, declaration: index))
            }
        }
    }
}
