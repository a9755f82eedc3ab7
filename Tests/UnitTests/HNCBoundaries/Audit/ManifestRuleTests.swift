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
}
