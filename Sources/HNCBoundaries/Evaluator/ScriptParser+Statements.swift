extension ScriptParser {
    /// The statements up to the end of a block, of a `switch` arm, or of a side of an `#if`.
    mutating func statements() -> [Statement] {
        var functions: [Statement] = []
        var others: [Statement] = []
        while !isAtEnd, !tokens.isAny(index, of: ["}", "case", "default"]), !seesEndOfSide {
            if take(";") { continue }
            let start = index
            let isFunction = sees("func")
            do {
                let statement = try nested(allowingTrailingClosure: true) { try $0.statement() }
                guard seesEndOfStatement else { throw Unparsable() }
                guard let statement else { continue }
                if isFunction { functions.append(statement) } else { others.append(statement) }
            } catch {
                others.append(.unread(giveUp(from: start)))
                guard tokens.isAny(start, of: ["let", "var"]), tokens.isName(start + 1) else { continue }
                others.append(.declare([tokens.text(start + 1)], type: nil, .unknown, isVariable: true))
            }
        }
        // A local function may be called above its declaration.
        return functions + others
    }

    mutating func block() throws -> [Statement] {
        try expect("{")
        return try restOfBlock()
    }

    mutating func restOfBlock() throws -> [Statement] {
        try nested { parser in
            parser.isLocal = true
            parser.bindsNames = false
            let body = parser.statements()
            try parser.expect("}")
            return body
        }
    }

    /// A line that starts with an operator goes on with the one before it.
    var seesEndOfStatement: Bool { sees("}") || sees(";") || (isOnNewLine && operatorAhead.isEmpty && !sees("is")) }

    private var seesEndOfSide: Bool { sees("#") && tokens.isAny(index + 1, of: ["else", "elseif", "endif"]) }

    private mutating func statement() throws -> Statement? {
        if sees("#"), sees("if", ahead: 1) { return try sides() }
        let traits = modifiers()
        if isLocal, take("func") {
            let function = try function()
            return .declare([function.name], type: nil, .closure(function), isVariable: false)
        }
        if try takeDeclaration(in: nil, traits: traits) { return nil }
        if sees("let") || sees("var") {
            guard !Self.hasWrapper(traits), !traits.contains("lazy") else { throw Unparsable() }
            return try variables()
        }
        if take("if") { return try ifStatement() }
        if take("for") { return try forStatement() }
        if take("switch") { return try switchStatement() }
        if take("continue") { return .continue }
        if take("break") { return .break }
        if take("do") { return .if([], then: try block(), else: []) }
        if take("guard") {
            let conditions = try conditions()
            try expect("else")
            return .guard(conditions, else: try block())
        }
        if take("return") {
            let isBare = isAtEnd || tokens.isAny(index, of: ["}", "case", "default", ";"])
            return .return(isBare ? nil : try expression())
        }
        guard
            !tokens.isAny(
                index, of: ["while", "repeat", "defer", "catch", "throw", "fallthrough", "didSet", "willSet"])
        else {
            throw Unparsable()
        }
        return try assignmentOrExpression()
    }

    private mutating func assignmentOrExpression() throws -> Statement {
        let left = try expression()
        if case let sign = operatorAhead, sign == "=" || sign == "+=" {
            index += sign.count
            return .assign(left, try expression(), adds: sign == "+=")
        }
        return .expression(left)
    }

    private mutating func sides() throws -> Statement {
        var sides: [[Statement]] = []
        var hasElse: Bool = false
        openSides += 1
        defer { openSides -= 1 }
        repeat {
            hasElse = sees("else", ahead: 1)
            skipStatement()
            sides.append(statements())
            guard seesEndOfSide else { throw Unparsable() }
        } while !sees("endif", ahead: 1)
        index += 2
        return .sides(hasElse ? sides : sides + [[]])
    }

    private mutating func variables() throws -> Statement? {
        let isVariable = sees("var")
        index += 1
        var all: [Statement] = []
        repeat { all += try variable(isVariable: isVariable).map { [$0] } ?? [] } while take(",")
        return all.count > 1 ? .sides([all]) : all.first
    }

    private mutating func variable(isVariable: Bool) throws -> Statement? {
        let names = try boundNames()
        let type = take(":") ? type() : nil
        if sees("{"), let name = names.first {
            guard !isLocal else { throw Unparsable() }
            noteSetter(of: name)
            add(Function(name: name, result: type, body: try block(), isProperty: true))
            return nil
        }
        let implied: Expression? = isVariable && sees("?", ahead: -1) ? .constant(.nothing) : nil
        return .declare(names, type: type, take("=") ? try expression() : implied, isVariable: isVariable)
    }

    private mutating func boundNames() throws -> [String] {
        take("(") ? try items(until: ")") { try $0.name() } : [try name()]
    }

    mutating func ifStatement() throws -> Statement {
        let conditions = try conditions()
        let body = try block()
        guard take("else") else { return .if(conditions, then: body, else: []) }
        let otherwise = take("if") ? [try nested { try $0.ifStatement() }] : try block()
        return .if(conditions, then: body, else: otherwise)
    }

    private mutating func conditions() throws -> [Statement.Condition] {
        var found: [Statement.Condition] = []
        repeat {
            if take("let") || take("var") {
                let name = try name()
                found.append(.binding(name, take("=") ? try head() : .name(name)))
            } else if take("case") {
                let pattern = try head()
                try expect("=")
                found.append(.match(pattern, try head()))
            } else {
                found.append(.test(try head()))
            }
        } while take(",")
        return found
    }

    /// An expression in front of a body.
    private mutating func head() throws -> Expression {
        try nested(allowingTrailingClosure: false) { try $0.expression() }
    }

    private mutating func forStatement() throws -> Statement {
        let names = try boundNames()
        try expect("in")
        let sequence = try head()
        guard take("where") else { return .for(names, in: sequence, try block()) }
        let filter = try head()
        return .for(names, in: sequence, [.if([.test(filter)], then: try block(), else: [])])
    }

    mutating func switchStatement() throws -> Statement {
        let subject = try head()
        try expect("{")
        isLocal = true
        var arms: [Statement.Arm] = []
        while !take("}") {
            var patterns: [Expression] = []
            if take("default") {
                patterns = [.name("_")]
            } else {
                try expect("case")
                repeat { patterns.append(try head()) } while take(",")
            }
            let condition = take("where") ? try head() : nil
            try expect(":")
            arms.append(Statement.Arm(patterns: patterns, condition: condition, body: statements()))
        }
        return .switch(subject, arms)
    }
}
