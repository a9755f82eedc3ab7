import Foundation
import HNCSupport
import HNModel
import Testing

@testable import HNCMonitor
@testable import HNCRun
@testable import TestHelpers

/// What other tools read.
struct IntegrationTests {
    @Test func workflowsLandAtTheGitRootWithTheConfigsPaths() async throws {
        let sandbox = try Sandbox([
            ".git/HEAD": "", ".gitignore": "build", "my app/hncontract.json": #"{ "snapshots": "snaps" }"#,
        ])
        for _ in 0..<2 {
            #expect(await sandbox.shell("cd 'my app' && hncontract init --repository team/tool").code == 0)
        }
        let workflow = try sandbox.read(".github/workflows/hncontract.yml")
        #expect(workflow.contains("uses: team/tool/.github/actions/hncontract@v\(productVersion)"))
        #expect(workflow.contains("hncontract ci --config 'my app/hncontract.json' "))
        #expect(try sandbox.read(".gitignore") == "build\n.hncontract/\n")
    }

    @Test func everySARIFResultHasAPlaceAndAFingerprintThatOutlastsItsLine() async throws {
        let sandbox = try Sandbox(["hn.py": "row.select('.hnuser')\nrow.select('.hnuser')"])
        func results(_ arguments: String...) async -> [JSON] {
            await sandbox.run(arguments + ["--format", "sarif"]).json["runs"]?.array?.first?["results"]?.array ?? []
        }
        let before = await results("scan").map { $0["partialFingerprints"]?.summary }
        try sandbox.write("hn.py", "\n\nrow.select('.hnuser')\nrow.select('.hnuser')")
        #expect(await results("scan").map { $0["partialFingerprints"]?.summary } == before)
        #expect(Set(before).count == 2)
        let site = try StandIn { _, connection, _ in connection.respond(429) }
        #expect(
            await results("check", "--live", "best", "--base-url", site.url).map { $0["locations"]?.array?.count } == [
                1
            ])
    }

    @Test(arguments: ["github", "sarif"]) func pathsForGitHubStartAtTheRoot(format: String) async throws {
        let sandbox = try Sandbox([".git/HEAD": "", "tools/hn.py": "row.select('.hnuser')"])
        #expect(await sandbox.shell("cd tools && hncontract scan --format \(format)").output.contains("tools/hn.py"))
    }

    @Test func junitNamesAreUnique() async throws {
        let sandbox = try Sandbox(["a/news.html": sample("news"), "b/news.html": sample("news")])
        let names = await sandbox.run("check", "a", "b", "--format", "junit").output.lines.filter {
            $0.hasPrefix("<testcase")
        }
        #expect(Set(names).count == 4)
    }

    @Test(arguments: [
        ("{\n  // a, \"b\n  version: 1\n  fixtures: 'a'\n}", 4), ("{\n \"a\": \"(\\d+)\"\n}", 2),
        ("{\n a: [1,\n 2}\n}", 3),
        ("{\n a: True\n}", 2), ("{}\n}", 2), ("", 1),
    ])
    func aSyntaxErrorInTheConfigGivesItsLine(config: String, line: Int) async throws {
        #expect(
            try await Sandbox(["hncontract.json": config]).run("check").errors.contains(
                "hncontract.json: line \(line): "))
    }

    @Test(arguments: [
        ("/%6Eews", "/news", false), ("/a%2fb", "/a%2Fb", false), ("/é", "/%C3%A9", false), ("/a%2Fb", "/a/b", true),
    ])
    func robotsRulesAreComparedWithoutRegardToEscapes(rule: String, target: String, isAllowed: Bool) {
        #expect(RobotsRules(Array("User-agent: *\nDisallow: \(rule)".utf8)).allows(target) == isAllowed)
    }

    @Test func aCrawlDelayDoesNotEndARunOfAgents() {
        let rules = RobotsRules(Array("User-agent: *\nCrawl-delay: 40\nUser-agent: other\nDisallow: /news".utf8))
        #expect(!rules.allows("/news") && rules.crawlDelay == 40)
    }
}
