/// Initialisers, static members, and the `.name` whose type only its place tells.
extension Evaluator {
    func construct(_ type: String, _ arguments: [Argument]) -> Value {
        let initialisers = declarations.members(named: "init", of: type, isStatic: false)
        let signature = Signature(type: type, labels: arguments.map(\.label))
        // An initialiser in an extension calls the library's own, which may take the same labels.
        if !initialisers.isEmpty, !constructing.contains(signature) {
            constructing.append(signature)
            defer { constructing.removeLast() }
            let block = variables(inside: nil)
            let blank = Value.record(record(type, of: type))
            declare(["self"], blank, isConstant: false, in: block)
            let receiver = Argument(value: blank, place: Place(.name("self"), in: block))
            if call(oneOf: initialisers, arguments, on: receiver) != nil { return block["self"] ?? .unknown }
        }
        guard ["Set", "Array", "String"].contains(type) || declarations.cases[type] != nil else {
            return .record(described(type, of: type, arguments))
        }
        return converted(arguments, to: type) ?? unmodelledCall(type, arguments)
    }

    /// A static member or a case of a type.
    func callStatic(_ name: String, of type: String, _ arguments: [Argument]) -> Value {
        if name == "init" { return construct(type, arguments) }
        let signature = Signature(type: "\(type).\(name)", labels: arguments.map(\.label))
        let members = declarations.members(named: name, of: type, isStatic: true)
        if !constructing.contains(signature) {
            constructing.append(signature)
            defer { constructing.removeLast() }
            if arguments.isEmpty, let value = staticProperty(name, of: type, among: members) { return value }
            if let result = call(oneOf: members, arguments) { return result }
        }
        let isOwn = declarations.declares(type) && declarations.enumCase(named: name, of: type) == nil
        return isOwn ? unmodelledCall(name, arguments) : .record(described(name, of: type, arguments))
    }

    /// A stored one is worked out once. Nil if there is none.
    func staticProperty(_ name: String, of type: String, among members: [Function]) -> Value? {
        if let stored = statics[type]?[name] { return stored }
        let properties = members.filter(\.isProperty)
        guard let value = call(oneOf: properties, []) else { return nil }
        if properties.contains(where: \.isStored) { storage(of: type)[name] = value }
        return value
    }

    /// A call that we do not look into.
    func described(_ name: String, of type: String?, _ arguments: [Argument]) -> Record {
        let made = record(name, of: type, fields(arguments))
        made.isForeign = type.map { !declarations.declares($0) } ?? false
        let isSwiftPMs = isPackage && (name == "Package" || Self.targetTypes[name] != nil)
        guard isSwiftPMs, declarations.functions(named: name).isEmpty else { return made }
        // The helpers in these lists must run now, while the variables that they read are as they are.
        for (label, type) in Self.packageFieldTypes {
            made[label] = made[label].map { resolved($0, as: type) }
        }
        return made
    }

    func fields(_ arguments: [Argument]) -> [Record.Field] {
        arguments.map { argument in
            if let place = argument.place { markUnknown(place) }
            return Record.Field(label: argument.label, value: argument.value)
        }
    }

    /// Gives each `.name` in a value the type that its place expects, which may call a static member of the manifest.
    func resolved(_ value: Value, as type: String?) -> Value {
        guard let type else { return value }
        switch value {
        case .list(let items): return .list(items.map { resolved($0, as: type) })
        case .perhaps(let item): return resolved(item, as: type).madeOptional
        case .either: return value.mappingAlternatives { resolved($0, as: type) }
        case .record(let record) where record.type == nil: return record.meaning ?? meaning(of: record, as: type)
        default: return value
        }
    }

    /// The same where nothing tells the type.
    func resolved(_ value: Value) -> Value {
        value.mappingAlternatives { one in
            guard let record = one.record, record.type == nil else { return one }
            return record.meaning ?? resolved(one, as: declarations.onlyOwner(of: record.name))
        }
    }

    private func meaning(of record: Record, as type: String) -> Value {
        let owners: [String] = [type, Value.listType]
        let owner = owners.first { owner in
            !declarations.members(named: record.name, of: owner, isStatic: true).isEmpty
        }
        guard owner != nil || record.name == "init" else {
            if declarations.enumCase(named: record.name, of: type) != nil { record.type = type }
            return .record(record)
        }
        let arguments = record.fields.map { Argument(label: $0.label, value: $0.value) }
        let result = deeper { callStatic(record.name, of: owner ?? type, arguments) } ?? .unknown
        if let position = record.position { result.record?.position = position }
        record.meaning = result
        return result
    }

    private func converted(_ arguments: [Argument], to type: String) -> Value? {
        guard let only = arguments.first else { return type == "String" ? .text("") : .list([]) }
        guard arguments.count == 1, only.label == nil || only.label == "describing" else { return nil }
        if type == "String" { return description(of: only.value).map(Value.text) }
        return asList(only.value).items.map { type == "Set" ? .set($0) : .list($0) }
    }
}
