/// The members that a tree's extensions add, and who uses them. There is no type checking, so a use counts only if
/// nothing else in the tree has that name, and a value of the extended type is likely to be at hand.
final class MemberIndex {
    private typealias Name = FileOutline.Name

    /// All that the extensions of one module add under one name.
    private struct Member {
        let files: [FileID]
        let text: String
        /// As in `String.slug`.
        let qualifiedName: String
        let type: Name
        /// True if any file may have a value of that type: a `String`, a view, or one of a protocol.
        let isAnywhere: Bool
        /// False if something else in the tree has that name. Overloads in one folder are as good as one.
        let isOnlyMeaning: Bool
    }

    private struct Key: Hashable {
        let name: Name
        let namespace: Project.Namespace
    }

    private struct Addition {
        let file: FileID
        let added: MemberOutline.Added
    }

    private unowned let index: TypeIndex
    private unowned let project: Project
    private var members: [Key: Member] = [:]
    private var filter = NameFilter()
    private var namedInFolder: [String: [Name: Bool]] = [:]
    private lazy var filesByFolder = Dictionary(grouping: project.files.indices) { project.files[$0].source.folder }

    init(_ index: TypeIndex) {
        self.index = index
        project = index.project
        let files = project.files.indices.filter { !project.isTest($0) }
        var all = files.flatMap { file in index.outlines[file].members.added.map { Addition(file: file, added: $0) } }
        // An extension beside its type only sorts that type's own members.
        let ownStart = all.partition { addition in
            extendedType(of: addition).map { index.types[$0].file } == addition.file
        }
        for addition in all[..<ownStart] { filter.insert(addition.added.name) }
        var otherNames = Set(all[ownStart...].map(\.added.name))
        for file in files { otherNames.formUnion(index.outlines[file].members.otherNames.filter(filter.mayHold)) }
        for (name, namesakes) in Dictionary(grouping: all[..<ownStart].sorted { $0.file < $1.file }, by: \.added.name) {
            let isShared =
                otherNames.contains(name) || namesakes.map { project.files[$0.file].source.folder }.hasSeveralValues
            for (namespace, near) in Dictionary(grouping: namesakes, by: { project.namespaces[$0.file] }) {
                members[Key(name: name, namespace: namespace)] = member(of: near, isShared: isShared)
            }
        }
    }

    func uses(in file: FileID, of matters: (FileID) -> Bool) -> FileUses {
        let outline = index.outlines[file].members
        let namespace = project.namespaces[file]
        var found = FileUses()
        for use in outline.uses where filter.mayHold(use.name) {
            guard let member = members[Key(name: use.name, namespace: namespace)],
                member.files.contains(where: matters),
                !member.files.contains(file), !outline.otherNames.contains(use.name),
                use.form == .qualified || !outline.localNames.contains(use.name),
                use.form != .word
                    || use.declaration.map({ index.outlines[file].declarations[$0].lastName }) == member.type
            else { continue }
            let place = CodeLocation(file: file, declaration: use.declaration)
            let isAtHand = member.isAnywhere || isNamed(member.type, beside: file)
            if member.isOnlyMeaning, isAtHand {
                found.certain.append(
                    Use(
                        place: place, position: use.position, name: member.qualifiedName, isOfMember: true,
                        declaringFile: member.files.first(where: matters) ?? member.files[0]))
            } else if member.isOnlyMeaning || isAtHand {
                found.ambiguous.append(
                    AmbiguousUse(place: place, position: use.position, name: member.text, candidates: member.files))
            }
        }
        return found
    }

    /// Nil for a type from outside the tree.
    private func extendedType(of addition: Addition) -> TypeID? {
        index.declared[addition.file][addition.added.declaration]
    }

    private func member(of additions: [Addition], isShared: Bool) -> Member {
        let added = additions[0].added
        let extended = index.outlines[additions[0].file].declarations[added.declaration]
        let type = extendedType(of: additions[0])
        let isAnywhere = type.map { index.types[$0].kind == .protocol } ?? Frameworks.isEverydayType(extended.name)
        let mayBeMemberwise = type.map { index[$0].properties.contains { Name($0.name.utf8) == added.label } } ?? false
        return Member(
            files: additions.map(\.file), text: added.text, qualifiedName: "\(extended.name).\(added.text)",
            type: extended.lastName, isAnywhere: isAnywhere, isOnlyMeaning: !isShared && !mayBeMemberwise)
    }

    /// True if a file in the same folder names or declares a type.
    private func isNamed(_ type: Name, beside file: FileID) -> Bool {
        let folder = project.files[file].source.folder
        if let known = namedInFolder[folder]?[type] { return known }
        let isNamed = filesByFolder[folder, default: []].contains { neighbour in
            index.outlines[neighbour].mentions.contains { $0.name == type }
                || index.outlines[neighbour].declarations.contains { Name($0.name.utf8) == type }
        }
        namedInFolder[folder, default: [:]][type] = isNamed
        return isNamed
    }
}
