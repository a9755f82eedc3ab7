import Foundation

/// The members of the standard library that manifests use. Each is known by its labels too, and is exact or absent.
extension Evaluator {
    /// Nil if it is not modelled.
    func builtIn(_ name: String, _ arguments: [Argument], on base: Value) -> Value? {
        let first = arguments.first?.value ?? .unknown
        if arguments.count == 1, first.isClosure { return iterate(name, over: base, with: first) }
        let signature = Self.signature(name, arguments)
        switch base {
        case .text(let text): return Self.builtIn(signature, arguments.map(\.value), on: text)
        case .list(let items): return builtIn(signature, first, on: items)
        default: return nil
        }
    }

    /// Carries out a method that adds to a list or a text. False if it is none.
    func add(_ name: String, _ arguments: [Argument], to receiver: Value, at place: Place) -> Bool {
        guard let added = arguments.first?.value, receiver.record == nil else { return false }
        let more = arguments[0].label == "contentsOf" || name == "formUnion" ? asList(added) : .list([added])
        let edit: (Value) -> Value
        switch (Self.signature(name, arguments), arguments.last?.value) {
        case ("append(_:)", _), ("append(contentsOf:)", _):
            edit = { $0.adding($0.text == nil ? more : added) }
        case ("insert(_:)", _), ("formUnion(_:)", _):
            edit = { $0.adding(more).items.map(Value.set) ?? .unknown }
        case ("insert(_:at:)", .number(let position)?), ("insert(contentsOf:at:)", .number(let position)?):
            edit = { old in
                guard let items = old.items, (0...items.prefix(while: \.isOneItem).count).contains(position) else {
                    return old.or(.unknown)
                }
                return Value.list(Array(items[..<position])).adding(more).adding(.list(Array(items[position...])))
            }
        default: return false
        }
        assign(to: place) { old in old.mappingAlternatives { one in one.isNil ? one : edit(one) } }
        return true
    }

    private static func signature(_ name: String, _ arguments: [Argument]) -> String {
        arguments.isEmpty ? name : "\(name)(\(arguments.map { "\($0.label ?? "_"):" }.joined()))"
    }

    private func iterate(_ name: String, over base: Value, with closure: Value) -> Value? {
        guard base.items != nil else {
            // An optional. A text that maps to a text may as well be mapped by its characters.
            guard name == "map" || name == "flatMap", base.text != nil || base.record != nil else { return nil }
            let result = apply(closure, to: [Argument(value: base)])
            return base.text != nil && result.leaves.contains { $0.text != nil } ? .unknown : result
        }
        let visits = base.visits
        var results: [Value] {
            visits.map { item, happens in under(happens) { apply(closure, to: [Argument(value: item)]) } }
        }
        var truths: [Truth] { zip(visits, results).map { visit, result in .all([visit.happens, result.truth]) } }
        func gathered(_ parts: [[Value]]) -> Value {
            .list(zip(visits, parts).flatMap { visit, items in Self.items(items, if: visit.happens) })
        }
        switch name {
        case "map", "forEach": return gathered(results.map { [$0] })
        case "compactMap": return gathered(results.map(Self.unwrapped))
        case "flatMap": return gathered(results.map(spliced))
        case "filter": return .list(zip(visits, truths).flatMap { visit, keeps in Self.items([visit.item], if: keeps) })
        case "contains": return Value(.any(truths))
        case "first", "firstIndex":
            let truths = truths
            guard let position = truths.firstIndex(where: { $0 != .no }) else { return .nothing }
            let found = name == "first" ? visits[position].item : .number(position)
            let isExact = name == "first" || visits[..<position].allSatisfy { $0.happens == .yes }
            if truths[position] == .yes, isExact { return found }
            guard name == "first", !truths.contains(.unknown) else { return .unknown }
            return .one(of: zip(visits, truths).filter { _, truth in truth != .no }.map(\.0.item) + [.nothing])
        default: return nil
        }
    }

    private static func items(_ items: [Value], if isKept: Truth) -> [Value] {
        switch isKept {
        case .yes: items
        case .no: []
        case .varying: items.map(\.madeOptional)
        case .unknown: items.map(\.madeOptional) + [.unknown]
        }
    }

    private static func unwrapped(_ value: Value) -> [Value] {
        value.withoutNil.map { item in value.alternatives.contains(where: \.isNil) ? [item.madeOptional] : [item] }
            ?? []
    }

    private func spliced(_ value: Value) -> [Value] {
        let list = Value.list([]).adding(value.mappingAlternatives { $0.isNil ? .list([]) : asList($0) })
        return list.items ?? [.unknown]
    }

    private func builtIn(_ signature: String, _ argument: Value, on items: [Value]) -> Value? {
        let list = Value.list(items)
        let texts = items.compactMap(\.text)
        let isWhole = items.allSatisfy(\.isOneItem)
        switch signature {
        case "lazy":
            // Its closures run later, or never.
            fail()
            return list
        case "reversed": return .list(items.reversed())
        case "sorted" where texts.count == items.count: return .list(texts.sorted().map(Value.text))
        case "union(_:)": return list.adding(asList(argument)).items.map(Value.set)
        case "contains(_:)":
            return Value(.any(list.visits.map { item, happens in .all([happens, areEqual(item, argument)]) }))
        case "isEmpty": return Value(Truth.any(list.visits.map(\.happens)).negated)
        case "first" where isWhole: return items.first ?? .nothing
        case "last" where isWhole: return items.last ?? .nothing
        case "indices" where isWhole: return .list(items.indices.map(Value.number))
        case "keys", "values":
            return .list(items.map { $0.record?[String(signature.dropLast())] ?? .unknown })
        case "joined" where !items.isEmpty && items.allSatisfy { $0.items != nil }:
            return .list(items.flatMap(spliced))
        case "joined" where !items.isEmpty, "joined(separator:)":
            guard let separator = signature == "joined" ? "" : argument.text, texts.count == items.count else {
                return nil
            }
            let size = texts.reduce(0) { size, text in size + text.utf8.count + separator.utf8.count }
            return size > Self.textLimit ? refuseLongText() : .text(texts.joined(separator: separator))
        default: return nil
        }
    }

    private static func builtIn(_ signature: String, _ arguments: [Value], on text: String) -> Value? {
        switch (signature, arguments.first, arguments.last) {
        case ("lowercased", _, _): .text(text.lowercased())
        case ("uppercased", _, _): .text(text.uppercased())
        case ("capitalized", _, _): .text(text.capitalized)
        case ("description", _, _): .text(text)
        case ("isEmpty", _, _): .truth(text.isEmpty)
        case ("dropFirst", _, _): .text(String(text.dropFirst()))
        case ("dropLast", _, _): .text(String(text.dropLast()))
        case ("prefix(_:)", .number(let count)?, _) where count >= 0: .text(String(text.prefix(count)))
        case ("dropFirst(_:)", .number(let count)?, _) where count >= 0: .text(String(text.dropFirst(count)))
        case ("dropLast(_:)", .number(let count)?, _) where count >= 0: .text(String(text.dropLast(count)))
        case ("hasPrefix(_:)", .text(let start)?, _): .truth(text.hasPrefix(start))
        case ("hasSuffix(_:)", .text(let end)?, _): .truth(text.hasSuffix(end))
        case ("contains(_:)", .text(let part)?, _): .truth(text.contains(part))
        case ("appending(_:)", .text(let end)?, _): .text(text + end)
        case ("replacingOccurrences(of:with:)", .text(let old)?, .text(let new)?) where new.utf8.count <= 100:
            .text(text.replacingOccurrences(of: old, with: new))
        default: nil
        }
    }
}

extension Value {
    /// A list in which no text stands twice.
    static func set(_ items: [Value]) -> Value {
        var seen: Set<String> = []
        return .list(items.filter { item in item.text.map { seen.insert($0).inserted } ?? true })
    }

    var isDictionary: Bool { items?.first?.leaves.first?.record?["key"] != nil }

    /// The rounds of a loop over it. An unknown number of them is two, since one may prepare what the next does.
    var visits: [(item: Value, happens: Truth)] {
        let isCertain = alternatives.count == 1
        return alternatives.flatMap { $0.items ?? [Value(computedFrom: [$0])] }.flatMap {
            item -> [(Value, Truth)] in
            switch item {
            case .unknown, .varying: [(item, item.truth), (item, item.truth)]
            case .perhaps(let inner): [(inner, .varying)]
            default: [(item, isCertain ? .yes : .varying)]
            }
        }
    }
}
