import HNCSupport
import Testing

@testable import TestHelpers

/// What becomes of the rules of `boundaries init` as the tree and the config grow.
struct StarterRuleDecayTests {
    static let app = [
        "Package.swift":
            #"let package = Package(targets: [.target(name: "App", dependencies: ["Data"]), .target(name: "Data")])"#,
        "Sources/Data/Store.swift": "public struct Store {}",
        "Sources/App/Features/Cart/Cart.swift": "import Data\nstruct Cart { let shop: Shop; let item: Item }",
        "Sources/App/Features/Shop/Shop.swift": "struct Shop { let item: Item }",
        "Sources/App/Models/Item.swift": "struct Item {}",
    ]

    private func initialised(_ files: [String: String] = app) async throws -> Sandbox {
        let sandbox = try Sandbox(files)
        let result = await sandbox.shell("hncontract boundaries init && hncontract boundaries check")
        try #require(result.code == 0, "\(result)")
        return sandbox
    }

    private func findings(in sandbox: Sandbox) async throws -> [JSON] {
        let result = await sandbox.run("boundaries", "check", "--format", "json")
        return try JSON(parsing: result.output.utf8)["findings"]?.array?.filter { $0["severity"] == "error" } ?? []
    }

    private func detail(_ label: String, of finding: JSON?) throws -> String {
        try #require(finding?["details"]?.array?.first { $0["label"]?.string == label }?["text"]?.string)
    }

    private func insert(_ line: String, after mark: String, in sandbox: Sandbox) throws {
        try sandbox.write("hncontract.json", sandbox.read("hncontract.json").changingFirst(mark, to: mark + line))
    }

    @Test func aNewModuleFailsUntilItsLineIsAdded() async throws {
        let sandbox = try await initialised()
        try sandbox.write("Kit/Package.swift", #"let package = Package(targets: [.target(name: "Billing")])"#)
        try sandbox.write("Kit/Sources/Billing/a.swift", "import UIKit")
        let errors = try await findings(in: sandbox)
        #expect(errors.map { $0["rule"] } == ["modules.unruled"])
        #expect(await sandbox.run("boundaries", "check", "Kit/Sources/Billing/a.swift").code == 1)
        try insert(detail("config", of: errors.first), after: #""rules": ["#, in: sandbox)
        #expect(await sandbox.run("boundaries", "check").code == 0)
    }

    @Test func aNewFolderFailsUntilItsLineIsAdded() async throws {
        let sandbox = try await initialised()
        try sandbox.write("Sources/App/Features/Help/Views/Help.swift", "struct Help { let item: Item }")
        let line = try detail("config", of: await findings(in: sandbox).first)
        #expect(line == #""Sources/App/Features/Help": ["Models"],"#)
        try insert(line, after: #""uses": {"#, in: sandbox)
        #expect(await sandbox.run("boundaries", "check").code == 0)
    }

    @Test(arguments: [
        "mv Sources/App/Models Sources/App/Entities", "mv Sources/App/Features Sources/App/Scenes",
        "mv Sources/Data Sources/Disk; sed -i s/Data/Disk/g Package.swift Sources/App/Features/Cart/Cart.swift",
        "rm -r Sources/App/Features/Cart",
    ])
    func aRenamedOrDeletedPartFailsUntilTheRulesAreWrittenAfresh(change: String) async throws {
        let sandbox = try await initialised()
        let result = await sandbox.shell("\(change); hncontract boundaries check")
        #expect(result.code == 1 && result.output.contains("delete"), "\(result)")
        #expect(await sandbox.shell("hncontract boundaries init --replace && hncontract boundaries check").code == 0)
    }

    @Test(arguments: [
        (
            "Features/Shop/More.swift", "let cart: Cart",
            "Shop names Cart from Cart, which is not on its list, and that makes a cycle: Shop → Cart → Shop"
        ),
        (
            "Models/More.swift", "let shop: Shop",
            "Models names Shop from Shop, which is not on its list, and that makes a cycle: Models → Shop → Models"
        ),
        ("main.swift", "let cart: Cart", "App names Cart from Cart, which is not on its list"),
        ("Features/Cart/Views/Row.swift", "struct Row { let item: Item; let cart: Cart }", nil),
        ("Helpers.swift", "let limit = 1", nil),
    ])
    func aFolderUsesOnlyWhatItDid(path: String, source: String, message: String?) async throws {
        let sandbox = try await initialised()
        try sandbox.write("Sources/App/\(path)", source)
        #expect(try await findings(in: sandbox).map { $0["message"]?.string } == (message == nil ? [] : [message]))
    }

    @Test func layersThatAreAddedChangeNothingForTheStarterRules() async throws {
        let sandbox = try await initialised(Self.app + ["Sources/App/Data/Cache.swift": "import Nuke\nlet item: Item"])
        let layers =
            #""layers": [{"name": "App", "files": "**/Features"}, {"name": "Data", "files": "Sources/App/Data"}, {"name": "Models", "files": "**/Models"}],"#
        try insert(layers, after: #""boundaries": {"#, in: sandbox)
        #expect(await sandbox.run("boundaries", "check").code == 0)
        try sandbox.write("Sources/App/Models/More.swift", "import UIKit")
        #expect(try await findings(in: sandbox).map { $0["rule"] } == ["App-imports"])
    }

    @Test func aPresetJoinsTheRulesAndTheBaseline() async throws {
        let sandbox = try await initialised(
            Self.app + [
                "Sources/Data/a.swift": "import App", "Kit/Sources/Domain/a.swift": "import UIKit",
                "Kit/Package.swift": #"let package = Package(targets: [.target(name: "Domain")])"#,
            ])
        let added = await sandbox.shell("hncontract boundaries init --preset clean && hncontract boundaries check")
        #expect(added.code == 0 && added.output.contains("added the preset's"), "\(added)")
        try sandbox.write("Kit/Sources/Domain/b.swift", "import SwiftUI")
        #expect(try await findings(in: sandbox).map { $0["rules"] } == [["domain-has-no-ui", "Domain-imports"]])

        let refused = await sandbox.run("boundaries", "init", "--preset", "layered")
        #expect(refused.code == 2 && refused.errors.contains("init --replace --preset layered"), "\(refused)")
        #expect(await sandbox.run("boundaries", "init", "--replace", "--preset", "layered").code == 0)
        #expect(try JSON(file: sandbox["hncontract.json"])["boundaries"]?["preset"] == "layered")
    }

    @Test func oneBadImportIsOneFindingThatListsItsRules() async throws {
        let sandbox = try await initialised()
        try sandbox.write("Sources/Data/Bad.swift", "import App")
        let result = await sandbox.run("boundaries", "check")
        let errors = result.output.lines.filter { $0.contains(": error: ") }
        #expect(errors.count == 1 && errors[0].hasSuffix("[Data-imports, declared-imports, no-cycles]"), "\(result)")
        #expect(result.output.contains("3 failed"))
    }

    @Test func aBaselineOfOldCyclesHidesNoNewOne() async throws {
        let sandbox = try Sandbox(
            Self.app + [
                "hncontract.json": #"{"boundaries": {"rules": [{"name": "r", "kind": "no-cycles", "from": "App"}]}}"#,
                "Sources/App/Models/Old.swift": "let cart: Cart",
            ])
        #expect(await sandbox.shell("hncontract boundaries baseline && hncontract boundaries check").code == 0)
        try sandbox.write("Sources/App/Models/A.swift", "let other: Cart")
        #expect(await sandbox.run("boundaries", "check").code == 0)
        try sandbox.write("Sources/App/Features/Shop/New.swift", "let cart: Cart")
        #expect(try await findings(in: sandbox).map { $0["file"] } == ["Sources/App/Features/Shop/New.swift"])
    }

    @Test func whyAndTheGraphShowFolders() async throws {
        let sandbox = try Sandbox(
            Self.app + [
                "Sources/App/Features/Cart/Cart.swift": "import Data\nlet a = name.slug",
                "Sources/App/Features/Shop/Slug.swift": "extension String { var slug: String { self } }",
            ])
        #expect(
            await sandbox.run("boundaries", "why", "Features/Cart", "Models").output.lines == [
                "Features/Cart → Shop → Models",
                "Sources/App/Features/Cart/Cart.swift:2: Features/Cart uses String.slug from Shop",
                "Sources/App/Features/Shop/Shop.swift:1: Shop names Item from Models",
            ])
        #expect(await sandbox.run("boundaries", "why", "Models", "Cart").code == 1)
        func drawn(_ options: String) async -> String {
            await sandbox.shell("hncontract boundaries graph \(options)").output.lines.dropFirst().map(\.trimmed)
                .joined(separator: " ")
        }
        #expect(await drawn("") == #"m0["Cart"] m1["Shop"] m2["Models"] m3["Data"] m0 --> m1 m0 --> m3 m1 --> m2"#)
        #expect(await drawn("--modules") == #"m0["App"] m1["Data"] m0 --> m1"#)
        #expect(await drawn("--inside App") == #"m0["Cart"] m1["Shop"] m2["Models"] m0 --> m1 m1 --> m2"#)
        #expect(await drawn("--around Models") == #"m0["Shop"] m1["Models"] m0 --> m1"#)
    }

    @Test func replacingKeepsTheFoldersAndCommentsThatTheUserAdded() async throws {
        let sandbox = try await initialised(Self.app + ["Sources/App/Models/Wire/Row.swift": "let item: Item"])
        try insert(#""Sources/App/Models/Wire": ["*"],"#, after: #""uses": {"#, in: sandbox)
        try insert(" /* ask first */", after: #""name": "Data-imports","#, in: sandbox)
        #expect(await sandbox.run("boundaries", "init", "--replace").output.contains("edited them: Data-imports."))
        let config = try sandbox.read("hncontract.json")
        #expect(
            config.contains(#""Sources/App/Models/Wire": ["*"]"#) && config.contains("/* ask first */"), "\(config)")
    }

    @Test(arguments: ["broken(", "package.targets[0].dependencies.removeLast()"])
    func replacingDropsNoRuleWhileAManifestIsUnread(line: String) async throws {
        let sandbox = try await initialised()
        let manifest = try sandbox.read("Package.swift")
        try sandbox.write("Package.swift", manifest + "\n" + line)
        _ = await sandbox.run("boundaries", "init", "--replace")
        try sandbox.write("Package.swift", manifest.changingFirst(#"["Data"]"#, to: "[]"))
        #expect(try await findings(in: sandbox).map { $0["rule"] } == ["declared-imports"])
    }
}
