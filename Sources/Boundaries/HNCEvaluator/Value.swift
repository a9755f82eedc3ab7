import HNCSwiftSource

/// What we know of a value in a manifest.
package enum Value {
    /// It depends on the machine, or on code that we cannot follow. In a list it stands for any number of items.
    case unknown
    case nothing
    case truth(Bool)
    case number(Int)
    case text(String)
    /// It is always flat. It also holds the alternatives where a condition is unknown.
    case list([Value])
    case record(Record)
    case type(String)
    case closure(Function, Variables)

    /// The type whose members every list has.
    static let listType = "Array"

    static func flat(_ values: [Value]) -> Value { .list(values.flatMap(\.items)) }

    package var items: [Value] {
        switch self {
        case .list(let items): items
        case .nothing: []
        default: [self]
        }
    }

    package var text: String? { if case .text(let text) = self { text } else { nil } }
    var truth: Bool? { if case .truth(let truth) = self { truth } else { nil } }
    package var record: Record? { if case .record(let record) = self { record } else { nil } }
    var isUnknown: Bool { if case .unknown = self { true } else { false } }
    var isClosure: Bool { if case .closure = self { true } else { false } }

    /// Nil if we cannot tell.
    func equals(_ other: Value) -> Bool? {
        switch (self, other) {
        case (.text(let left), .text(let right)): left == right
        case (.number(let left), .number(let right)): left == right
        case (.truth(let left), .truth(let right)): left == right
        case (.nothing, _): other.isNothing
        case (_, .nothing): isNothing
        case (.record(let left), .record(let right)) where !left.isForeign && !right.isForeign:
            left.name == right.name && !left.fields.isEmpty ? nil : left.name == right.name
        default: nil
        }
    }

    /// Nil if we cannot tell.
    package var isNothing: Bool? {
        switch self {
        case .nothing: true
        case .unknown: nil
        case .record(let record) where record.isForeign: nil
        default: false
        }
    }

    /// The value where it may be this one or the other.
    func or(_ other: Value) -> Value {
        if equals(other) == true { return self }
        if truth != nil || other.truth != nil { return .unknown }
        return .flat([self, other])
    }
}

/// A call that we do not look into, such as `.target(name:)`; an enum's case; a struct; or a tuple.
package final class Record {
    package struct Field {
        let label: String?
        package var value: Value
    }

    package var name: String
    /// Nil while it is unknown what `.name` is a member of.
    package var type: String?
    package var fields: [Field]
    /// True if it is what a library gave, which may be anything.
    var isForeign = false
    package var position: SourcePosition?
    /// How many unknown conditions were open when it was made.
    let unknownBranchDepth: Int

    init(name: String, type: String?, fields: [Field], unknownBranchDepth: Int) {
        self.name = name
        self.type = type
        self.fields = fields
        self.unknownBranchDepth = unknownBranchDepth
    }

    package subscript(label: String) -> Value? {
        get { fields.first { field in field.label == label }?.value }
        set {
            fields.removeAll { field in field.label == label }
            if let newValue { fields.append(Field(label: label, value: newValue)) }
        }
    }
}

/// The variables of one block.
package final class Variables {
    struct Slot {
        /// Nil until it is first assigned.
        var value: Value?
        var type: String?
        /// How many unknown conditions were open when it was declared.
        let unknownBranchDepth: Int
    }

    var slots: [String: Slot] = [:]
    let outer: Variables?
    /// The type whose members need no prefix here.
    let owner: String?

    init(inside outer: Variables?, owner: String?) {
        self.outer = outer
        self.owner = owner
    }

    func holder(of name: String) -> Variables? {
        sequence(first: self, next: \.outer).first { block in block.slots[name] != nil }
    }

    package subscript(name: String) -> Value? { holder(of: name)?.slots[name]?.value }
}
