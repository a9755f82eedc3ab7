import Foundation
import HNCSupport
import Testing

@testable import TestHelpers

struct FixtureCommandTests {
    @Test func theProjectsOwnFixturesPassInAnyZoneAndLocale() async throws {
        let environment = ["TZ": "Asia/Kathmandu", "LC_ALL": "tr_TR.UTF-8"]
        let result = try await Sandbox().run(
            "check", "--config", projectRoot + "/hncontract.json", "--format", "json", environment: environment)
        #expect(result.code == 0, "\(result)")
        #expect(result.json["findings"] == [])
    }

    @Test func aMismatchShowsTheFieldAndADiffAndWritesNothing() async throws {
        let sandbox = try await Sandbox.recording("user")
        try sandbox.write("Fixtures/user.html", sample("user").changing("1204", to: "1205"))
        let before = try sandbox.contents()
        let result = await sandbox.run("check")
        #expect(result.code == 1, "\(result)")
        #expect(result.output.contains("user.karma was 1204, now 1205"))
        #expect(result.output.contains("│ +sample_user · karma 1205"))
        #expect(try sandbox.contents() == before)
        #expect(await sandbox.run("snapshots", "update", environment: ["CI": "0"]).code == 2)
        #expect(await sandbox.run("snapshots", "review", input: "y\nn\n").output.contains("Accepted 1 of 2"))
        #expect(await sandbox.run("check", "--only", "goldens").code == 0)
        #expect(await sandbox.run("check", "--only", "snapshots").code == 1)
        #expect(await sandbox.run("snapshots", "update", "--force", environment: ["CI": "true"]).code == 0)
        #expect(await sandbox.run("check").code == 0)
    }

    @Test func aMissingFileFailsAndAnOrphanIsReported() async throws {
        let sandbox = try await Sandbox.recording("user", "item-job")
        try sandbox.write("Snapshots/notes.txt", "mine")
        #expect(await sandbox.shell("rm Fixtures/user.html; hncontract check").output.contains("orphan"))
        #expect(await sandbox.run("snapshots", "prune").output.contains("Removed 3 orphans"))
        #expect(try sandbox.read("Snapshots/notes.txt") == "mine")
        #expect(await sandbox.shell("rm Snapshots/item-job.txt; hncontract check").code == 1)
    }

    @Test func pruningRemovesWhatAKilledRunLeft() async throws {
        let sandbox = try await Sandbox.recording("user")
        try sandbox.write("Snapshots/.mine.tmp", "mine")
        let before = try sandbox.contents()
        for folder in ["Fixtures/old", "Snapshots"] {
            try sandbox.write("\(folder)/.0E984725-C51C-4BF4-9960-E1C80E27ABA0.tmp", #"{"kind": "user", "probl"#)
        }
        #expect(await sandbox.run("snapshots", "prune").output.contains("Removed 2"))
        #expect(try sandbox.contents() == before)
    }

    @Test(arguments: ["\r\n", "\r"]) func aCheckoutWithOtherLineEndingsPasses(ending: String) async throws {
        let sandbox = try await Sandbox.recording("item-story")
        for (name, text) in try sandbox.contents() {
            try sandbox.write(name, "\u{FEFF}" + text.replacing("\n", with: ending))
        }
        #expect(await sandbox.run("check", "--format", "json").json["findings"] == [])
    }

    @Test func aFileFromALaterReleaseIsNeitherJudgedNorReplaced() async throws {
        let sandbox = try await Sandbox.recording("user")
        try sandbox.write("Fixtures/user.golden.json", "{\"version\": 2}")
        for command in [["check"], ["snapshots", "update"]] {
            #expect(await sandbox.run(command).errors.contains("upgrade hncontract"))
        }
    }

    @Test func aFullDiskLeavesEveryFileWhole() async throws {
        let sandbox = try await Sandbox.recording("news")
        try sandbox.write("Fixtures/news.html", sample("news").changing("1 point", to: "2 points"))
        let before = try sandbox.contents()
        let result = await sandbox.shell("ulimit -f 4; LLVM_PROFILE_FILE=/dev/null hncontract snapshots update")
        #expect(result.code == 2, "\(result)")
        #expect(result.errors.contains("news.golden.json: cannot write"))
        #expect(try sandbox.contents() == before)
    }

    @Test func recordScrubsKeepsEarlierPagesAndRefusesErrorPages() async throws {
        let page = sample("newest").changing("signedinuser", to: "reader_77").changing(
            "auth=scrubbed", to: "auth=0a1b2c")
        let sandbox = try Sandbox(["a.html": page, "b.html": sample("user"), "sorry.html": "Sorry."])
        #expect(await sandbox.run("record", "a.html", "--date", "2026-11-10").code == 0)
        #expect(await sandbox.run("record", "b.html", "--name", "a").code == 0)
        #expect(try sandbox.read("Fixtures/a.html") == sample("newest"))
        #expect(
            try JSON(file: sandbox["Fixtures/a.meta.json"]) == [
                "version": JSON(1), "route": "newest", "date": "2026-11-10", "signedIn": .bool(true),
            ])
        #expect(await sandbox.run("record", "sorry.html").code == 3)
        #expect(try sandbox.contents().keys.count { $0.hasPrefix("Fixtures") } == 4)
    }

    @Test func fixturesOfTwoMarkupsStandSideBySide() async throws {
        let sandbox = try await Sandbox.recording("news")
        try sandbox.write("Fixtures/later.html", sample("submitted").changing("subline", to: "byline"))
        #expect(await sandbox.run("check", "--only", "drift").code == 1)
        #expect(await sandbox.run("snapshots", "update").code == 0)
        #expect(await sandbox.run("check").code == 0)
    }

    @Test func initOverwritesNothingAndPassesAtOnce() async throws {
        let sandbox = try Sandbox([".github/workflows/hncontract.yml": "mine"])
        #expect(await sandbox.run("init", "--repository", "team/hncontract").code == 0)
        #expect(await sandbox.run("check", "--format", "json").json["verdict"] == "passed")
        let files = try sandbox.contents()
        #expect(files[".github/workflows/hncontract.yml"] == "mine")
        #expect(files[".github/workflows/hncontract-monitor.yml"]?.contains("uses: team/hncontract/") == true)
        for (name, text) in files where name.hasSuffix(".html") {
            #expect(try Files.text("\(projectRoot)/\(name)") == text)
        }
        #expect(!files.values.contains("Sorry."))
        #expect(await sandbox.run("init").output.hasPrefix("Wrote 0 files."))
    }
}
