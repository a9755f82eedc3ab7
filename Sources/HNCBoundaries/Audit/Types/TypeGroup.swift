import HNCSupport

/// Types that rules name together, as `types:views`. Several entries with one name add up.
struct TypeGroup: Sendable {
    static let keys = ["name", "in", "except", "returnedBy"] + TypeTest.keys
    static let prefix = "types:"

    let name: String
    fileprivate let test: TypeTest
    fileprivate let home: Selection?
    fileprivate let except: Selection
    /// Functions without parameters.
    fileprivate let returnedBy: [String]?

    /// - Parameter names: With the groups before this one.
    init(_ settings: Settings, names: ConfigNames) throws {
        name = try settings.required("name", settings.string)
        test = try TypeTest(settings, names: names)
        home = try settings.selection("in", names: names)
        except = try settings.selection("except", names: names) ?? Selection()
        returnedBy = try settings.filledStrings("returnedBy")
    }
}

extension TypeIndex {
    func add(_ group: TypeGroup) throws {
        let home = try group.home.map { try SelectedCode($0, in: project) }
        let except = try SelectedCode(group.except, in: project)
        let returned = group.returnedBy.map(types(returnedBy:))
        let earlier = groups[group.name]
        let takesAnyKind = group.test.namesKinds
        groups[group.name] = types.each { type in
            if earlier?[type] == true { return true }
            let file = types[type].file
            return (takesAnyKind || isConcrete(type)) && returned?.contains(type) ?? true
                && home?.contains(type, in: file) ?? true && !except.contains(type, in: file)
                && group.test.passes(type, in: self)
        }
    }

    /// True for a type that has values.
    func isConcrete(_ type: TypeID) -> Bool {
        switch types[type].kind {
        case .struct, .class, .enum, .actor: true
        case .protocol, .typealias, .extension, .namespace: false
        }
    }

    private func types(returnedBy functions: [String]) -> Set<TypeID> {
        var found: Set<TypeID> = []
        for (file, outline) in zip(outlines.indices, outlines) {
            for (index, declaration) in outline.declarations.enumerated() {
                for result in declaration.results where functions.contains(result.function) {
                    if let type = type(named: result.type, at: CodeLocation(file: file, declaration: index)) {
                        found.insert(type)
                    }
                }
            }
        }
        return found
    }
}
