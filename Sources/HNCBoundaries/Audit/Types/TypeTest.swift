import HNCSupport

/// What a type is, is called, conforms to and is marked with. Each key lists alternatives, and all keys must hold.
struct TypeTest: Sendable {
    enum Demand: Sendable {
        case kind([Declaration.Kind])
        case name([Glob])
        case nesting(Bool)
        case attribute([Glob])
        case conformance([Glob])
    }

    static let keys = ["is", "named", "nested", "attribute", "conformsTo"]

    let demands: [Demand]

    init(_ settings: Settings, names: ConfigNames) throws {
        func globs(_ key: String) throws -> [Glob]? {
            try settings.filledStrings(key)?.map { text in Glob(name: String(text.drop { $0 == "@" })) }
        }
        _ = try settings.filledStrings("is")
        // It may name groups, which must exist.
        _ = try settings.selection("conformsTo", names: names)
        let given: [Demand?] = [
            try settings.choices("is").map(Demand.kind), try globs("named").map(Demand.name),
            try settings.bool("nested").map(Demand.nesting), try globs("attribute").map(Demand.attribute),
            try globs("conformsTo").map(Demand.conformance),
        ]
        demands = given.compactMap(\.self)
    }

    /// For a rule, which must ask something.
    init(demanding settings: Settings, names: ConfigNames) throws {
        try self.init(settings, names: names)
        guard !demands.isEmpty else {
            throw settings.error("it needs one of the keys \(Self.keys.joined(separator: ", "))")
        }
    }

    var namesKinds: Bool { demands.contains { demand in if case .kind = demand { true } else { false } } }

    func passes(_ type: TypeID, in index: TypeIndex) -> Bool {
        demands.allSatisfy { $0.isMet(by: type, in: index) }
    }
}

extension TypeTest.Demand: CustomStringConvertible {
    func isMet(by type: TypeID, in index: TypeIndex) -> Bool {
        switch self {
        case .kind(let kinds): return kinds.contains(index.types[type].kind)
        case .nesting(let isNested): return index.types[type].isNested == isNested
        case .attribute(let globs): return globs.contains { index.has($0, type) }
        case .conformance(let globs): return globs.contains { index.conforms(type, to: $0) }
        case .name(let globs):
            let declared = index.types[type]
            return globs.contains { glob in
                glob.matches(name: declared.name)
                    || (declared.isNested && glob.description.utf8.contains(UInt8(ascii: "."))
                        && glob.matches(name: declared.qualifiedName))
            }
        }
    }

    /// What follows "must".
    var description: String {
        switch self {
        case .kind(let kinds): "be declared as \(kinds.map(\.rawValue).joined(separator: " or "))"
        case .name(let globs): "be named \(globs.map(\.description).joined(separator: " or "))"
        case .nesting(let isNested): isNested ? "be nested in another type" : "stand at the top level"
        case .attribute(let globs): "be \(globs.map { "@\($0)" }.joined(separator: " or "))"
        case .conformance(let globs): "conform to \(globs.map(\.description).joined(separator: " or "))"
        }
    }
}
