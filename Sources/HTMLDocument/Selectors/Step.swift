/// A compound selector and its relation to the step before it.
package struct Step: Sendable {
    package enum Combinator: Sendable {
        case descendant, child
        /// The sibling straight after, and any sibling after.
        case next, later

        package static let bySign: [Unicode.Scalar: Self] = [">": .child, "+": .next, "~": .later]
    }

    /// The step that a leading combinator starts from.
    package static let scope = Step([.scope])

    package var combinator: Combinator
    package var conditions: [Condition]

    package init(_ conditions: [Condition], after combinator: Combinator = .descendant) {
        self.combinator = combinator
        self.conditions = conditions
    }
}

/// One thing that a compound selector asks of an element.
package enum Condition: Sendable {
    package enum Comparison: Sendable { case present, equals, word, dashPrefix, prefix, suffix, contains }

    case tag(String)
    case hasClass(String, ignoresCase: Bool)
    case attribute(String, Comparison, value: [UInt8], ignoresCase: Bool)
    case position(Position)
    case empty
    case root
    /// The element from which the search starts.
    case scope
    case not([[Step]])
    case anyOf([[Step]])
    case has([[Step]])
    /// What another dialect asks, and CSS has no word for.
    case test(@Sendable (Node, Document) throws -> Bool)

    package static func id(_ name: String) -> Condition {
        .attribute("id", .equals, value: Array(name.utf8), ignoresCase: false)
    }

    /// This condition and all inside it, in the order written.
    var flattened: [Condition] {
        let inner: [[Step]] =
            switch self {
            case .not(let list), .anyOf(let list), .has(let list): list
            case .position(let position): position.among ?? []
            case .tag, .hasClass, .attribute, .empty, .root, .scope, .test: []
            }
        return [self] + inner.joined().flatMap(\.conditions).flatMap(\.flattened)
    }
}

/// A place among siblings, counted from 1: `step * n + offset` for some n ≥ 0.
package struct Position: Sendable {
    package var step: Int
    package var offset: Int
    package var isFromEnd = false
    /// Only siblings with the same tag count.
    package var isOfType = false
    /// Only siblings that match count, as in `:nth-child(2 of .athing)`.
    package var among: [[Step]]?

    package init(step: Int = 0, offset: Int = 1) {
        self.step = step
        self.offset = offset
    }

    func includes(_ place: Int) -> Bool {
        let distance = place - offset
        guard step != 0 else { return distance == 0 }
        return distance % step == 0 && distance / step >= 0
    }
}

extension Position {
    /// Reads `odd`, `3` or `2n+1`, in lower case and without spaces.
    init?(formula: String) {
        let spelledOut = ["odd": "2n+1", "even": "2n"][formula] ?? formula
        let terms = spelledOut.split(separator: "n", omittingEmptySubsequences: false)
        if terms.count == 1, let offset = Int32(spelledOut) {
            self.init(offset: Int(offset))
            return
        }
        guard terms.count == 2, let step = Self.step(terms[0]), let offset = Self.offset(terms[1]) else { return nil }
        self.init(step: Int(step), offset: Int(offset))
    }

    private static func step(_ term: Substring) -> Int32? { ["": 1, "+": 1, "-": -1][term] ?? Int32(term) }

    /// After `n` a number needs its sign.
    private static func offset(_ term: Substring) -> Int32? {
        guard let first = term.first else { return 0 }
        return first.isNumber ? nil : Int32(term)
    }
}
