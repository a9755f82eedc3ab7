/// The pseudo-classes that count siblings, which every dialect shares.
extension SelectorCursor {
    /// Reads what follows the name of such a pseudo-class, short of the bracket that closes a formula. Nil for any
    /// other name.
    package mutating func positions(named name: String) throws(SelectorError) -> [Position]? {
        var first = Position()
        first.isOfType = name.hasSuffix("-of-type")
        var last = first
        last.isFromEnd = true
        switch name {
        case "first-child", "first-of-type": return [first]
        case "last-child", "last-of-type": return [last]
        case "only-child", "only-of-type": return [first, last]
        case "nth-child", "nth-of-type": return [try formula(counted: first)]
        case "nth-last-child", "nth-last-of-type": return [try formula(counted: last)]
        default: return nil
        }
    }

    private mutating func formula(counted model: Position) throws(SelectorError) -> Position {
        try expect("(")
        skipSpace()
        let start = position
        let keyword = ["odd", "even"].first { take(word: $0) }
        let terms = keyword ?? text { "0123456789nN+- ".unicodeScalars.contains($0) }
        skipSpace()
        guard var position = Position(formula: terms.lowercased().filter { $0 != " " }) else {
            throw error("expected a number, odd, even or a formula such as 2n+1", at: start)
        }
        position.isFromEnd = model.isFromEnd
        position.isOfType = model.isOfType
        return position
    }
}
