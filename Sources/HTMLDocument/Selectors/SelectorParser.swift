struct SelectorParser {
    private static let lengthLimit = 1000
    private static let nestingLimit = 16
    private static let comparisons: [Unicode.Scalar: Condition.Comparison] = [
        "~": .word, "|": .dashPrefix, "^": .prefix, "$": .suffix, "*": .contains,
    ]
    private static let combinators: [Unicode.Scalar: Step.Combinator] = [">": .child, "+": .next, "~": .later]

    private let source: [Unicode.Scalar]
    private var position = 0
    private var nesting = 0

    init(_ source: String) { self.source = Array(source.unicodeScalars) }

    mutating func parse() throws(SelectorError) -> [[Step]] {
        guard source.count <= Self.lengthLimit else {
            let reason = "the selector is over the limit of \(Self.lengthLimit) characters"
            throw SelectorError(column: 1, reason: reason, source: String(String.UnicodeScalarView(source.prefix(40))))
        }
        let alternatives = try list(isRelative: false)
        if let extra = next { throw error("unexpected \"\(extra)\"") }
        return alternatives
    }

    private mutating func list(isRelative: Bool) throws(SelectorError) -> [[Step]] {
        var alternatives: [[Step]] = []
        repeat {
            skipSpace()
            var steps: [Step] = []
            repeat {
                let written = isRelative || !steps.isEmpty ? next.flatMap { Self.combinators[$0] } : nil
                if written != nil { position += 1 }
                skipSpace()
                steps.append(Step(combinator: written ?? .descendant, conditions: try compound()))
                if !skipSpace(), let next, Self.combinators[next] == nil { break }
            } while next != nil && next != "," && next != ")"
            alternatives.append(steps)
        } while take(",")
        return alternatives
    }

    private mutating func compound() throws(SelectorError) -> [Condition] {
        let start = position
        var conditions: [Condition] = []
        if !take("*"), let next, Self.isNamePart(next) { conditions.append(.tag(try name())) }
        while true {
            if take(".") {
                conditions.append(.hasClass(try name()))
            } else if take("#") {
                conditions.append(.attribute("id", .equals, value: Array(try name().utf8), ignoresCase: false))
            } else if take("[") {
                conditions.append(try attribute())
            } else if take(":") {
                conditions += try pseudoClass()
            } else {
                guard position > start else { throw error("expected a selector") }
                return conditions
            }
        }
    }

    private mutating func attribute() throws(SelectorError) -> Condition {
        skipSpace()
        let attribute = try name()
        skipSpace()
        if take("]") { return .attribute(attribute, .present, value: [], ignoresCase: false) }
        let comparison = next.flatMap { Self.comparisons[$0] }
        if comparison != nil { position += 1 }
        guard take("=") else { throw error("expected \"]\" or an attribute operator") }
        skipSpace()
        let value = if let text = try quoted() { text } else { try name() }
        skipSpace()
        let ignoresCase = take("i") || take("I")
        if !ignoresCase { _ = take("s") || take("S") }
        skipSpace()
        guard take("]") else { throw error("expected \"]\" (quote a value that holds punctuation)") }
        return .attribute(attribute, comparison ?? .equals, value: Array(value.utf8), ignoresCase: ignoresCase)
    }

    private mutating func pseudoClass() throws(SelectorError) -> [Condition] {
        let start = position - 1
        if next == ":" { throw error("pseudo-elements are not supported", at: start) }
        let name = try name().lowercased()
        let ofType = name.hasSuffix("-of-type")
        let first = Condition.position(step: 0, offset: 1, fromEnd: false, ofType: ofType)
        let last = Condition.position(step: 0, offset: 1, fromEnd: true, ofType: ofType)
        switch name {
        case "first-child", "first-of-type": return [first]
        case "last-child", "last-of-type": return [last]
        case "only-child", "only-of-type": return [first, last]
        case "empty": return [.empty]
        case "root": return [.root]
        case "not": return [.not(try argument(isRelative: false))]
        case "is", "where": return [.anyOf(try argument(isRelative: false))]
        case "has": return [.has(try argument(isRelative: true))]
        case "nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type":
            let (step, offset) = try formula()
            return [.position(step: step, offset: offset, fromEnd: name.hasPrefix("nth-last"), ofType: ofType)]
        default: throw error(":\(name) is not supported", at: start)
        }
    }

    private mutating func argument(isRelative: Bool) throws(SelectorError) -> [[Step]] {
        guard take("(") else { throw error("expected \"(\"") }
        nesting += 1
        defer { nesting -= 1 }
        guard nesting <= Self.nestingLimit else { throw error("over the limit of \(Self.nestingLimit) nested lists") }
        let alternatives = try list(isRelative: isRelative)
        guard take(")") else { throw error("expected \")\"") }
        return alternatives
    }

    private mutating func formula() throws(SelectorError) -> (step: Int, offset: Int) {
        guard take("(") else { throw error("expected \"(\"") }
        let start = position
        while next != nil, next != ")" { position += 1 }
        let written = source[start..<position].filter { !$0.properties.isWhitespace }
        guard take(")") else { throw error("expected \")\"") }
        let text = String(String.UnicodeScalarView(written)).lowercased()
        if text == "odd" || text == "even" { return (2, text == "odd" ? 1 : 0) }
        let parts = text.split(separator: "n", omittingEmptySubsequences: false)
        if parts.count == 1, let offset = Int32(text) { return (0, Int(offset)) }
        if parts.count == 2, let step = ["": 1, "+": 1, "-": -1][parts[0]] ?? Int32(parts[0]),
            let offset = parts[1].isEmpty ? 0 : parts[1].first?.isNumber == true ? nil : Int32(parts[1])
        {
            return (Int(step), Int(offset))
        }
        throw error("expected a number, odd, even or a formula such as 2n+1", at: start)
    }

    private mutating func name() throws(SelectorError) -> String {
        var name = ""
        while let next, Self.isNamePart(next) { name.unicodeScalars.append(try character()) }
        guard !name.isEmpty else { throw error("expected a name") }
        return name
    }

    private mutating func quoted() throws(SelectorError) -> String? {
        guard let quote = next, take("\"") || take("'") else { return nil }
        let start = position - 1
        var text = ""
        while !take(quote) {
            guard next != nil else { throw error("the quote is not closed", at: start) }
            text.unicodeScalars.append(try character())
        }
        return text
    }

    /// One character, or the one that an escape stands for.
    private mutating func character() throws(SelectorError) -> Unicode.Scalar {
        if take("\\") {
            let digits = source[position...].prefix(6).prefix(while: \.properties.isASCIIHexDigit)
            if let value = UInt32(String(String.UnicodeScalarView(digits)), radix: 16) {
                position += digits.count
                _ = take(" ")
                return Unicode.Scalar(value) ?? "\u{FFFD}"
            }
        }
        guard let next else { throw error("expected a character after \"\\\"") }
        position += 1
        return next
    }

    /// Typographic quotes and no-break spaces arrive by pasting, and as part of a name they would match nothing.
    private static func isNamePart(_ scalar: Unicode.Scalar) -> Bool {
        if !scalar.isASCII { return !scalar.properties.isWhitespace && !scalar.properties.isQuotationMark }
        return UInt8(ascii: scalar).isLetter || UInt8(ascii: scalar).isDigit || "-_\\".unicodeScalars.contains(scalar)
    }

    private var next: Unicode.Scalar? { position < source.count ? source[position] : nil }

    private mutating func take(_ scalar: Unicode.Scalar) -> Bool {
        guard next == scalar else { return false }
        position += 1
        return true
    }

    @discardableResult
    private mutating func skipSpace() -> Bool {
        let start = position
        while next?.properties.isWhitespace == true { position += 1 }
        return position > start
    }

    private func error(_ reason: String, at start: Int? = nil) -> SelectorError {
        SelectorError(column: (start ?? position) + 1, reason: reason, source: String(String.UnicodeScalarView(source)))
    }
}
