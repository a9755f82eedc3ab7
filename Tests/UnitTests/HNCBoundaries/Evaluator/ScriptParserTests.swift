import Testing

@testable import HNCBoundaries
@testable import TestHelpers

struct ScriptParserTests {
    func parse(_ source: String, isHelper: Bool = false) -> Script {
        SwiftTokens.of(source.bytes) { tokens in ScriptParser.parse(tokens, isHelper: isHelper) }
    }

    /// The operators and calls of an expression, with their grouping shown.
    func shape(_ expression: Expression) -> String {
        switch expression {
        case .name(let name): name
        case .binary(let left, let sign, let right): "(\(shape(left)) \(sign) \(shape(right)))"
        case .member(let base, let name): (base.map(shape) ?? "") + "." + name
        case .call(let callee, let arguments, _):
            "\(shape(callee))<\(arguments.map { argument in argument.label ?? "_" }.joined(separator: " "))>"
        default: "…"
        }
    }

    @Test(arguments: [
        ("a + b == c && d", "(((a + b) == c) && d)"), ("a || b && c", "(a || (b && c))"),
        (".target(name: n, x)", ".target<name _>"), ("a\n    .map { $0 }", "a.map<_>"),
    ])
    func groupsAnExpression(source: String, expected: String) {
        guard case .declare(_, _, let value?, _)? = parse("let x = \(source)").statements.first else {
            _ = Issue.record("no declaration")
            return
        }
        #expect(shape(value) == expected)
    }

    @Test func readsDeclarations() {
        let script = parse(
            """
            enum Module: String, CaseIterable { case a, b = "B" }
            extension Target { static func feature(_ name: String, uses others: String...) -> Target { x } }
            """)
        #expect(script.supertypes["Module"] == ["String", "CaseIterable"])
        #expect(script.cases["Module"]?.map(\.name) == ["a", "b"])
        let function = script.functions.first
        #expect([function?.name, function?.owner, function?.result] == ["feature", "Target", "Target"])
        #expect(function?.parameters.map(\.label) == [nil, "uses"])
        #expect(function?.parameters.map(\.isVariadic) == [false, true])
    }

    @Test func keepsTheWordsOfWhatItCannotRead() {
        let script = parse("while more { targets.append(next) }\nlet x = 1")
        #expect(script.statements.count == 2)
        #expect(script.unreadNames == ["while", "more", "targets", "append", "next"])
    }

    @Test func aHelpersConstantIsAProperty() {
        #expect(parse(#"let name = "a""#, isHelper: true).functions.map(\.isProperty) == [true])
    }

    @Test func knowsWhereEachTextStands() {
        #expect(parse("let a = \"x\"\nlet b = [\"y\", \"x\"]").literalPositions["x"]?.map(\.line) == [1, 2])
    }
}
