import HNCSwiftSource
import Testing

@testable import HNCEvaluator
@testable import TestHelpers

struct EvaluatorTests {
    func evaluator(_ source: String) -> Evaluator {
        SwiftTokens.of(source.bytes) { tokens in Evaluator(ScriptParser.parse(tokens)) }
    }

    /// The items of the global `x`, with `?` for what is unknown.
    func x(_ source: String) -> [String] {
        let evaluator = evaluator(source)
        return (evaluator.globals["x"] ?? .unknown).items.map { item in evaluator.description(of: item) ?? "?" }
    }

    @Test(arguments: [
        (#"let n = "a"; let x = "\(n)-" + n"#, ["a-a"]),
        (#"let x = ["a", "b"].map { $0 + "!" }"#, ["a!", "b!"]),
        (#"var x = ["a"]; for n in ["b", "c"] where n != "b" { x.append(n) }"#, ["a", "c"]),
        (#"func f(_ a: String, b: String = "2") -> String { a + b }; let x = f("1")"#, ["12"]),
        (#"enum E: String { case a, b = "B" }; let x = [E.a.rawValue, E.b.rawValue]"#, ["a", "B"]),
        (#"let n: String? = nil; let x = n ?? "d""#, ["d"]),
        (#"var x = ["a"]; if 1 == 2 { x += ["b"] } else { x += ["c"] }"#, ["a", "c"]),
    ])
    func worksOutWhatIsKnown(source: String, expected: [String]) {
        #expect(x(source) == expected)
    }

    @Test(arguments: [
        #"let x = Context.environment["CI"] == nil ? "a" : "b""#,
        #"var x = ["a"]; if isOnCI { x.append("b") }"#,
        "var x = [\"a\"]\n#if os(Linux)\nx += [\"b\"]\n#endif",
    ])
    func takesBothSidesOfWhatDependsOnTheMachine(source: String) {
        #expect(x(source) == ["a", "b"])
    }

    @Test func aTextWithAnUnknownPartIsUnknown() {
        #expect(x(#"let x = ["a", "b\(elsewhere)"]"#) == ["a", "?"])
    }

    @Test func endlessRecursionEndsAndIsOwnedUpTo() {
        #expect(evaluator("func f() -> String { f() }; let x = f()").hasLostTrack)
        #expect(!evaluator(#"func f() -> String { "a" }; let x = f()"#).hasLostTrack)
    }
}
