import Testing

@testable import TestHelpers

/// A dependency that some machine gets is declared. One that rests on code which we cannot follow is in doubt.
struct MachineConditionTests {
    /// Of a package in which A imports B, and `code` may add B to `uses`.
    func verdict(_ code: String) throws -> String {
        let manifest = """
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
