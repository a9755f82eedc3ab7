/// A compound selector and its relation to the step before it.
struct Step: Sendable {
    enum Combinator {
        case descendant, child
        /// The sibling straight after, and any sibling after.
        case next, later
    }

    var combinator: Combinator
    var conditions: [Condition]
}

/// One thing that a compound selector asks of an element.
enum Condition: Sendable {
    enum Comparison { case present, equals, word, dashPrefix, prefix, suffix, contains }

    case tag(String)
    case hasClass(String)
    case attribute(String, Comparison, value: [UInt8], ignoresCase: Bool)
    case position(Position)
    case empty
    case root
    case not([[Step]])
    case anyOf([[Step]])
    case has([[Step]])

    var classNames: [String] {
        switch self {
        case .hasClass(let name): [name]
        case .not(let list), .anyOf(let list), .has(let list): list.joined().flatMap(\.conditions).flatMap(\.classNames)
        case .tag, .attribute, .position, .empty, .root: []
        }
    }
}

/// A place among siblings, counted from 1: `step * n + offset` for some n ≥ 0.
struct Position: Sendable {
    var step = 0
    var offset = 1
    var isFromEnd = false
    /// Only siblings with the same tag count.
    var isOfType = false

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
