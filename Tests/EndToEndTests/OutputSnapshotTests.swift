import Testing

@testable import TestHelpers

struct OutputSnapshotTests {
    static let script = """
        import json, re, sys, time
        ids = re.findall(r'class="athing submission" id="(\\d+)', sys.stdin.read())
        print(json.dumps([{"id": int(id), "label": "story", "seen": time.time()} for id in ids]))
        """

    func project() async throws -> Sandbox {
        let sandbox = try await Sandbox.recording("news")
        try sandbox.write("s.py", Self.script)
        try sandbox.write(
            "hncontract.json",
            #"{"scrapers": [{"name": "app", "command": ["python3", "s.py"], "fields": {"stories.id": "id"}}]}"#)
        return sandbox
    }

    @Test func aChangeOfTheUsersOwnCodeIsADiff() async throws {
        let sandbox = try await project()
        let first = await sandbox.run("check")
        #expect(first.code == 0 && first.output.contains("has no snapshots yet"), "\(first)")
        #expect(await sandbox.run("snapshots", "update", environment: ["CI": "1"]).code == 2)
        #expect(
            await sandbox.run("snapshots", "update").output.contains("wrote Snapshots/scrapers/app/news.output.json"))
        #expect(await sandbox.run("check").code == 0)

        try sandbox.write("s.py", Self.script.replacing(#""story""#, with: #""post""#))
        let changed = await sandbox.run("check", "--only", "snapshots")
        #expect(changed.code == 1 && changed.output.contains(#"output[0].label was "story", now "post""#), "\(changed)")
        #expect(changed.output.contains(#"what app prints differs: label: 30 of 30 rows, "story" → "post""#))
        #expect(await sandbox.run("snapshots", "review", input: "y\n").output.contains("Accepted 1 of 1"))
        #expect(await sandbox.run("check").code == 0)
    }

    @Test(arguments: ["update", "review"]) func aCrashIsNamed(command: String) async throws {
        let sandbox = try await project()
        try sandbox.write("s.py", "import missing")
        let result = await sandbox.run("snapshots", command)
        #expect(result.code == 1 && result.errors.contains("no snapshot of app was made for news"), "\(result)")
    }

    @Test func snapshotsThatNothingHasRunAreNotCalledUpToDate() async throws {
        let sandbox = try await Sandbox.recording("news")
        try sandbox.write(
            "Snapshots/scrapers/ios/news.output.json", #"{"scraper": "ios", "source": "closure", "output": []}"#)
        let result = await sandbox.run("snapshots", "update")
        #expect(
            !result.output.contains("up to date") && result.errors.contains("snapshots of ios are left"), "\(result)")
    }

    @Test func aVariableThatHoldsAWordOfThePageMasksNothing() async throws {
        let sandbox = try await project()
        #expect(await sandbox.run("snapshots", "update", environment: ["BUILD_NUMBER": "60001002"]).code == 0)
        #expect(try sandbox.read("Snapshots/scrapers/app/news.output.json").contains("60001002"))
    }

    @Test func pruneKeepsAllWhenNoFixtureIsLeft() async throws {
        let sandbox = try await project()
        #expect(await sandbox.shell("rm Fixtures/*; hncontract snapshots prune").code == 2)
        #expect(try sandbox.contents()["Snapshots/news.txt"] != nil)
    }

    @Test func pruneRemovesThoseOfAScraperThatIsGone() async throws {
        let sandbox = try await project()
        #expect(await sandbox.run("snapshots", "update").code == 0)
        #expect(await sandbox.run("snapshots", "prune").output.contains("Removed 0"))
        try sandbox.write("hncontract.json", "{}")
        #expect(
            await sandbox.run("snapshots", "prune").output.contains("removed Snapshots/scrapers/app/news.output.json"))
    }
}
