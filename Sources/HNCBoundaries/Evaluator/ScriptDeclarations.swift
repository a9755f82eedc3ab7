/// The functions and types that a manifest and its helpers declare.
struct ScriptDeclarations {
    private var functions: [String: [Function]] = [:]
    private var supertypes: [String: [String]] = [:]
    private(set) var cases: [String: [Script.EnumCase]] = [:]

    private(set) var classes: Set<String> = []
    private(set) var hasOwnEquality = false
    private var settable: Set<String> = []

    init() {}

    mutating func add(_ script: Script) {
        for function in script.functions { functions[function.name, default: []].append(function) }
        supertypes.merge(script.supertypes, uniquingKeysWith: +)
        cases.merge(script.cases, uniquingKeysWith: +)
        classes.formUnion(script.classes)
        hasOwnEquality = hasOwnEquality || script.declaresEquality
        settable.formUnion(script.namesWithSetter)
    }

    func declares(_ type: String) -> Bool { supertypes[type] != nil }

    func hasSetter(_ name: String) -> Bool { settable.contains(name) }

    func hasProperty(_ name: String) -> Bool { functions(named: name).contains(where: \.isProperty) }

    func hasTextCases(_ type: String?) -> Bool { type.flatMap { supertypes[$0] }?.contains("String") == true }

    /// Of any type, and of none.
    func functions(named name: String) -> [Function] { functions[name, default: []] }

    func globals(named name: String) -> [Function] {
        functions[name, default: []].filter { $0.owner == nil }
    }

    /// A type's own members come before those of its protocols. With no type, those of every type.
    func members(named name: String, of type: String?, isStatic: Bool) -> [Function] {
        let named = functions[name, default: []].filter { function in
            function.owner != nil && function.isStatic == isStatic
        }
        guard let type else { return named }
        return ([type] + supertypes[type, default: []]).flatMap { owner in
            named.filter { $0.owner == owner }
        }
    }

    func enumCase(named name: String, of type: String) -> Script.EnumCase? {
        cases[type]?.first { $0.name == name }
    }

    func enumCase(_ record: Record) -> Script.EnumCase? {
        record.type.flatMap { enumCase(named: record.name, of: $0) }
    }

    /// The type that `.name` must be a member of, if only one has it.
    func onlyOwner(of name: String) -> String? {
        let enums = cases.keys.filter { enumCase(named: name, of: $0) != nil }
        let owners = Set(enums + members(named: name, of: nil, isStatic: true).compactMap(\.owner))
        return owners.count == 1 ? owners.first : nil
    }
}
