/// What we know of a value in a manifest.
package enum Value {
    /// It comes from code that we cannot follow. In a list it stands for any number of items.
    case unknown
    /// It comes from the machine, such as a variable of the environment. In a list it too stands for any number.
    case varying
    case nothing
    case truth(Bool)
    case number(Int)
    case text(String)
    /// Also a set, and a dictionary as a list of pairs.
    case list([Value])
    /// An item of a list that may be absent.
    indirect case perhaps(Value)
    /// One of these. At most one is a list.
    case either([Value])
    case record(Record)
    case type(String)
    indirect case closure(Function, Variables)

    /// The type whose members every list has.
    static let listType = "Array"

    init(_ truth: Truth) {
        switch truth {
        case .yes, .no: self = .truth(truth == .yes)
        case .varying: self = .varying
        case .unknown: self = .unknown
        }
    }

    /// The result of an operation that we do not model.
    init(computedFrom inputs: [Value]) {
        let parts = inputs.flatMap(\.leaves).flatMap { leaf in
            leaf.record?.isForeign == true ? leaf.record?.fields.flatMap(\.value.leaves) ?? [] : [leaf]
        }
        self = parts.contains(where: \.isVarying) && !parts.contains(where: \.isUnknown) ? .varying : .unknown
    }

    package var text: String? { if case .text(let text) = self { text } else { nil } }
    package var record: Record? { if case .record(let record) = self { record } else { nil } }
    var items: [Value]? { if case .list(let items) = self { items } else { nil } }
    var alternatives: [Value] { if case .either(let values) = self { values } else { [self] } }
    var isUnknown: Bool { if case .unknown = self { true } else { false } }
    var isVarying: Bool { if case .varying = self { true } else { false } }
    var isClosure: Bool { if case .closure = self { true } else { false } }

    /// True for an item of a list that stands for exactly one.
    var isOneItem: Bool {
        switch self {
        case .unknown, .varying, .perhaps: false
        default: true
        }
    }

    /// All that it may hold, at any depth of lists.
    package var leaves: [Value] {
        switch self {
        case .list(let parts), .either(let parts): parts.flatMap(\.leaves)
        case .perhaps(let item): item.leaves
        case .nothing: []
        default: [self]
        }
    }

    /// What it holds however its conditions turn out.
    var certainLeaves: [Value] {
        switch self {
        case .list(let items): items.flatMap(\.certainLeaves)
        case .either, .perhaps, .nothing, .unknown, .varying: []
        default: [self]
        }
    }

    var truth: Truth {
        switch self {
        case .truth(let holds): Truth(holds)
        case .varying: .varying
        case .either(let values): .either(values.map(\.truth))
        default: .unknown
        }
    }

    var isNil: Bool { if case .nothing = self { true } else { false } }

    func equals(_ other: Value) -> Truth {
        switch (self, other) {
        case (.either(let values), _): .either(values.map(other.equals))
        case (_, .either(let values)): .either(values.map(equals))
        case (.text(let left), .text(let right)): Truth(left == right)
        case (.number(let left), .number(let right)): Truth(left == right)
        case (.truth(let left), .truth(let right)): Truth(left == right)
        case (.nothing, _) where other.isKnown, (_, .nothing) where isKnown: Truth(isNil && other.isNil)
        case (.record(let left), .record(let right)) where isKnown && other.isKnown:
            left.name != right.name ? .no : left.fields.isEmpty && right.fields.isEmpty ? .yes : .unknown
        default: Value(computedFrom: [self, other]).truth
        }
    }

    /// What a library gave may be anything, nil too.
    private var isKnown: Bool { isOneItem && record?.isForeign != true }
}
