extension ScriptParser {
    /// The statements up to the end of a block, of a `switch` arm, or of a side of an `#if`.
    mutating func statements() -> [Statement] {
        var found: [Statement] = []
        while !isAtEnd, !tokens.isAny(index, of: ["}", "case", "default"]), !seesEndOfSide {
            let start = index
            do {
                if let statement = try nested(allowingTrailingClosure: true, { parser in try parser.statement() }) {
                    found.append(statement)
                }
            } catch {
                index = start
                if skipStatement() { found.append(.unread) }
            }
        }
        return found
    }

    mutating func block() throws -> [Statement] {
        try expect("{")
        let body = statements()
        try expect("}")
        return body
    }

    private var seesEndOfSide: Bool { sees("#") && tokens.isAny(index + 1, of: ["else", "elseif", "endif"]) }

    private mutating func statement() throws -> Statement? {
        if take(";") { return nil }
        if sees("#"), sees("if", ahead: 1) { return try sides() }
        let traits = modifiers()
        if try takeDeclaration(in: nil, traits: traits) { return nil }
        if sees("let") || sees("var") { return try variable() }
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
            if sees("switch") || sees("if") { return try statement() }
            return .return(isBare ? nil : try expression())
        }
        guard !tokens.isAny(index, of: ["while", "repeat", "defer", "catch", "throw"]) else { throw Unparsable() }
        return try assignmentOrExpression()
    }

    private mutating func assignmentOrExpression() throws -> Statement {
        let left = try expression()
        if case let sign = operatorAhead, sign == "=" || sign == "+=" {
            index += sign.count
            return .assign(left, try expression(), adds: sign == "+=")
        }
        guard isOnNewLine || sees("}") || sees(";") else { throw Unparsable() }
        return .expression(left)
    }

    private mutating func sides() throws -> Statement {
        var sides: [[Statement]] = []
        repeat {
            skipStatement()
            sides.append(statements())
            guard seesEndOfSide else { throw Unparsable() }
        } while !sees("endif", ahead: 1)
        index += 2
        return .sides(sides)
    }

    private mutating func variable() throws -> Statement? {
        let isVariable = sees("var")
        index += 1
        let names = try boundNames()
        let type = take(":") ? type() : nil
        if sees("{"), let name = names.first {
            script.functions.append(Function(name: name, result: type, body: try block(), isProperty: true))
            return nil
        }
        return .declare(names, type: type, take("=") ? try expression() : nil, isVariable: isVariable)
    }

    private mutating func boundNames() throws -> [String] {
        take("(") ? try items(until: ")") { parser in try parser.name() } : [try name()]
    }

    mutating func ifStatement() throws -> Statement {
        let conditions = try conditions()
        let body = try block()
        guard take("else") else { return .if(conditions, then: body, else: []) }
        let otherwise = take("if") ? [try nested { parser in try parser.ifStatement() }] : try block()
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
        try nested(allowingTrailingClosure: false) { parser in try parser.expression() }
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
        var arms: [Statement.Arm] = []
        while !take("}") {
            var patterns: [Expression] = []
            if !take("default") {
                try expect("case")
                repeat { patterns.append(try head()) } while take(",")
            }
            let condition = take("where") ? try head() : nil
            try expect(":")
            arms.append(Statement.Arm(patterns: patterns, hasCondition: condition != nil, body: statements()))
        }
        return .switch(subject, arms)
    }
}
