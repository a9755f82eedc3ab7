extension ScriptParser {
    private static let precedences = [
        "||": 1, "&&": 2, "==": 3, "!=": 3, "<": 3, ">": 3, "<=": 3, ">=": 3, "??": 4, "...": 5, "..<": 5, "+": 6,
        "-": 6, "*": 7, "/": 7, "%": 7,
    ]
    private static let operatorMarks: [StaticString] = ["=", "+", "-", "*", "/", "%", "<", ">", "!", "&", "|", "?"]

    /// The operator that the next marks spell, or nothing.
    var operatorAhead: String {
        let isRange = sees(".") && sees(".", ahead: 1)
        let marks = (index..<index + 3).prefix { mark in
            let isPart = tokens.isAny(mark, of: Self.operatorMarks) || (isRange && tokens.is(mark, "."))
            return isPart && (mark == index || tokens.touchesPrevious(mark))
        }
        return marks.map(tokens.text).joined()
    }

    mutating func expression() throws -> Expression {
        try nested { parser in
            let first = try parser.operation(above: 0)
            guard parser.take("?") else { return first }
            let chosen = try parser.expression()
            try parser.expect(":")
            return .choice(if: first, then: chosen, else: try parser.expression())
        }
    }

    private mutating func operation(above floor: Int) throws -> Expression {
        var left = try operand()
        while case let sign = operatorAhead, let precedence = Self.precedences[sign], precedence > floor {
            index += sign.count
            try deepen()
            left = .binary(left, sign, try nested { try $0.operation(above: precedence) })
        }
        return left
    }

    private mutating func operand() throws -> Expression {
        if take("let") || take("var") { bindsNames = true }
        if take("try"), !isAtEnd, tokens.touchesPrevious(index) { _ = take("?") || take("!") }
        if take("!") { return .not(try nested { try $0.operand() }) }
        if take("&") { return .inoutArgument(try nested { try $0.operand() }) }
        if take("-") { return .binary(.unknown, "-", try nested { try $0.operand() }) }
        let value = try nested { try $0.suffixes(of: $0.primary()) }
        guard take("as") else { return value }
        let mayFail = take("?")
        _ = take("!")
        _ = type()
        return mayFail ? .binary(value, "as?", .constant(.nothing)) : value
    }

    private mutating func suffixes(of start: Expression) throws -> Expression {
        var value = start
        while !isAtEnd {
            if sees("."), tokens.isName(index + 1) || tokens.isNumber(index + 1) {
                value = .member(of: value, tokens.text(index + 1))
                index += 2
            } else if !isOnNewLine, sees("(") || (sees("{") && allowsTrailingClosure) {
                value = try call(of: value)
            } else if !isOnNewLine, take("[") {
                let keys = try items(until: "]") { try $0.argument() }
                let isPlain = keys.count == 1 && keys[0].label == nil
                value = .element(of: value, at: isPlain ? keys[0].value : .unknown)
            } else if tokens.touchesPrevious(index), operatorAhead == "?" || operatorAhead == "!" {
                // The pattern `let name?` also tests for nil.
                if bindsNames { throw Unparsable() }
                index += 1
            } else {
                break
            }
            try deepen()
        }
        return value
    }

    private mutating func call(of callee: Expression) throws -> Expression {
        let start = position()
        // A function that is named with its label, as in `init(stringLiteral:)`.
        if sees("("), tokens.isName(index + 1), sees(":", ahead: 2), sees(")", ahead: 3) {
            let argument = Expression.Argument(
                label: sees("_", ahead: 1) ? nil : tokens.text(index + 1), value: .name("$0"))
            index += 4
            return .closure(
                Function(
                    parameters: [Function.Parameter(name: "$0")], body: [.return(.call(callee, [argument], at: start))])
            )
        }
        var arguments = take("(") ? try items(until: ")") { try $0.argument() } : []
        if sees("{"), !isOnNewLine, allowsTrailingClosure {
            arguments.append(Expression.Argument(label: nil, value: .closure(try closure())))
        }
        return .call(callee, arguments, at: start)
    }

    private mutating func argument() throws -> Expression.Argument {
        let label = tokens.isName(index) && sees(":", ahead: 1) ? tokens.text(index) : nil
        if label != nil { index += 2 }
        // An operator may be passed as a function.
        guard case let sign = operatorAhead, !sign.isEmpty, tokens.isAny(index + sign.count, of: [")", ","]) else {
            return Expression.Argument(label: label, value: try expression())
        }
        index += sign.count
        return Expression.Argument(label: label, value: .unknown)
    }

    private mutating func primary() throws -> Expression {
        switch tokens.kind(index) {
        case .plainString, .interpolated, .otherLiteral: return try literal()
        case .word, .quotedWord: return try word()
        case .mark, nil: break
        }
        if take(".") { return .member(of: nil, try name()) }
        if take("[") { return try collection() }
        if sees("{") { return .closure(try closure()) }
        if take("\\") { return try keyPath() }
        if take("#") {
            index = sees("(", ahead: 1) ? tokens.closing(index + 1) + 1 : index + 1
            return .constant(.varying)
        }
        try expect("(")
        let parts = try items(until: ")") { try $0.argument() }
        return parts.count == 1 ? parts[0].value : .tuple(parts)
    }

    private mutating func word() throws -> Expression {
        if take("nil") { return .constant(.nothing) }
        if take("true") { return .constant(.truth(true)) }
        if take("false") { return .constant(.truth(false)) }
        if take("if") { return .call(.closure(Function(body: [try ifStatement()])), [], at: nil) }
        if take("switch") { return .call(.closure(Function(body: [try switchStatement()])), [], at: nil) }
        let isType = tokens.isCapitalised(index)
        let name = try name()
        if bindsNames, !isType { return .binding(name) }
        if name.hasPrefix("$"), let number = Int(name.dropFirst()), number < 9 {
            anonymousCount = max(anonymousCount, number + 1)
        }
        if isType { index = tokens.afterGenerics(index) }
        return .name(name)
    }

    private mutating func literal() throws -> Expression {
        let text = tokens.text(index)
        if tokens.kind(index) == .interpolated { return try interpolation() }
        defer { index += 1 }
        guard tokens.kind(index) == .plainString else { return .constant(Int(text).map(Value.number) ?? .unknown) }
        if let position = position() { script.literals.append(Script.Literal(text: text, position: position)) }
        return .constant(.text(text))
    }

    private mutating func interpolation() throws -> Expression {
        func piece(_ text: some StringProtocol) -> Expression {
            text.contains("\\") ? .unknown : .constant(.text(String(text)))
        }
        var parts: [Expression] = []
        while tokens.kind(index) == .interpolated {
            parts.append(piece(tokens.text(index).dropLast()))
            index += 2
            parts += try items(until: ")") { try $0.argument().value }
        }
        guard tokens.kind(index) == .otherLiteral else { throw Unparsable() }
        index += 1
        return .interpolation(parts + [piece(tokens.text(index - 1))])
    }

    /// A dictionary is a list of pairs.
    private mutating func collection() throws -> Expression {
        _ = take(":")
        return .list(
            try items(until: "]") { parser in
                let item = try parser.expression()
                guard parser.take(":") else { return item }
                return .tuple([.init(label: "key", value: item), .init(label: "value", value: try parser.expression())])
            })
    }

    private mutating func keyPath() throws -> Expression {
        if tokens.isName(index) { index += 1 }
        let read = try suffixes(of: .name("$0"))
        return .closure(Function(parameters: [Function.Parameter(name: "$0")], body: [.return(read)]))
    }

    private mutating func closure() throws -> Function {
        let outerCount = anonymousCount
        defer { anonymousCount = outerCount }
        anonymousCount = 0
        try expect("{")
        let written = try closureParameters()
        let body = try restOfBlock()
        let names = written ?? (0..<anonymousCount).map { "$\($0)" }
        return Function(parameters: names.map { Function.Parameter(name: $0) }, body: body)
    }

    /// Takes a signature such as `(name: String) -> Target in`.
    private mutating func closureParameters() throws -> [String]? {
        let end = (index..<index + 40).first { tokens.isAny($0, of: ["in", "for", "{", "}", "="]) }
        guard let end, tokens.is(end, "in") else { return nil }
        // A capture list copies variables, and an autoclosure puts its argument off.
        guard !sees("["), !(index..<end).contains(where: { tokens.is($0, "autoclosure") }) else { throw Unparsable() }
        let names = (index..<end).filter { word in
            let isName = tokens.is(word, "_") || (tokens.isName(word) && !tokens.isCapitalised(word))
            return isName && tokens.isAny(word - 1, of: ["{", "(", ","])
        }
        index = end + 1
        return names.map(tokens.text)
    }
}
