import Foundation

extension Evaluator {
    /// The fields of a target or a package that are empty unless they are given.
    private static let listFields = declaringFields.union(["products", "exclude"])
    private static let targetTypes = [
        "target": "regular", "testTarget": "test", "executableTarget": "executable", "macro": "macro",
        "plugin": "plugin", "systemLibrary": "system", "binaryTarget": "binary",
    ]

    func value(named name: String, in block: Variables) -> Value {
        if let holder = block.holder(of: name) { return holder.slots[name]?.value ?? .nothing }
        if let owner = block.owner {
            if name == "Self" || name == "self" { return .type(owner) }
            if let own = block["self"], let value = declaredMember(name, of: own) { return value }
            if let value = declaredMember(name, of: .type(owner)) { return value }
        }
        if let function = declarations.globals(named: name).first {
            return function.isProperty ? callFirst(of: [function], []) ?? .unknown : .closure(function, globals)
        }
        if name.first?.isUppercase == true { return .type(name) }
        return block["self"].map { own in member(name, of: own) } ?? .unknown
    }

    package func member(_ name: String, of base: Value) -> Value {
        let base = resolved(base)
        if name == "self" { return base }
        if let value = declaredMember(name, of: base) { return value }
        switch base {
        case .type(let type):
            return name.first?.isUppercase == true ? .type(name) : callStatic(name, of: type, [])
        case .record(let record):
            if let position = Int(name), record.fields.indices.contains(position) {
                return record.fields[position].value
            }
            if let type = Self.targetTypes[record.name], name == "type" { return .record(self.record(type, of: nil)) }
            if Self.targetTypes[record.name] != nil, name == "isTest" { return .truth(record.name == "testTarget") }
            return Self.listFields.contains(name) && record["name"] != nil ? .list([]) : .unknown
        default: return builtIn(name, [], on: base)
        }
    }

    func element(of base: Value, at key: Value) -> Value {
        guard case .list(let items) = base else { return .unknown }
        if case .number(let position) = key, items.first?.record?["key"] == nil {
            return items.indices.contains(position) ? items[position] : .unknown
        }
        let matches = items.map { item in item.record?["key"]?.equals(key) }
        if let position = matches.firstIndex(of: true) { return items[position].record?["value"] ?? .unknown }
        return matches.contains(nil) ? .unknown : .nothing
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

    /// A member that the manifest or a helper declares.
    private func declaredMember(_ name: String, of base: Value) -> Value? {
        if case .type(let type) = base {
            if name == "allCases", let cases = declarations.cases[type] {
                return .list(cases.map { enumCase in .record(record(enumCase.name, of: type)) })
            }
            if declarations.enumCase(named: name, of: type) != nil { return .record(record(name, of: type)) }
            guard let function = declarations.members(named: name, of: type, isStatic: true).first else { return nil }
            guard !function.isProperty else { return callFirst(of: [function], []) }
            return .closure(function, variables(inside: globals, owner: type))
        }
        if let stored = base.record?[name] { return stored }
        let properties = declarations.members(named: name, of: typeName(of: base), isStatic: false).filter(\.isProperty)
        if let value = callFirst(of: properties, [], on: base) { return value }
        guard name == "rawValue", let enumCase = base.record.flatMap(declarations.enumCase) else { return nil }
        return enumCase.rawValue.map { rawValue in value(of: rawValue, in: globals) } ?? .text(enumCase.name)
    }

    /// The members of the standard library that manifests use.
    func builtIn(_ name: String, _ arguments: [Record.Field], on base: Value) -> Value {
        let first = arguments.first?.value ?? .unknown
        if first.isClosure, let value = iterate(name, over: base, with: first) { return value }
        switch base {
        case .text(let text) where name == "prefix" || name.hasPrefix("drop"):
            return Self.slice(name, by: arguments.first?.value ?? .number(1), of: text)
        case .text(let text): return Self.builtIn(name, arguments.map(\.value.text), on: text)
        case .list(let items): if let value = builtIn(name, first, on: items) { return value }
        default: break
        }
        // A closure may change what it is given.
        for argument in arguments where argument.value.isClosure {
            _ = inUnknownBranch { apply(argument.value, to: [.unknown, .unknown]) }
        }
        return .unknown
    }

    private func iterate(_ name: String, over base: Value, with closure: Value) -> Value? {
        var results: [Value] { base.items.map { item in apply(closure, to: [item]) } }
        switch name {
        case "map", "flatMap", "compactMap", "forEach":
            if case .list = base { return .flat(results) }
            return results.first ?? .nothing
        case "filter": return .list(zip(base.items, results).filter { _, keeps in keeps.truth != false }.map(\.0))
        case "contains": return Self.any(results.map(\.truth))
        case "first", "firstIndex":
            let truths = results.map(\.truth)
            guard let position = truths.firstIndex(where: { truth in truth != false }) else { return .nothing }
            guard truths[position] == true else { return .unknown }
            return name == "first" ? base.items[position] : .number(position)
        default: return nil
        }
    }

    private func builtIn(_ name: String, _ argument: Value, on items: [Value]) -> Value? {
        let isWhole = !items.contains(where: \.isUnknown)
        switch name {
        case "sorted", "reversed", "lazy": return .list(items)
        case "union": return .flat(items + [argument])
        case "contains": return Self.any(items.map(argument.equals))
        case "isEmpty" where isWhole: return .truth(items.isEmpty)
        case "first" where isWhole: return items.first ?? .nothing
        case "last" where isWhole: return items.last ?? .nothing
        case "indices" where isWhole: return .list(items.indices.map(Value.number))
        case "keys", "values": return .flat(items.map { item in item.record?[String(name.dropLast())] ?? .unknown })
        case "joined":
            let texts = items.compactMap(\.text)
            guard let separator = argument.text else { return .list(items) }
            return texts.count == items.count ? .text(texts.joined(separator: separator)) : .unknown
        // The alternatives of `package`, where each side of an `#if` declares it.
        case _ where Self.listFields.contains(name): return .flat(items.map { item in member(name, of: item) })
        default: return nil
        }
    }

    private static func builtIn(_ name: String, _ arguments: [String?], on text: String) -> Value {
        let texts = arguments.compactMap(\.self)
        guard texts.count == arguments.count else { return .unknown }
        switch (name, texts.count) {
        case ("lowercased", 0): return .text(text.lowercased())
        case ("uppercased", 0): return .text(text.uppercased())
        case ("capitalized", 0): return .text(text.capitalized)
        case ("description", 0): return .text(text)
        case ("isEmpty", 0): return .truth(text.isEmpty)
        case ("hasPrefix", 1): return .truth(text.hasPrefix(texts[0]))
        case ("hasSuffix", 1): return .truth(text.hasSuffix(texts[0]))
        case ("contains", 1): return .truth(text.contains(texts[0]))
        case ("appending", 1): return .text(text + texts[0])
        case ("replacingOccurrences", 2) where texts[1].utf8.count <= 100:
            return .text(text.replacingOccurrences(of: texts[0], with: texts[1]))
        default: return .unknown
        }
    }

    private static func slice(_ name: String, by length: Value, of text: String) -> Value {
        guard case .number(let count) = length, count >= 0 else { return .unknown }
        switch name {
        case "prefix": return .text(String(text.prefix(count)))
        case "dropFirst": return .text(String(text.dropFirst(count)))
        case "dropLast": return .text(String(text.dropLast(count)))
        default: return .unknown
        }
    }

    private static func any(_ truths: [Bool?]) -> Value {
        if truths.contains(true) { return .truth(true) }
        return truths.contains(nil) ? .unknown : .truth(false)
    }
}
