import HNCSupport
import Testing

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
            await sandbox.run("boundaries", "check").output.contains("\nSources/B/Code.swift:2:3: error: B imports C"))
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
}
