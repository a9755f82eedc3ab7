extension Value {
    private static let alternativeLimit = 100

    /// The value where it may be this one or the other.
    func or(_ other: Value) -> Value {
        var found = alternatives
        for new in other.alternatives where !found.contains(where: new.isSame) {
            if let items = new.items, let position = found.firstIndex(where: { $0.items != nil }) {
                found[position] = .list(Self.merged(found[position].items ?? [], items))
            } else {
                found.append(new)
            }
        }
        guard found.count <= Self.alternativeLimit else { return .unknown }
        return found.count == 1 ? found[0] : .either(found)
    }

    static func one(of values: [Value]) -> Value {
        values.dropFirst().reduce(values.first ?? .unknown) { all, value in all.or(value) }
    }

    func mappingAlternatives(_ transform: (Value) -> Value) -> Value { .one(of: alternatives.map(transform)) }

    /// The same after a condition that we could not work out. A list keeps the items that it has either way.
    var inDoubt: Value { items.map { .list($0 + [.unknown]) } ?? or(.unknown) }

    /// As an item of a list.
    var madeOptional: Value { isOneItem ? .perhaps(self) : self }

    var withoutNil: Value? {
        let rest = alternatives.filter { !$0.isNil }
        return rest.isEmpty ? nil : .one(of: rest)
    }

    /// The operator `+`.
    func adding(_ other: Value) -> Value {
        switch (self, other) {
        case (.either, _): mappingAlternatives { $0.adding(other) }
        case (_, .either): other.mappingAlternatives(adding)
        case (.text(let start), .text(let end)): .text(start + end)
        case (.number(let first), .number(let second)): .number(first &+ second)
        case (.list, _), (_, .list):
            .list((items ?? [Value(computedFrom: [self])]) + (other.items ?? [Value(computedFrom: [other])]))
        default: Value(computedFrom: [self, other])
        }
    }

    /// True if nothing tells the two apart. Records are the same only if they are one.
    func isSame(as other: Value) -> Bool {
        switch (self, other) {
        case (.unknown, .unknown), (.varying, .varying), (.nothing, .nothing): true
        case (.list(let left), .list(let right)), (.either(let left), .either(let right)):
            left.elementsEqual(right) { first, second in first.isSame(as: second) }
        case (.perhaps(let left), .perhaps(let right)): left.isSame(as: right)
        case (.record(let left), .record(let right)): left === right
        case (.type(let left), .type(let right)): left == right
        case (.text, .text), (.number, .number), (.truth, .truth): equals(other) == .yes
        default: false
        }
    }

    /// What two lists start and end with is certain. Each item between may be absent.
    private static func merged(_ first: [Value], _ second: [Value]) -> [Value] {
        func shared(_ left: some Sequence<Value>, _ right: some Sequence<Value>) -> Int {
            zip(left, right).prefix { one, other in one.isSame(as: other) }.count
        }
        let start = shared(first, second)
        let end = shared(first.dropFirst(start).reversed(), second.dropFirst(start).reversed())
        let between = [first, second].flatMap { $0.dropFirst(start).dropLast(end) }
        return Array(first.prefix(start)) + between.map(\.madeOptional) + first.suffix(end)
    }
}
