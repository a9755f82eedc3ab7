import HNCSwiftSource

extension Evaluator {
    private static let adders: Set = ["append", "insert", "formUnion"]
    private static let wrappers: Set = ["Set", "Array"]

    func call(_ callee: Expression, _ written: [Expression.Argument], at position: SourcePosition?, in block: Variables)
        -> Value
    {
        let arguments = fields(written, in: block)
        let result: Value
        switch callee {
        case .member(nil, let name): result = .record(record(name, of: nil, arguments))
        case .member(.name("self")?, "init"):
            assign(construct(block.owner ?? "", arguments), to: .name("self"), adding: false, in: block)
            result = .nothing
        case .member(let base?, let name): result = send(name, arguments, to: base, in: block)
        case .name(let name) where block[name] == nil: result = call(named: name, arguments, in: block)
        default: result = apply(value(of: callee, in: block), to: arguments.map(\.value))
        }
        // The outermost call is the one that a reader of the manifest looks for.
        if let position, let record = result.record { record.position = position }
        return result
    }

    /// Calls a closure. Several parameters take a lone tuple apart.
    func apply(_ closure: Value, to arguments: [Value]) -> Value {
        if case .type(let type) = closure {
            return construct(type, arguments.map { value in Record.Field(label: nil, value: value) })
        }
        guard case .closure(let function, let outer) = closure else { return .unknown }
        let block = variables(inside: outer)
        if arguments.count == 1 {
            declare(function.parameters.map(\.name), arguments[0], in: block)
        } else {
            for (parameter, argument) in zip(function.parameters, arguments) {
                declare([parameter.name], argument, in: block)
            }
        }
        return run(function, in: block)
    }

    /// Calls the first of the functions that takes these labels. Nil if none does.
    func callFirst(of functions: [Function], _ arguments: [Record.Field], on receiver: Value? = nil) -> Value? {
        for function in functions {
            guard let given = Self.match(arguments, to: function.parameters), fits(given, function) else { continue }
            let block = variables(inside: globals, owner: function.owner)
            if let receiver { declare(["self"], receiver, in: block) }
            for (parameter, argument) in zip(function.parameters, given) {
                let value = argument ?? parameter.fallback.map { fallback in self.value(of: fallback, in: block) }
                declare([parameter.name], resolved(value ?? .unknown, as: parameter.type), in: block)
            }
            return run(function, in: block)
        }
        return nil
    }

    func construct(_ type: String, _ arguments: [Record.Field]) -> Value {
        if Self.wrappers.contains(type) { return .flat(arguments.map(\.value)) }
        if type == "String" {
            return arguments.first.flatMap { only in description(of: only.value) }.map(Value.text) ?? .unknown
        }
        let made = record(type, of: type)
        made.isForeign = !declarations.declares(type)
        let initialisers = declarations.members(named: "init", of: type, isStatic: false)
        // An initialiser in an extension calls the library's own, which may take the same labels.
        let isDelegating = constructing.contains(Signature(type: type, labels: arguments.map(\.label)))
        constructing.append(Signature(type: type, labels: arguments.map(\.label)))
        defer { constructing.removeLast() }
        if isDelegating || callFirst(of: initialisers, arguments, on: .record(made)) == nil { made.fields = arguments }
        return .record(made)
    }

    /// A static member or a case of a type.
    func callStatic(_ name: String, of type: String, _ arguments: [Record.Field]) -> Value {
        if name == "init" { return construct(type, arguments) }
        let signature = Signature(type: "\(type).\(name)", labels: arguments.map(\.label))
        if !constructing.contains(signature) {
            constructing.append(signature)
            defer { constructing.removeLast() }
            if let result = callFirst(of: declarations.members(named: name, of: type, isStatic: true), arguments) {
                return result
            }
        }
        let made = record(name, of: type, arguments)
        made.isForeign = !declarations.declares(type)
        return .record(made)
    }

    /// Gives each `.name` in a value the type that its place expects, which may call a static member of the manifest.
    package func resolved(_ value: Value, as type: String?) -> Value {
        guard let type else { return value }
        guard spend() else { return .unknown }
        if case .list(let items) = value { return .flat(items.map { item in resolved(item, as: type) }) }
        guard let record = value.record, record.type == nil else { return value }
        let owners: [String] = [type, Value.listType].filter { owner in
            !declarations.members(named: record.name, of: owner, isStatic: true).isEmpty
        }
        guard !owners.isEmpty || record.name == "init" else {
            if declarations.enumCase(named: record.name, of: type) != nil { record.type = type }
            return value
        }
        let owner = owners.first ?? type
        let result = deeper { callStatic(record.name, of: owner, record.fields) } ?? .unknown
        if let position = record.position { result.record?.position = position }
        return result
    }

    /// The same where nothing tells the type.
    func resolved(_ value: Value) -> Value {
        guard let record = value.record, record.type == nil else { return value }
        return resolved(value, as: declarations.onlyOwner(of: record.name))
    }

    private func call(named name: String, _ arguments: [Record.Field], in block: Variables) -> Value {
        if let owner = block.owner {
            let methods = declarations.members(named: name, of: owner, isStatic: false)
            if let own = block["self"], let result = callFirst(of: methods, arguments, on: own) { return result }
            if !declarations.members(named: name, of: owner, isStatic: true).isEmpty {
                return callStatic(name, of: owner, arguments)
            }
        }
        let functions = declarations.globals(named: name).filter { function in !function.isProperty }
        if let result = callFirst(of: functions, arguments) { return result }
        let callee = value(named: name, in: block)
        if case .type(let type) = callee { return construct(type, arguments) }
        if callee.isClosure { return apply(callee, to: arguments.map(\.value)) }
        if let own = block["self"] { return builtIn(name, arguments, on: own) }
        return block.owner.map { owner in callStatic(name, of: owner, arguments) } ?? .unknown
    }

    private func send(_ name: String, _ arguments: [Record.Field], to base: Expression, in block: Variables) -> Value {
        let receiver = resolved(value(of: base, in: block))
        if case .type(let type) = receiver {
            return name.first?.isUppercase == true && declarations.declares(name)
                ? construct(name, arguments) : callStatic(name, of: type, arguments)
        }
        let methods = declarations.members(named: name, of: typeName(of: receiver), isStatic: false)
        if let result = callFirst(of: methods, arguments, on: receiver) {
            // Only a record changes in place.
            if receiver.record == nil, methods.contains(where: \.isMutating) {
                assign(.list([.unknown]), to: base, adding: true, in: block)
            }
            return result
        }
        guard Self.adders.contains(name), let added = arguments.first else {
            return builtIn(name, arguments, on: receiver)
        }
        assign(added.value, to: base, adding: true, in: block)
        return .nothing
    }

    private func run(_ function: Function, in block: Variables) -> Value {
        var frame = Frame(returnsImplicitly: true)
        _ = run(function.body, in: block, frame: &frame)
        return resolved(frame.result ?? .unknown, as: function.result == "Self" ? function.owner : function.result)
    }

    /// Tells overloads apart as far as values show their types.
    private func fits(_ arguments: [Value?], _ function: Function) -> Bool {
        zip(function.parameters, arguments).allSatisfy { parameter, argument in
            guard let type = parameter.type, let argument else { return true }
            if declarations.cases[type] != nil {
                guard let record = argument.record else { return argument.text == nil }
                return declarations.enumCase(named: record.name, of: type) != nil && (record.type ?? type) == type
                    || !declarations.members(named: record.name, of: type, isStatic: true).isEmpty
            }
            guard type == "String", let record = argument.record, !record.isForeign else { return true }
            return !declarations.members(named: record.name, of: type, isStatic: true).isEmpty
        }
    }

    /// The argument for each parameter, or nil for one that keeps its default. Nil if the labels do not fit.
    private static func match(_ arguments: [Record.Field], to parameters: [Function.Parameter]) -> [Value?]? {
        var rest = arguments[...]
        var given: [Value?] = []
        for (position, parameter) in parameters.enumerated() {
            let isTrailing = rest.count == 1 && position == parameters.count - 1 && rest.first?.value.isClosure == true
            guard let next = rest.first, next.label == parameter.label || isTrailing else {
                guard parameter.fallback != nil || parameter.isVariadic else { return nil }
                given.append(parameter.isVariadic ? .list([]) : nil)
                continue
            }
            let more = parameter.isVariadic ? rest.dropFirst().prefix { argument in argument.label == nil } : []
            given.append(parameter.isVariadic ? .flat([next.value] + more.map(\.value)) : next.value)
            rest = rest.dropFirst(1 + more.count)
        }
        return rest.isEmpty ? given : nil
    }
}
