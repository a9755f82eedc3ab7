import HNCSupport
import Testing

@testable import HNCBoundaries
@testable import TestHelpers

struct StarterRulesTests {
    func starter(_ files: [String: String]) throws -> StarterRules {
        let sandbox = try Sandbox(files)
        return try withExtendedLifetime(sandbox) {
            try StarterRules(Audit(Architecture(nil, folder: sandbox.path), root: sandbox.path))
        }
    }

    /// What each module may import.
    func lists(_ files: [String: String]) throws -> [String: [String]] {
        let rules = try starter(files).rules.map { try JSON(parsing: $0.text.utf8) }.filter { $0["kind"] == "allow" }
        return Dictionary(
            uniqueKeysWithValues: rules.map { ($0["from"]?.string ?? "", $0["to"]?.array?.compactMap(\.string) ?? []) })
    }

    @Test func theSystemIsLeftOffEachList() throws {
        let files = swiftModules(["App": "Foundation os Core SwiftUI Nuke", "Core": "CoreData"])
        #expect(try lists(files) == ["App": ["Core", "Nuke", "SwiftUI"], "Core": []])
    }

    @Test func whatArrivesThroughAnExportIsListed() throws {
        let files =
            swiftModules(["App": "Core", "Base": ""]) + [
                "Sources/Core/a.swift": "@_exported import Base\n@_exported import Nuke\nimport Sentry"
            ]
        #expect(try lists(files)["App"] == ["Base", "Core", "Nuke"])
    }

    @Test func aTestTargetGetsNoRule() throws {
        #expect(try Set(lists(swiftModules(["Core": "", "Tests/CoreTests/a.swift": "Core"])).keys) == ["Core"])
    }

    @Test func aGeneralRuleThatWouldCompareNothingIsNotWritten() throws {
        #expect(try starter(swiftModules(["Core": "UIKit"])).rules.map(\.name) == ["Core-imports"])
    }

    @Test func aRuleThatCannotBeJudgedIsLeftOutAndNamed() throws {
        let manifest =
            #"let package = Package(targets: [.target(name: "A", dependencies: load()), .target(name: "B")])"#
        let rules = try starter(swiftModules(["A": "B", "B": ""]) + ["Package.swift": manifest])
        #expect(!rules.rules.map(\.name).contains("declared-imports"))
        #expect(rules.leftOut.contains("declared-imports, since Package.swift could not be read whole"))
    }

    @Test func filesOfNoModuleAreNamed() throws {
        let rules = try starter(SourceKindTests.tree + emptyFiles("Scripts/a.swift", "Scripts/b.swift"))
        #expect(rules.leftOut.last == "2 files of no module, such as Scripts/a.swift")
    }

    @Test(arguments: [
        ("{name: 'A-imports', kind: 'allow', from: 'A', to: []}", true),
        ("{name: 'no-cycles', kind: 'no-cycles'}", true),
        ("{name: 'A-imports', kind: 'allow', from: 'B', to: []}", false),
        ("{name: 'A-imports', kind: 'allow', from: 'A', to: [], reason: 'Ours'}", false),
        ("{name: 'no-cycles', kind: 'no-cycles', severity: 'warning'}", false),
        ("{name: 'unused-dependencies', kind: 'unused-dependencies'}", false),
    ])
    func onlyAnUneditedRuleIsTakenForOurs(rule: String, isOurs: Bool) throws {
        #expect(StarterRules.wrote(try JSON(parsing: rule.utf8)) == isOurs)
    }
}
