import Testing

@testable import HNCBoundaries
@testable import TestHelpers

struct EvaluatorTests {
    func evaluator(_ source: String) -> Evaluator {
        SwiftTokens.of(source.bytes) { tokens in Evaluator(ScriptParser.parse(tokens), isPackage: true) }
    }

    /// The items of the global `x`, with `?` for what is unknown.
    func x(_ source: String) -> [String] {
        let evaluator = evaluator(source)
        return (evaluator.globals["x"] ?? .unknown).leaves.map { item in evaluator.description(of: item) ?? "?" }
    }

    @Test(arguments: [
        (#"let n = "a"; let x = "\(n)-" + n"#, ["a-a"]),
        (#"let x = ["a", "b"].map { $0 + "!" }"#, ["a!", "b!"]),
        (#"var x = ["a"]; for n in ["b", "c"] where n != "b" { x.append(n) }"#, ["a", "c"]),
        (#"func f(_ a: String, b: String = "2") -> String { a + b }; let x = f("1")"#, ["12"]),
        (#"enum E: String { case a, b = "B" }; let x = [E.a.rawValue, E.b.rawValue]"#, ["a", "B"]),
        (#"let a = "1", b = "2"; let x = [a, b].map(String.init(describing:))"#, ["1", "2"]),
        ("var x = [\"a\"]\n#if false\nx = []\n#elseif true\nx += [\"b\"]\n#else\nx = []\n#endif", ["a", "b"]),
        (
            #"extension String { enum A { static let n = "a" }; enum B { static let n = "b" } }; let x: String = .B.n"#,
            ["b"]
        ),
        (#"let n: String? = nil; let x = n ?? "d""#, ["d"]),
        (#"var x = ["a"]; if 1 == 2 { x += ["b"] } else { x += ["c"] }"#, ["a", "c"]),
    ])
    func worksOutWhatIsKnown(source: String, expected: [String]) {
        #expect(x(source) == expected)
    }

    @Test(arguments: [
        #"let x = Context.environment["CI"] == nil ? "a" : "b""#,
        #"var x = ["a"]; if getenv("CI") != nil { x.append("b") }"#,
        #"var x = ["a"]; func f() { guard Context.environment.isEmpty else { return }; x = ["b"] }; f()"#,
        "var x = [\"a\"]\n#if os(Linux)\nx += [\"b\"]\n#endif",
    ])
    func takesBothSidesOfWhatDependsOnTheMachine(source: String) {
        #expect(x(source) == ["a", "b"])
    }

    @Test func aTextWithAnUnknownPartIsUnknown() {
        #expect(x(#"let x = ["a", "b\(elsewhere)"]"#) == ["a", "?"])
    }

    @Test(arguments: [
        #"var x = ["a"]; x.removeLast()"#, #"var x = ["a"]; let last = x.popLast()"#,
        #"var x = ["a"]; if x.count > 1 { x.append("b") }"#, #"var x = ["a"]; var y = x; swap(&x, &y)"#,
        #"var x = ["a"]; while more { x.append("b") }"#, #"var x = ["a"]; x[x.startIndex] = "b""#,
        #"var x = ["a"]; (1...2).forEach { _ in x = [] }"#, #"let x = ["a", "b"].last { $0 == "a" }"#,
        #"let x = (1 as? String) == nil ? "a" : "b""#, #"struct S { @Fixed var n = "a" }; let x = S().n"#,
        #"enum E { case a, b; static func == (l: E, r: E) -> Bool { true } }; let x = E.a == .b ? "a" : "b""#,
        #"let x = String(repeating: "a", count: 2)"#, #"let x = "a" <> "b""#,
        #"let t = Target.target(name: "a"); [t].randomElement()!.name = "b"; let x = t.name"#,
    ])
    func whatIsNotModelledMakesUnknownAllThatItCouldTouch(source: String) {
        #expect(x(source).contains("?"))
    }

    @Test(arguments: [
        #"var x = ["a"]; do { defer { x = [] }; x = ["b"] }"#, #"var x = ["a"] { didSet { x = [] } }; x = ["b"]"#,
    ])
    func codeThatRunsAtAnotherTimeLeavesNothingTrusted(source: String) {
        #expect(evaluator(source).failure != nil)
    }

    @Test func whatItCouldNotTouchStaysKnown() {
        #expect(x(#"var x = ["a"]; var y = x; y.shuffle(); print(x.enumerated()); while more { y = [] }"#) == ["a"])
    }

    @Test(arguments: [
        ("func f() -> String { f() }; let x = f()", "limit of 120"),
        (#"var s = "a""# + String(repeating: "; s += s", count: 40), "limit of 10000 bytes"),
        (#"var l = ["a"]"# + String(repeating: "; l = l + l", count: 40), "limit of 20000 items"),
        (#"var l: [Any] = []"# + String(repeating: "; l = [l, l]", count: 40), "limit of 20000 items"),
        (
            #"var l = ["a"]"# + String(repeating: "; l += l", count: 12) + #"; let x = l.joined(separator: "long")"#,
            "limit of 10000 bytes"
        ),
    ])
    func aLimitIsNamed(source: String, limit: String) {
        #expect(evaluator(source).failure?.contains(limit) == true)
    }
}
