import HNCSupport
import Testing

@testable import TestHelpers

/// Commands that are run from elsewhere than the config's folder.
struct SubfolderTests {
    @Test func everyCommandFindsTheConfigAbove() async throws {
        let sandbox = try Sandbox(CITests.app + [".git/HEAD": ""])
        try #require(await sandbox.run("init").code == 0)
        let before = try sandbox.contents()
        for command in ["check", "ci", "scan", "snapshots update", "snapshots prune", "boundaries check", "init"] {
            let result = await sandbox.shell("cd Sources/Feed && hncontract \(command)")
            #expect(result.code == 0, "\(command): \(result)")
        }
        #expect(try sandbox.contents() == before)

        try sandbox.write("Sources/Feed/More.swift", "import Storage\n")
        #expect(await sandbox.shell("cd Sources/Feed && hncontract boundaries check").code == 1)
    }

    @Test(arguments: ["mkdir -p sub/.git sub/in", "mkdir -p sub/in && chmod 1777 sub"])
    func theSearchEndsAtARepositoryOrASharedFolder(setUp: String) async throws {
        let sandbox = try await Sandbox.recording("news")
        try sandbox.write("hncontract.json", "{}")
        #expect(await sandbox.shell("mkdir -p sub/in && cd sub/in && hncontract check").code == 0)
        let result = await sandbox.shell("\(setUp) && cd sub/in && hncontract check")
        #expect(result.code == 2 && result.errors.contains("there are no fixtures"), "\(result)")
    }

    @Test(arguments: [("cd app/deep", ""), ("true", " --config app/hncontract.json")])
    func aPrintedCommandWorksFromWhereTheUserStands(move: String, option: String) async throws {
        let sandbox = try Sandbox([".git/HEAD": "", "app/deep/notes.md": "notes"])
        _ = await sandbox.shell("hncontract init app && rm app/Snapshots/news.txt")
        let failed = await sandbox.shell("\(move) && hncontract check --format json\(option)")
        let advice = try #require(failed.detail("next")?.components(separatedBy: ": ").last)
        #expect(advice == "hncontract snapshots update" + option)
        #expect(await sandbox.shell("\(move) && \(advice) && hncontract check\(option)").code == 0)
    }

    @Test(.needsNamespaces) func inferNamesAScriptAsTheConfigSeesIt() async throws {
        let sandbox = try Sandbox([".git/HEAD": "", "hncontract.json": "{}", "tools/s.py": OutputSnapshotTests.script])
        let result = await sandbox.shell("cd tools && hncontract infer --write -- python3 s.py")
        #expect(result.code == 0, "\(result)")
        let entry = try JSON(file: sandbox["hncontract.json"])["scrapers"]?.array?.first
        #expect(entry?["command"] == ["python3", "tools/s.py"])
    }

    @Test func xcodebuildsNameForCIStopsAnUpdateToo() async throws {
        let sandbox = try await Sandbox.recording("news")
        #expect(await sandbox.run("snapshots", "update", environment: ["TEST_RUNNER_CI": "1"]).code == 2)
    }
}
