import Checks
import HNCSupport
import Testing

@testable import HNCContracts
@testable import TestHelpers

struct BoundariesCommandTests {
    @Test func survivesLinkLoopsAndAnyFileName() async throws {
        let script =
            #"mkdir -p App && ln -s .. App/loop && ln -s none App/x.swift && echo 'import A' > $'App/\xff \n"é.swift' && hncontract boundaries imports ."#
        let result = try await Sandbox().shell(script)
        #expect(
            result.code == 0,
            "\(result)")
        #expect(result.output.hasSuffix(".swift:1: A\n"))
        #expect(result.output.count { $0 == "\n" } == 1)
    }

    @Test func initWritesRulesThatPassTodayAndCatchTomorrow() async throws {
        let sandbox = try Sandbox(
            swiftModules(["A": "B", "B": "", "C": ""]).merging([
                "hncontract.json": "// mine {\n{ \"version\": 1 }"
            ]) { $1 })
        #expect(await sandbox.run("boundaries", "init").code == 0)
        #expect(await sandbox.run("boundaries", "check").code == 0)
        #expect(try sandbox.read("hncontract.json").hasPrefix("// mine {\n"))
        #expect(await sandbox.run("boundaries", "init").code == 2)
        try sandbox.write("Sources/B/Code.swift", "\n  import C")
        #expect(
            await sandbox.run("boundaries", "check").output.hasPrefix("Sources/B/Code.swift:2:3: error: B imports C"))
        #expect(await sandbox.run("boundaries", "graph").output.contains("m1 -->|violation| m2"))
        #expect(await sandbox.run("boundaries", "graph", "--format", "dot").output.contains("m1 -> m2 [color=red"))
    }

    @Test func aBaselineAcceptsOldViolationsOnly() async throws {
        let sandbox = try Sandbox(["Sources/Domain/a.swift": "import UIKit"])
        #expect(await sandbox.run("boundaries", "init", "--preset", "clean").code == 0)
        for (source, code, text) in [
            ("\n\nimport UIKit", 0, "accepts 1 violation"), ("import UIKit\nimport SwiftUI", 1, "imports SwiftUI"),
            ("", 1, "stale entry"),
        ] {
            try sandbox.write("Sources/Domain/a.swift", source)
            let result = await sandbox.run("boundaries", "check")
            #expect(result.code == code, "\(result)")
            #expect(result.output.contains(text))
        }
        #expect(await sandbox.run("boundaries", "baseline").code == 0)
        #expect(await sandbox.run("boundaries", "check").code == 0)
    }

    @Test func pruningAcceptsNothingNew() async throws {
        let sandbox = try Sandbox(["Sources/Domain/a.swift": "import UIKit\nimport AppKit"])
        #expect(await sandbox.run("boundaries", "init", "--preset", "clean").code == 0)
        try sandbox.write("Sources/Domain/a.swift", "import UIKit\nimport SwiftUI")
        #expect(await sandbox.run("boundaries", "baseline", "--prune").output.contains("dropped 1, and left out 1 new"))
        let findings = await sandbox.run("boundaries", "check", "--format", "json").json["findings"]?.array ?? []
        #expect(findings.filter { $0["severity"] == "error" }.map { $0["line"] } == [JSON(2)])
    }

    @Test func givenFilesAloneAreReported() async throws {
        let sandbox = try Sandbox(swiftModules(["Domain": "UIKit", "Data": "Domain"]) + ["README.md": ""])
        for (file, code) in [("Sources/Data/Code.swift", 0), ("Sources/Domain/Code.swift", 1), ("README.md", 2)] {
            #expect(await sandbox.run("boundaries", "check", "--preset", "clean", file).code == Int32(code))
        }
    }

    @Test func whyShowsTheShortestChain() async throws {
        let sandbox = try Sandbox(swiftModules(["A": "B C", "B": "C", "C": "Foundation UIKit"]))
        #expect(
            await sandbox.run("boundaries", "why", "A", "UIKit").output == """
                A → C → UIKit
                Sources/A/Code.swift:2: A imports C
                Sources/C/Code.swift:2: C imports UIKit

                """)
        #expect(await sandbox.run("boundaries", "why", "C", "A").code == 1)
        #expect(await sandbox.run("boundaries", "why", "A", "Nowhere").code == 2)
    }

    @Test func aGraphMayShowLayersOrNeighbours() async throws {
        let sandbox = try Sandbox(
            swiftModules(["FeatureA": "Domain", "FeatureB": "Domain", "Domain": "Data", "Data": ""]))
        let layers = await sandbox.run("boundaries", "graph", "--layers", "--preset", "layered").output
        #expect(layers.contains("Features"))
        #expect(!layers.contains("FeatureA"))
        let near = await sandbox.run("boundaries", "graph", "--around", "Data").output
        #expect(near.contains("Domain"))
        #expect(!near.contains("FeatureA"))
    }

    @Test func aManifestIsRunOnlyOnRequest() async throws {
        let manifest = """
            // swift-tools-version: 5.9
            import Foundation
            import PackageDescription
            let names = try FileManager.default.contentsOfDirectory(atPath: Context.packageDirectory + "/Sources")
            let package = Package(name: "P", targets: names.map { .target(name: $0) })
            """
        let sandbox = try Sandbox(swiftModules(["A": "B", "B": ""]) + ["Package.swift": manifest])
        #expect(await sandbox.run("boundaries", "check").code == 3)
        #expect(await sandbox.run("boundaries", "modules", "--format", "json").json["unread"]?.array?.count == 1)
        let evaluated = await sandbox.run("boundaries", "check", "--evaluate-manifests")
        #expect(evaluated.output.contains("A imports B, which Package.swift does not declare"), "\(evaluated)")
        #expect(try sandbox.contents().count == 3)
    }

    @Test func aTestOfTheTeamsOwnGetsTheSameReport() throws {
        let sandbox = try Sandbox(swiftModules(["Domain": "UIKit"]))
        let report = try Boundaries(root: sandbox.path, preset: "clean").check()
        #expect(report.errors.map(\.rule) == ["domain-has-no-ui"])
        #expect(throws: CheckerError.self) { try Boundaries(root: sandbox.path, preset: "claen") }
    }
}
