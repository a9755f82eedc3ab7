import Testing

@testable import TestHelpers

/// A dependency that some machine gets is declared. One that rests on code which we cannot follow is in doubt.
struct MachineConditionTests {
    /// Of a package in which A imports B, and `code` may add B to `uses`.
    func verdict(_ code: String) throws -> String {
        let manifest = """
            // swift-tools-version: 5.9
            import Foundation
            let isCI = ProcessInfo.processInfo.environment["CI"] != nil
            var uses: [Target.Dependency] = []
            \(code)
            let package = Package(targets: [.target(name: "A", dependencies: uses), .target(name: "B")])
            """
        return "\(try audit(swiftModules(["A": "B", "B": ""]) + ["Package.swift": manifest]).verdict)"
    }

    @Test(arguments: [
        #"if isCI { uses.append("B") }"#, #"uses = isCI ? [] : ["B"]"#,
        #"uses = ["B"]; if Int(Context.environment["LEVEL"] ?? "0") == 1 { uses = [] }"#,
        #"if FileManager.default.fileExists(atPath: URL(fileURLWithPath: #filePath).path) { uses = ["B"] }"#,
        #"uses = [isCI ? "B" : nil].compactMap { $0 }"#,
        #"switch Context.environment["MODE"] { case "full": uses += ["B"]; default: break }"#,
        "#if os(Linux)\nfunc more() -> [Target.Dependency] { [] }\n#else\nfunc more() -> [Target.Dependency] { [\"B\"] }\n#endif\nuses = more()",
        #"for name in ["B"] { if isCI { continue }; uses.append(.target(name: name)) }"#,
    ])
    func whatSomeMachineGetsIsDeclared(code: String) throws {
        #expect(try verdict(code) == "passed")
    }

    @Test(arguments: [
        #"if isCI, false { uses.append("B") }"#, #"let mode = isCI ? "x" : "y"; if mode == "z" { uses = ["B"] }"#,
        #"if isCI { uses = ["B"] }; uses = []"#, #"func f() { if isCI { return } else { return }; uses = ["B"] }; f()"#,
    ])
    func whatNoMachineGetsIsNot(code: String) throws {
        #expect(try verdict(code) == "failed")
    }

    @Test(arguments: [
        #"if "abc".count > 2 { uses.append("B") }"#, #"if isCI && Bool.random() { uses = ["B"] }"#,
        #"uses = Context.environment["USES"]!.split(separator: ",").map { .target(name: String($0)) }"#,
    ])
    func whatCannotBeWorkedOutIsInDoubt(code: String) throws {
        #expect(try verdict(code) == "inconclusive")
    }

    @Test(arguments: [
        ("swift(>=5.9)", "failed"), ("compiler(>=5.5)", "failed"), ("swift(<6)", "failed"), ("true", "failed"),
        ("!swift(>=6.0)", "failed"), ("os(Linux) ||\n(swift(>=5) && !false)", "failed"), ("swift(>=6)", "passed"),
        ("swift(<5.9)", "passed"), ("swift(>=5.10)", "passed"), ("compiler(>=6)", "passed"),
        ("swift(>=5) && os(Linux)", "passed"),
    ])
    func aSideThatTheToolsVersionRulesOutDeclaresNothing(condition: String, expected: String) throws {
        #expect(try verdict("#if \(condition)\nuses = []\n#else\nuses = [\"B\"]\n#endif") == expected)
    }

    @Test(arguments: [
        ("#if swift(<5)\nuses = [\"B\"]\n#elseif os(Linux)\nuses = []\n#endif", "failed"),
        ("#if swift(<5)\nuses = []\n#elseif os(Linux)\nuses = [\"B\"]\n#endif", "passed"),
        ("#if os(Linux)\nuses = []\n#elseif swift(>=5)\nuses = []\n#else\nuses = [\"B\"]\n#endif", "failed"),
        ("#if swift(<5)\n#if os(Linux)\nuses = [\"B\"]\n#else\nuses = [\"B\"]\n#endif\n#endif", "failed"),
        (
            "enum K {\n#if swift(<5)\nstatic let all = [\"B\"]\n#else\nstatic let all: [String] = []\n#endif\n}\n"
                + "uses = K.all.map { .target(name: $0) }", "failed"
        ),
    ])
    func theOtherSidesStayAsTheyAre(code: String, expected: String) throws {
        #expect(try verdict(code) == expected)
    }

    @Test(arguments: [
        #"func add() -> Bool { uses.append("B"); return true }; func never(_ x: @autoclosure () -> Bool) {}; never(add())"#,
        #"func add() -> Bool { uses.append("B"); return true }; func f() { lazy var unused = add() }; f()"#,
        #"let unused = [1].lazy.map { _ in uses.append("B") }"#,
        #"var names = ["B"]; func f() { lazy var all = names; names = []; uses = all.map { .target(name: $0) } }; f()"#,
        #"var names = ["B"]; class K { lazy var all = names }; let k = K(); _ = k.all; names = []; uses = k.all.map { .target(name: $0) }"#,
    ])
    func codeThatRunsLaterThanItStandsIsUnread(code: String) throws {
        #expect(try verdict(code) == "inconclusive")
    }

    @Test func aProductWhoseTargetsAreUnknownMayHoldTheModule() throws {
        let files = [
            "Kit/Package.swift":
                #"let package = Package(products: [.library(name: "All", targets: names())], targets: [.target(name: "B")])"#,
            "App/Package.swift":
                #"let package = Package(targets: [.target(name: "A", dependencies: [.product(name: "All", package: "Kit")])])"#,
            "Kit/Sources/B/b.swift": "", "App/Sources/A/a.swift": "import B",
        ]
        #expect(try audit(files).verdict == .inconclusive)
    }
}
