import Findings
import Testing

@testable import TestHelpers

struct RuleTests {
    func messages(_ files: [String: String], _ rule: String) throws -> [String] {
        try audit(files, config: "{rules: [{name: 'r', \(rule)}]}").findings.map(\.message)
    }

    @Test func aCycleComesWithItsPath() throws {
        let files = swiftModules(["A": "A B", "B": "C", "C": "A", "D": "A"])
        #expect(try messages(files, "kind: 'no-cycles'") == ["modules form a cycle: A → B → C → A"])
    }

    @Test func anIndirectOrExportedImportComesWithItsChain() throws {
        var files = swiftModules(["A": "B", "B": "C", "C": "UIKit"])
        let rule = "kind: 'forbid', from: 'A', to: 'UI*', reason: 'No screens'"
        #expect(try messages(files, rule) == [])
        #expect(
            try messages(files, rule + ", indirect: true") == [
                "A gets UIKit indirectly, which is forbidden: A → B → C → UIKit. No screens"
            ])
        files["Sources/B/More.swift"] = "@_exported public import UIKit"
        #expect(
            try messages(files, rule) == [
                "A gets UIKit through @_exported, which is forbidden: A → B → UIKit. No screens"
            ])
    }

    @Test func readsLiteralManifestsAndReportsUnownedFiles() throws {
        let manifest = """
            import PackageDescription
            let package = Package(name: "P", products: [.library(name: "Kit", targets: ["B", "C"])], targets: [
                .target(name: "A", dependencies: [.product(name: "Kit", package: "P"), .target(name: "my-e")], path: \
                "./Custom", exclude: ["Old"]),
                .target(name: "B"), .target(name: "C", dependencies: shared + ["B"]), .target(name: "my-e"), \
                .target(name: "Gone", path: "none")])
            """
        let report = try audit([
            "P/Package.swift": manifest, "P/Custom/a.swift": "import B\nimport my_e", "P/Custom/Old/o.swift": "",
            "P/Sources/B/b.swift": "import my_e",
            "P/Sources/C/c.swift": "import my_e", "P/Sources/my-e/e.swift": "", "P/.build/x.swift": "",
            "build/x.swift": "", "App/main.swift": "import A",
        ])
        #expect(
            report.findings.map(\.message) == [
                "B imports my_e, which P/Package.swift does not declare for it",
                "declared-imports cannot be judged: C imports my_e, and its dependencies could not all be read",
                "no module owns this file",
            ])
        #expect(
            report.summary
                == "Checked 7 files with 6 imports against 2 rules: 5 modules, 1 manifest, 1 file outside any package.")
    }

    @Test func conventionsTellModulesFromFoldersThatOnlyLookLikeThem() throws {
        let files = [
            "App/Features/Charts/c.swift": "", "App/Features/Feed/f.swift": "import Charts",
            "App/main.swift": "import User",
            "Features/User/Sources/User/u.swift": "", "Features/User/Tests/UserTests/t.swift": "import Data",
            "Data/d.swift": "",
        ]
        #expect(try audit(files, preset: .clean).errors == [])
    }

    @Test func aFileThatNoModuleOwnsIsStillHeldToTheAppsRules() throws {
        let files = [
            "Package.swift": "let package = Package(targets: [.target(name: \"Networking\")])",
            "Sources/Networking/n.swift": "",
            "iOS/a.swift": "import Networking",
        ]
        let rules = try audit(files, preset: .clean).findings.map(\.rule)
        #expect(rules.prefix(2) == ["app-avoids-networking", "modules.unowned"])
    }

    @Test(arguments: [("try! f()", 1), ("try !f()", 0), ("// try!", 0)])
    func aPostfixMarkMustTouchItsWord(source: String, count: Int) throws {
        #expect(try messages(["App/a.swift": source], "kind: 'forbid-code', code: 'try!'").count == count)
    }

    @Test func theConfigMayMapModules() throws {
        let report = try audit(
            ["x/a.swift": "import B", "y/b.swift": ""],
            config: "{modules: {A: 'x', B: 'y/**'}, rules: [{name: 'r', kind: 'allow', from: 'A', to: []}]}")
        #expect(report.errorMessages == ["A imports B, but may use no module"])
    }

    @Test(arguments: [
        "struct Box<Client> { let a: Client }", "let a: Other.Client", "struct A { enum Client {} }; let a: Client",
        "private struct Client {}; let a: Client", "let s = \"Client\"",
    ])
    func accusesNobodyWhereANameIsAmbiguous(model: String) throws {
        let rule = "kind: 'forbid', from: '**/Models/**', to: '**/Net/**'"
        let files = ["App/Net/C.swift": "class Client {}", "App/Models/M.swift": model]
        #expect(try audit(files, config: "{rules: [{name: 'r', \(rule)}]}").verdict == .passed)
        #expect(
            try messages(["App/Net/C.swift": "class Client {}", "App/Models/M.swift": "let a: [Client]"], rule).count
                == 1)
    }

    @Test func featureFoldersOfOneTargetAreIndependent() throws {
        let files = [
            "App/Features/A/a.swift": "struct A { let b: B; let c: C }", "App/Features/A/c.swift": "struct C {}",
            "App/Features/B/b.swift": "struct B {}",
        ]
        #expect(
            try messages(files, "kind: 'independent', from: '**/Features/*/**'") == [
                "A names B from App/Features/B/b.swift, but the two must stay independent"
            ])
    }

    @Test(arguments: [
        ("kind: 'forbid', from: 'Typo', to: 'A'", "matches no file"), ("kind: 'forbit'", "did you mean \"forbid\""),
        ("kind: 'no-cycles', to: 'A'", "takes no \"to\""),
    ])
    func aMistakenRuleIsAnError(rule: String, message: String) {
        #expect(refusal { try messages(swiftModules(["A": ""]), rule) }.contains(message))
    }
}
