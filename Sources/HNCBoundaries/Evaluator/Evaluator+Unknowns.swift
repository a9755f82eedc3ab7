/// What code that we do not model may have done.
extension Evaluator {
    /// Methods that start with these words leave their receiver alone. So do those in -ed and -ing, by Swift's custom.
    private static let readingWords: Set = [
        "all", "components", "contains", "count", "drop", "first", "get", "has", "index", "last", "max", "min",
        "prefix",
        "reduce", "split", "starts", "suffix",
    ]
    /// These change what other code does, or when it runs.
    private static let farReachingWords: Set = [
        "return", "break", "continue", "throw", "fallthrough", "defer", "didSet", "willSet", "lazy", "autoclosure",
    ]

    /// A call may change its receiver and its `inout` arguments, call its closures, and be to any function of its name.
    func unmodelledCall(_ name: String, _ arguments: [Argument], on receiver: Argument? = nil) -> Value {
        let word = String(name.prefix(while: \.isLowercase))
        let onlyReads = Self.readingWords.contains(word) || word.hasSuffix("ed") || word.hasSuffix("ing")
        let isOfMachine = receiver?.value.isVarying == true
        if !onlyReads, !isOfMachine, let place = receiver?.place { markUnknown(place) }
        for argument in arguments {
            if let place = argument.place { markUnknown(place) }
            suspectClosures(in: argument.value)
        }
        suspectFunctions(named: name)
        return isOfMachine
            ? .varying : Value(computedFrom: ((receiver.map { [$0] } ?? []) + arguments).map(\.value))
    }

    /// A statement that could not be parsed may do anything to all that it names.
    func runUnread(naming names: Set<String>, in block: Variables) {
        guard names.isDisjoint(with: Self.farReachingWords) else { return fail() }
        markFieldsUnknown(named: names)
        for name in names.sorted() {
            suspectClosures(in: block[name] ?? .nothing)
            suspectFunctions(named: name)
            if block[name] != nil || declarations.hasProperty(name) { markUnknown(Place(.name(name), in: block)) }
        }
    }

    func markUnknown(_ place: Place) { assign(to: place) { $0.or(.unknown) } }

    /// An unknown value may be any object, so a change of its field is a change of every object's.
    func markFieldsUnknown(named names: Set<String>) {
        guard !names.isEmpty, spend(records.count) else { return }
        for object in records + statics.values where object.isObject {
            let held = object.fields.compactMap(\.label) + (object["name"] == nil ? [] : Self.targetFields)
            for name in names.intersection(held) { object[name] = object[name]?.or(.unknown) ?? .unknown }
        }
    }

    /// Twice, since the first call may prepare what the second does.
    private func suspectClosures(in value: Value) {
        for closure in value.leaves where closure.isClosure {
            for _ in 0..<2 { _ = under(.unknown) { apply(closure, to: [Argument(value: .unknown)]) } }
        }
    }

    private func suspectFunctions(named name: String) {
        guard suspected.insert(name).inserted else { return }
        defer { suspected.remove(name) }
        for function in declarations.functions(named: name) where !function.isProperty {
            let unknowns = function.parameters.map { _ in Argument(value: .unknown) }
            let receiver = function.owner == nil || function.isStatic ? nil : Argument(value: .unknown)
            _ = under(.unknown) { run(function, with: unknowns, on: receiver, inside: globals) }
        }
    }
}
