extension Evaluator {
    /// All that comes from these depends on the machine.
    static let machineNames: Set = ["ProcessInfo", "Context", "Environment", "FileManager", "CommandLine", "getenv"]
    static let targetTypes = [
        "target": "regular", "testTarget": "test", "executableTarget": "executable", "macro": "macro",
        "plugin": "plugin", "systemLibrary": "system", "binaryTarget": "binary",
    ]
    /// The fields of a target or a package that are empty unless they are given.
    private static let listFields = ["targets", "dependencies", "products", "exclude"]
    /// The fields that are read from a target or a package, and that it need not be given.
    static let targetFields = listFields + ["path", "sources", "swiftSettings"]
    static let packageFieldTypes = ["targets": "Target", "dependencies": "Dependency"]

    /// The block with a variable of this name. Inside a type, a member hides a global.
    func holder(of name: String, in block: Variables) -> Variables? {
        let holder = block.holder(of: name)
        guard holder === globals, let owner = block.owner else { return holder }
        let own = block["self"]?.record
        let isStored =
            own?[name] != nil
            || (own?["name"] != nil && !declarations.declares(owner) && Self.targetFields.contains(name))
        let isDeclared = !declarations.members(named: name, of: owner, isStatic: block["self"] == nil).isEmpty
        return isStored || isDeclared ? nil : holder
    }

    func value(named name: String, in block: Variables) -> Value {
        if let holder = holder(of: name, in: block) { return holder.slots[name]?.value ?? .nothing }
        if let owner = block.owner {
            if name == "Self" || name == "self" { return .type(owner) }
            if let own = block["self"], let value = declaredMember(name, of: own) { return value }
            if let value = declaredMember(name, of: .type(owner)) { return value }
        }
        if let value = declaredMember(name, of: .type("")) { return value }
        if Self.machineNames.contains(name), !declarations.declares(name) { return .varying }
        if name.first?.isUppercase == true { return .type(name) }
        return block["self"].map { member(name, of: $0) } ?? .unknown
    }

    func member(_ name: String, of base: Value) -> Value {
        resolved(base).mappingAlternatives { base in
            if name == "self" || base.isNil { return base }
            if let value = declaredMember(name, of: base) { return value }
            switch base {
            case .type(let type): return name.first?.isUppercase == true ? .type(name) : callStatic(name, of: type, [])
            case .record(let record): return libraryMember(name, of: record) ?? Value(computedFrom: [base])
            default: return builtIn(name, [], on: base) ?? Value(computedFrom: [base])
            }
        }
    }

    func element(of base: Value, at key: Value) -> Value {
        base.mappingAlternatives { base in
            guard let items = base.items else { return base.isVarying ? base : Value(computedFrom: [base, key]) }
            if case .number(let position) = key, !base.isDictionary {
                return items.prefix(while: \.isOneItem).indices.contains(position) ? items[position] : .unknown
            }
            let matches = items.map { $0.record?["key"]?.equals(key) ?? .unknown }
            if let position = matches.firstIndex(of: .yes) { return items[position].record?["value"] ?? .unknown }
            return Truth.any(matches) == .no && key.isOneItem ? .nothing : Value(computedFrom: [base, key])
        }
    }

    /// Nil for a `.name` whose type is unknown, which may then have the members of any type.
    func typeName(of value: Value) -> String? {
        switch value {
        case .record(let record): record.type
        case .list: Value.listType
        case .text: "String"
        default: ""
        }
    }

    private func libraryMember(_ name: String, of record: Record) -> Value? {
        if let position = Int(name), record.fields.indices.contains(position) { return record.fields[position].value }
        if let type = Self.targetTypes[record.name], name == "type" { return .record(self.record(type, of: nil)) }
        if Self.targetTypes[record.name] != nil, name == "isTest" { return .truth(record.name == "testTarget") }
        return Self.listFields.contains(name) && record["name"] != nil ? .list([]) : nil
    }

    /// A member that the manifest or a helper declares. Its globals are those of the type without a name.
    private func declaredMember(_ name: String, of base: Value) -> Value? {
        if case .type(let type) = base {
            let members =
                type.isEmpty
                ? declarations.globals(named: name) : declarations.members(named: name, of: type, isStatic: true)
            if let value = staticProperty(name, of: type, among: members) { return value }
            if name == "allCases", let cases = declarations.cases[type] {
                return .list(cases.map { .record(record($0.name, of: type)) })
            }
            if declarations.enumCase(named: name, of: type) != nil { return .record(record(name, of: type)) }
            guard let function = members.first else { return nil }
            return members.count == 1 ? .closure(function, globals) : .unknown
        }
        if let stored = base.record?[name] { return stored }
        let properties = declarations.members(named: name, of: typeName(of: base), isStatic: false).filter(\.isProperty)
        if let value = call(oneOf: properties, [], on: Argument(value: base)) { return value }
        guard name == "rawValue", let enumCase = base.record.flatMap(declarations.enumCase) else { return nil }
        if let rawValue = enumCase.rawValue { return value(of: rawValue, in: globals) }
        return declarations.hasTextCases(base.record?.type) ? .text(enumCase.name) : .unknown
    }
}
