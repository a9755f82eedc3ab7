import HNCSupport
import Testing

@testable import TestHelpers

struct BoundariesInitTests {
    static let package = [
        "Package.swift": """
        let package = Package(targets: [
            .target(name: "Domain"), .target(name: "Bridge"), .target(name: "Feed", dependencies: ["Domain", "Bridge"])])
        """,
        "Sources/Domain/d.swift": "import Foundation", "Sources/Bridge/b.m": "@import Foundation;",
        "Sources/Feed/f.swift": "import Bridge\nimport Domain\nimport SwiftSoup\nimport SwiftUI",
    ]
    static let tuist = [
        "Tuist.swift": "import ProjectDescription",
        "Projects/Chat/Project.swift": project("Chat"), "Projects/Chat/Code/c.swift": "import Core",
        "Projects/Core/Project.swift": project("Core"), "Projects/Core/Code/c.swift": "",
    ]
    static let xcode = [
        "App.xcodeproj/project.pbxproj": """
        { rootObject = P; objects = {
            P = { mainGroup = MAIN; targets = (APP, KIT); };
            MAIN = { children = (A, K); }; A = { path = App/Screens; }; K = { path = App/Kit; };
            APP = { isa = PBXNativeTarget; name = App; fileSystemSynchronizedGroups = (A); productType = application; };
            KIT = { isa = PBXNativeTarget; name = Core; fileSystemSynchronizedGroups = (K); productType = framework; };
        }; }
        """,
        "App/Screens/s.swift": "import Core", "App/Kit/k.swift": "",
    ]

    static func project(_ name: String) -> String {
        #"import ProjectDescription; let project = Project(name: "\#(name)", targets: [.target(name: "\#(name)", sources: "Code/**")])"#
    }

    /// As 8302b5f and ce2abb9 wrote it.
    static func earlierConfig(_ lists: KeyValuePairs<String, String>) -> String {
        let rules = lists.map { module, list in
            #"      { "name": "\#(module)-imports", "kind": "allow", "from": "\#(module)", "to": [\#(list)] },"# + "\n"
        }
        return "{\n  \"version\": 1,\n  \"boundaries\": {\n    \"rules\": [\n\(rules.joined())"
            + "      { \"name\": \"no-cycles\", \"kind\": \"no-cycles\" }\n    ]\n  }\n}\n"
    }

    @Test(arguments: [
        ("Sources/Domain/d.swift", "import SwiftSoup", 1), ("Sources/Domain/d.swift", "import SwiftUI", 1),
        ("Sources/Domain/d.swift", "import Bridge", 1), ("Sources/Bridge/b.m", "@import UIKit;", 1),
        ("Sources/Domain/d.swift", "import CryptoKit\nimport os.log", 0),
        ("Sources/Feed/g.swift", "import SwiftSoup", 0),
    ])
    func aModuleTakesUpNothingNewButTheSystem(path: String, source: String, code: Int32) async throws {
        let sandbox = try Sandbox(Self.package)
        #expect(await sandbox.run("boundaries", "init").output.contains("These rules leave out: tests; system"))
        try sandbox.write(path, source)
        #expect(await sandbox.run("boundaries", "check").code == code)
    }

    @Test(arguments: ["init", "boundaries init"])
    func aGeneralRuleThatFailsTodayIsKeptWithABaseline(command: String) async throws {
        let sandbox = try Sandbox(Self.package + ["Sources/Domain/d.swift": "import Bridge"])
        #expect(await sandbox.shell("hncontract \(command) && hncontract boundaries check").code == 0)
        try sandbox.write("Sources/Domain/e.swift", "import Bridge")
        #expect(await sandbox.run("boundaries", "check").output.contains("does not declare for it [declared-imports]"))
    }

    @Test func itAddsToASectionWithoutRules() async throws {
        let config = "{ // mine {\n  \"boundaries\": { \"exclude\": [\"Sources/Feed\"] } }"
        let sandbox = try Sandbox(Self.package + ["hncontract.json": config])
        #expect(await sandbox.shell("hncontract boundaries init && hncontract boundaries check").code == 0)
        let written = try sandbox.read("hncontract.json")
        #expect(
            written.contains("// mine {") && written.contains("Domain-imports") && !written.contains("Feed-imports"))
    }

    @Test func replacingKeepsAllThatTheUserWrote() async throws {
        let own = #"{ "to": [], "name": "Domain-imports", "kind": "allow", "from": "Domain", "reason": "Pure" }"#
        let config = try Self.earlierConfig(["Feed": ""]).changingFirst(
            #"{ "name": "no-cycles""#, to: own + #", { "name": "no-cycles""#)
        let sandbox = try Sandbox(Self.package + ["hncontract.json": "\u{FEFF}" + config.replacing("\n", with: "\r\n")])
        #expect(await sandbox.run("boundaries", "init", "--replace").output.contains("edited them: Domain-imports."))
        let bytes = try Files.read(sandbox["hncontract.json"])
        #expect(bytes.starts(with: "\u{FEFF}{\r\n".utf8) && bytes.count { $0 == 13 } == bytes.count { $0 == 10 })
        #expect(try sandbox.read("hncontract.json").contains(own))
        #expect(try JSON(parsing: bytes.dropFirst(3), strict: true)["boundaries"]?["rules"]?.array?.count == 5)
    }

    @Test func itMapsTheModulesOfABuildSystemThatIsNotRead() async throws {
        let sandbox = try Sandbox([
            "a/BUILD": #"swift_library(name = "API")"#, "a/a.swift": "import Models",
            "m/BUILD": #"swift_library(name = "Models")"#, "m/m.swift": "",
        ])
        #expect(await sandbox.run("boundaries", "init").output.contains("They are a guess"))
        #expect(await sandbox.run("boundaries", "check").code == 0)
        try sandbox.write("m/m.swift", "import API")
        #expect(await sandbox.run("boundaries", "check").output.contains("form a cycle: API → Models → API"))
    }

    @Test(arguments: [
        (tuist, earlierConfig(["Projects": ""]), "Projects/Core/Code/c.swift", "import Chat"),
        (xcode, earlierConfig(["App": ""]), "App/Kit/k.swift", "import UIKit"),
        (package, earlierConfig(["Domain": "", "Feed": #""Domain""#]), "Sources/Domain/d.swift", "import Bridge"),
    ])
    func rulesOfAnEarlierInitOpenAndCanBeReplaced(tree: [String: String], config: String, path: String, source: String)
        async throws
    {
        let own = #"{ "name": "mine", "kind": "forbid", "to": "CoreData" }, { "name": "no-cycles""#
        let sandbox = try Sandbox(tree + ["hncontract.json": config.changingFirst(#"{ "name": "no-cycles""#, to: own)])
        let upgraded = await sandbox.run("boundaries", "check")
        #expect(upgraded.code != 2, "\(upgraded)")
        #expect(await sandbox.run("boundaries", "init", "--replace").code == 0)
        let replaced = await sandbox.run("boundaries", "check")
        #expect(replaced.code == 0 && !replaced.output.contains("warning"), "\(replaced)")
        #expect(try sandbox.read("hncontract.json").contains(#""mine""#))
        try sandbox.write(path, source)
        #expect(await sandbox.run("boundaries", "check").code == 1)
    }

    @Test func aFolderThatATargetLinksToIsItsSourceToo() async throws {
        let sandbox = try Sandbox(Self.package + ["Shared/shared.swift": "import Feed"])
        _ = await sandbox.shell("ln -s ../../Shared Sources/Domain/Shared; ln -s .. Sources/Domain/Loop")
        let result = await sandbox.run("boundaries", "check")
        #expect(result.code == 1 && result.output.contains("Sources/Domain/Shared/shared.swift:1"), "\(result)")
        #expect(!result.output.contains("Loop"))
    }

    @Test func whatARuleIsCalledDoesNotChangeItsVerdict() async throws {
        for name in ["feed-rule", "Feed-imports"] {
            let rule = #"{"name": "\#(name)", "kind": "allow", "from": "Feed", "to": ["Domain"]}"#
            let sandbox = try Sandbox(Self.package + ["hncontract.json": #"{"boundaries": {"rules": [\#(rule)]}}"#])
            #expect(await sandbox.run("boundaries", "check").output.contains("error: Feed imports Bridge"))
        }
    }
}
