/// The variables of one block.
package final class Variables {
    struct Slot {
        /// Nil until it is first assigned.
        var value: Value?
        var type: String?
        let isConstant: Bool
        /// How many conditions had been opened when it was declared.
        let age: Int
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
        sequence(first: self, next: \.outer).first { $0.slots[name] != nil }
    }

    package subscript(name: String) -> Value? { holder(of: name)?.slots[name]?.value }
}

/// Something that can be assigned to, such as `package.targets`.
struct Place {
    let expression: Expression
    let block: Variables

    init(_ expression: Expression, in block: Variables) {
        self.expression = expression
        self.block = block
    }
}

/// What a call is given.
struct Argument {
    var label: String?
    let value: Value
    /// Where an `inout` argument, or the receiver of a method, came from.
    var place: Place?
}
