extension ScriptParser {
    private static let modifierWords: [StaticString] = [
        "public", "internal", "private", "fileprivate", "open", "final", "static", "mutating", "nonisolated", "lazy",
        "convenience", "required", "override", "indirect",
    ]
    private static let typeWords: [StaticString] = ["struct", "class", "enum", "extension", "protocol"]

    /// Takes the attributes and modifiers in front of a declaration.
    mutating func modifiers() -> Set<String> {
        var found: Set<String> = []
        while tokens.isAny(index, of: Self.modifierWords) || (sees("@") && tokens.isName(index + 1)) {
            _ = take("@")
            found.insert(tokens.text(index))
            index += 1
            if sees("("), tokens.touchesPrevious(index) { index = tokens.closing(index) + 1 }
        }
        return found
    }

    /// A property wrapper runs code at each read and write.
    static func hasWrapper(_ traits: Set<String>) -> Bool {
        traits.contains { $0.first?.isUppercase == true && $0 != "MainActor" }
    }

    /// Takes an import, a function or a type, if one comes next.
    mutating func takeDeclaration(in owner: String?, traits: Set<String>) throws -> Bool {
        if sees("import") || sees("typealias") {
            skipStatement()
        } else if sees("func"), sees("=", ahead: 1) {
            script.declaresEquality = true
            throw Unparsable()
        } else if take("func") || (owner != nil && sees("init")) {
            var function = try function()
            function.owner = owner
            function.isStatic = traits.contains("static")
            function.isMutating = traits.contains("mutating") || function.name == "init"
            add(function)
        } else if tokens.isAny(index, of: Self.typeWords) {
            try typeDeclaration()
        } else {
            return false
        }
        return true
    }

    /// The members of a type up to its closing brace, or with no owner those of a helper file.
    mutating func members(of owner: String?) {
        while !isAtEnd, !sees("}") {
            let start = index
            do {
                try nested { try $0.member(of: owner) }
            } catch {
                _ = giveUp(from: start)
            }
        }
    }

    mutating func add(_ function: Function) {
        script.functions.append(function)
        script.functions[script.functions.count - 1].isConditional = openSides > 0
    }

    /// Looks into the braces that come next.
    mutating func noteSetter(of name: String) {
        let hasSetter = (index..<tokens.closing(index)).contains { word in
            tokens.isAny(word, of: ["set", "didSet", "willSet"]) && tokens.isAny(word - 1, of: ["{", "}"])
        }
        if hasSetter { script.namesWithSetter.insert(name) }
    }

    private mutating func member(of owner: String?) throws {
        if sees("#") {
            if sees("if", ahead: 1) { openSides += 1 }
            if sees("endif", ahead: 1) { openSides -= 1 }
            return skipStatement()
        }
        let traits = modifiers()
        if try take(";") || takeDeclaration(in: owner, traits: traits) { return }
        if let owner, take("case") { return try cases(of: owner) }
        guard take("let") || take("var") else { throw Unparsable() }
        var property = Function(name: try name(), owner: owner, isStatic: traits.contains("static"), isProperty: true)
        property.result = take(":") ? type() : nil
        let isOptional = sees("?", ahead: -1)
        property.isStored = !sees("{")
        if take("=") {
            property.body = [.return(try expression())]
            guard seesEndOfStatement else { throw Unparsable() }
        } else if sees("{") {
            noteSetter(of: property.name)
            property.body = try block()
        } else {
            property.body = [.return(isOptional ? .constant(.nothing) : .unknown)]
        }
        if Self.hasWrapper(traits) {
            script.namesWithSetter.insert(property.name)
            property.body = [.return(.unknown)]
        }
        if traits.contains("lazy") { property.body = [.unread(["lazy"])] }
        add(property)
    }

    private mutating func cases(of owner: String) throws {
        repeat {
            let name = try name()
            if sees("(") { index = tokens.closing(index) + 1 }
            let rawValue = take("=") ? try expression() : nil
            script.cases[owner, default: []].append(Script.EnumCase(name: name, rawValue: rawValue))
        } while take(",")
    }

    private mutating func typeDeclaration() throws {
        let isExtension = sees("extension")
        let isProtocol = sees("protocol")
        let isClass = sees("class")
        index += 1
        let isList = sees("[") || tokens.isAny(index, of: ["Array", "Sequence", "Collection", "Set"])
        guard let written = type() else { throw Unparsable() }
        let name = isList ? Value.listType : written
        if isClass { script.classes.insert(name) }
        var supertypes: [String] = []
        while take(":") || take(",") { supertypes += type().map { [$0] } ?? [] }
        if !isExtension || script.supertypes[name] != nil { script.supertypes[name, default: []] += supertypes }
        while !isAtEnd, !sees("{") { index += 1 }
        if isProtocol {
            index = tokens.closing(index) + 1
            return
        }
        try expect("{")
        members(of: name)
        try expect("}")
    }

    mutating func function() throws -> Function {
        var function = Function(name: try name())
        while !isOnNewLine, !sees("(") { index += 1 }
        try expect("(")
        let start = index
        function.parameters = try items(until: ")") { try $0.parameter() }
        let defersArgument = (start..<index).contains { tokens.is($0, "autoclosure") }
        while !isAtEnd, !sees("{"), !sees("}") {
            index += 1
            if sees(">", ahead: -1), sees("-", ahead: -2) { function.result = type() }
        }
        function.body = try block()
        if defersArgument { function.body = [.unread(["autoclosure"])] }
        return function
    }

    private mutating func parameter() throws -> Function.Parameter {
        _ = modifiers()
        let label = try name()
        var parameter = Function.Parameter(label: label == "_" ? nil : label, name: sees(":") ? label : try name())
        try expect(":")
        _ = take("inout")
        let isList = sees("[") || tokens.isAny(index, of: ["Set", "Array"])
        parameter.type = type()
        parameter.isVariadic = sees(".", ahead: -1)
        parameter.isList = isList || parameter.isVariadic
        parameter.fallback = take("=") ? try expression() : nil
        return parameter
    }
}
