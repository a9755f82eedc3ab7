import Findings
import Testing

@testable import TestHelpers

/// The rules that hold imports to a manifest's lists.
struct ManifestRuleTests {
    private func report(targets: String, _ imports: [String: String], _ rule: String) throws -> Report {
        let manifest = "let package = Package(name: \"P\", targets: [\(targets)])"
        return try audit(swiftModules(imports) + ["Package.swift": manifest], config: "{rules: [{name: 'r', \(rule)}]}")
    }

    @Test(arguments: [("", ["B", "C"]), (", ignore: 'C*'", ["B"])])
    func aDependencyThatIsNeverImportedMayBeIgnored(ignore: String, unused: [String]) throws {
        let targets = #".target(name: "A", dependencies: ["B", "C"]), .target(name: "B"), .target(name: "C")"#
        let report = try report(targets: targets, ["A": "", "B": "", "C": ""], "kind: 'unused-dependencies'" + ignore)
        #expect(report.errorMessages == unused.map { name in "A depends on \(name), and never imports it" })
    }

    @Test(arguments: ["executableTarget", "macro"])
    func whatIsDependedOnToBeRunNeedsNoImport(kind: String) throws {
        let targets = #".target(name: "A", dependencies: ["B"]), .\#(kind)(name: "B")"#
        #expect(try report(targets: targets, ["A": "", "B": ""], "kind: 'unused-dependencies'").verdict.exitCode == 0)
    }

    @Test func aPackageFromOutsideIsNeverCalledUnused() throws {
        let targets = #".target(name: "A", dependencies: [.product(name: "Sprocket", package: "sprocket")])"#
        #expect(try report(targets: targets, ["A": ""], "kind: 'unused-dependencies'").verdict.exitCode == 0)
    }

    @Test func aListThatCouldNotBeReadIsNoPass() throws {
        let targets = #".target(name: "A", dependencies: elsewhere)"#
        let report = try report(targets: targets, ["A": ""], "kind: 'unused-dependencies'")
        #expect(report.verdict.exitCode == 3)
        #expect(report.findings.contains { finding in finding.message.contains("dependencies of A could not all be") })
    }

    @Test(arguments: [("", [Finding.Severity.warning]), (", includeTests: true", [.error, .error])])
    func aTestTargetsUndeclaredImportWarnsOnceUnlessTestsAreIncluded(key: String, found: [Finding.Severity]) throws {
        let imports = ["A": "", "Tests/ATests/One.swift": "A", "Tests/ATests/Two.swift": "A"]
        let targets = #".target(name: "A"), .testTarget(name: "ATests")"#
        let report = try report(targets: targets, imports, "kind: 'declared-imports'" + key)
        #expect(report.findings.map(\.severity) == found)
    }

    @Test(arguments: [
        (
            #".target(name: "B", dependencies: [.product(name: "Wire", package: "wire")])"#,
            #".product(name: "Wire", package: "wire")"#
        ),
        (#".target(name: "B", dependencies: ["Wire"])"#, #""Wire""#),
        (#".target(name: "B"), .binaryTarget(name: "Wire", path: "Wire.xcframework")"#, #""Wire""#),
        (#".target(name: "B"), .systemLibrary(name: "Wire")"#, #".target(name: "Wire")"#),
        (
            #".target(name: "B", dependencies: [.product(name: "Net", package: "n", moduleAliases: ["Net": "Wire"])])"#,
            #".product(name: "Net", package: "n", moduleAliases: ["Net": "Wire"])"#
        ),
    ])
    func aModuleWithoutSourceHereMustBeDeclaredToo(others: String, entry: String) throws {
        func errors(declaring entry: String) throws -> [String] {
            let targets = #".target(name: "A", dependencies: ["B", \#(entry)]), "# + others
            return try report(targets: targets, ["A": "B Wire", "B": ""], "kind: 'declared-imports'").errorMessages
        }
        #expect(try errors(declaring: "") == ["A imports Wire, which Package.swift does not declare for it"])
        #expect(try errors(declaring: entry) == [])
    }

    @Test func aSystemLibraryGoesByItsModuleMap() throws {
        let manifest = """
            let package = Package(targets: [.systemLibrary(name: "CZip", path: "zip"), .target(name: "A"),
                .target(name: "B", dependencies: ["CZip"])])
            """
        let files = swiftModules(["A": "Zip", "B": "Zip"])
        let report = try audit(files + ["Package.swift": manifest, "zip/module.modulemap": "module Zip [system] {}"])
        #expect(report.errorMessages == ["A imports Zip, which Package.swift does not declare for it"])
    }

    @Test(arguments: [("Charts", []), ("Unheard", []), ("GRDB", [Finding.Severity.warning])])
    func whatMayComeFromElsewhereIsNoError(module: String, found: [Finding.Severity]) throws {
        let targets = """
            .target(name: "A", dependencies: [.product(name: "GRDB-dynamic", package: "GRDB.swift")]),
            .target(name: "B", dependencies: ["Charts", .product(name: "GRDB", package: "GRDB.swift")])
            """
        let report = try report(targets: targets, ["A": module, "B": ""], "kind: 'declared-imports'")
        #expect(report.findings.map(\.severity) == found)
    }

    @Test(arguments: ["declared-imports", "unused-dependencies"], [("Copy", Verdict.passed), ("Tools", .failed)])
    func anAliasedImportIsOfTheModuleBehindIt(kind: String, declaring: (name: String, verdict: Verdict)) throws {
        let targets = """
            .target(name: "Tools"), .target(name: "Copy"), .target(name: "A", dependencies: ["\(declaring.name)"],
                swiftSettings: [.unsafeFlags(["-module-alias", "Tools=Copy"])])
            """
        let report = try report(targets: targets, ["A": "Tools", "Tools": "", "Copy": ""], "kind: '\(kind)'")
        #expect(report.verdict == declaring.verdict)
    }
}
