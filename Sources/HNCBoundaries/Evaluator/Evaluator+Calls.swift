extension Evaluator {
    func call(_ callee: Expression, _ written: [Expression.Argument], at position: SourcePosition?, in block: Variables)
        -> Value
    {
        let arguments = arguments(written, in: block)
        let result: Value
        switch callee {
        case .member(nil, let name): result = .record(described(name, of: nil, arguments))
        case .member(.name("self")?, "init"):
            let made = construct(block.owner ?? "", arguments)
            assign(to: Place(.name("self"), in: block)) { _ in made }
            result = .nothing
        case .member(let base?, let name): result = send(name, arguments, to: base, in: block)
        case .name(let name) where holder(of: name, in: block) == nil: result = call(named: name, arguments, in: block)
        // As in `[Target]()`.
        case .list: result = construct(Value.listType, arguments)
        default: result = apply(value(of: callee, in: block), to: arguments)
        }
        // The outermost call is the one that a reader of the manifest looks for.
        if let position, let record = result.record { record.position = position }
        return result
    }

    /// Calls a closure. Several parameters take a lone tuple apart.
    func apply(_ callee: Value, to arguments: [Argument]) -> Value {
        switch callee {
        case .type(let type): return construct(type, arguments)
        case .closure(let function, let outer):
            var given: [Argument?] = Self.match(arguments, to: function.parameters) ?? arguments
            if given.count == 1, function.parameters.count > 1, let whole = arguments.first?.value {
                given = function.parameters.indices.map { position in Argument(value: member("\(position)", of: whole))
                }
            }
            return run(function, with: given, on: nil, inside: outer)
        case .varying: return unmodelledCall("", arguments, on: Argument(value: callee))
        default:
            // It may be any closure.
            fail()
            return .unknown
        }
    }

    /// Calls the function that takes these arguments. Nil if none does. Of several, it is unknown which is meant.
    func call(oneOf functions: [Function], _ arguments: [Argument], on receiver: Argument? = nil) -> Value? {
        let fitting = functions.compactMap { function -> (function: Function, given: [Argument?], defaults: Int)? in
            guard let given = Self.match(arguments, to: function.parameters), fits(given, function) else { return nil }
            return (function, given, given.count { $0 == nil })
        }
        // A type's own members come first, and Swift prefers the function that needs the fewest defaults.
        guard let first = fitting.first else { return nil }
        let own = fitting.filter { $0.function.owner == first.function.owner }
        let best = own.filter { one in own.allSatisfy { one.defaults <= $0.defaults } }
        let ambiguity: Truth = best.allSatisfy(\.function.isConditional) ? .varying : .unknown
        let truth = best.count == 1 ? .yes : ambiguity
        let result = Value.one(
            of: best.map { function, given, _ in
                under(truth) { run(function, with: given, on: receiver, inside: globals) }
            })
        return truth == .unknown ? result.inDoubt : result
    }

    /// An argument that is nil keeps its default.
    func run(_ function: Function, with given: [Argument?], on receiver: Argument?, inside outer: Variables) -> Value {
        let block = variables(inside: outer, owner: function.owner)
        var borrowed: [(name: String, place: Place)] = []
        func pass(_ value: Value, as name: String, type: String? = nil, from place: Place?) {
            declare([name], resolved(value, as: type), type: type, isConstant: place == nil, in: block)
            if let place { borrowed.append((name, place)) }
        }
        if let receiver { pass(receiver.value, as: "self", from: function.isMutating ? receiver.place : nil) }
        for (parameter, argument) in zip(function.parameters, given) {
            let value = argument?.value ?? parameter.fallback.map { self.value(of: $0, in: block) }
            pass(value ?? .unknown, as: parameter.name, type: parameter.type, from: argument?.place)
        }
        var frame = Frame(age: age, returnsImplicitly: true)
        _ = run(function.body, in: variables(inside: block), frame: &frame)
        for (name, place) in borrowed { assign(to: place) { _ in block[name] ?? .unknown } }
        return resolved(frame.result ?? .unknown, as: function.result == "Self" ? function.owner : function.result)
    }

    private func call(named name: String, _ arguments: [Argument], in block: Variables) -> Value {
        if let owner = block.owner {
            if block["self"] != nil, !declarations.members(named: name, of: owner, isStatic: false).isEmpty {
                return send(name, arguments, to: .name("self"), in: block)
            }
            if !declarations.members(named: name, of: owner, isStatic: true).isEmpty {
                return callStatic(name, of: owner, arguments)
            }
        }
        let globals = declarations.globals(named: name)
        if let result = call(oneOf: globals.filter { !$0.isProperty }, arguments) { return result }
        let isType = name.first?.isUppercase == true
        if isType || Self.machineNames.contains(name) || globals.contains(where: \.isProperty) {
            return apply(value(named: name, in: block), to: arguments)
        }
        if block["self"] != nil { return send(name, arguments, to: .name("self"), in: block) }
        return block.owner.map { callStatic(name, of: $0, arguments) } ?? unmodelledCall(name, arguments)
    }

    private func send(_ name: String, _ arguments: [Argument], to base: Expression, in block: Variables) -> Value {
        let receivers = resolved(value(of: base, in: block))
        let place = Place(base, in: block)
        if declarations.functions(named: name).isEmpty, add(name, arguments, to: receivers, at: place) {
            return .nothing
        }
        return under(receivers.alternatives.count > 1 ? .varying : .yes) {
            receivers.mappingAlternatives { receiver in
                send(name, arguments, to: Argument(value: receiver, place: place))
            }
        }
    }

    private func send(_ name: String, _ arguments: [Argument], to receiver: Argument) -> Value {
        if case .type(let type) = receiver.value {
            let isNestedType = name.first?.isUppercase == true && declarations.declares(name)
            return isNestedType ? construct(name, arguments) : callStatic(name, of: type, arguments)
        }
        let members = declarations.members(named: name, of: typeName(of: receiver.value), isStatic: false)
        let methods = members.filter { !$0.isProperty }
        if let result = call(oneOf: methods, arguments, on: receiver) { return result }
        if let stored = receiver.value.record?[name], stored.isClosure { return apply(stored, to: arguments) }
        if let place = receiver.place, add(name, arguments, to: receiver.value, at: place) { return .nothing }
        guard !receiver.value.isNil else { return .nothing }
        return builtIn(name, arguments, on: receiver.value) ?? unmodelledCall(name, arguments, on: receiver)
    }

    /// Tells overloads apart as far as values show their types.
    private func fits(_ arguments: [Argument?], _ function: Function) -> Bool {
        zip(function.parameters, arguments).allSatisfy { parameter, argument in
            guard let type = parameter.type, let value = argument?.value else { return true }
            if value.items != nil { return parameter.isList || (type != "String" && declarations.cases[type] == nil) }
            if value.text != nil { return !parameter.isList && declarations.cases[type] == nil }
            guard let record = value.record, !parameter.isList else { return true }
            let isStatic = !declarations.members(named: record.name, of: type, isStatic: true).isEmpty
            guard declarations.cases[type] != nil else { return type != "String" || record.isForeign || isStatic }
            return isStatic
                || declarations.enumCase(named: record.name, of: type) != nil && (record.type ?? type) == type
        }
    }

    /// The argument for each parameter, or nil for one that keeps its default. Nil if the labels do not fit.
    private static func match(_ arguments: [Argument], to parameters: [Function.Parameter]) -> [Argument?]? {
        var rest = arguments[...]
        var given: [Argument?] = []
        for (position, parameter) in parameters.enumerated() {
            let isTrailing = rest.count == 1 && position == parameters.count - 1 && rest.first?.value.isClosure == true
            guard let next = rest.first, next.label == parameter.label || isTrailing else {
                guard parameter.fallback != nil || parameter.isVariadic else { return nil }
                given.append(parameter.isVariadic ? Argument(value: .list([])) : nil)
                continue
            }
            let more = parameter.isVariadic ? rest.dropFirst().prefix { $0.label == nil } : []
            given.append(parameter.isVariadic ? Argument(value: .list([next.value] + more.map(\.value))) : next)
            rest = rest.dropFirst(1 + more.count)
        }
        return rest.isEmpty ? given : nil
    }
}
