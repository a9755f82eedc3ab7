import HNCSupport
import Testing

@testable import TestHelpers

/// The fixtures' commands among files of the user's.
struct OwnFilesTests {
    static let mine = #"{"version": 1, "name": "mine", "scopes": ["read"]}"#

    @Test(arguments: ["Fixtures/user.golden.json", "Snapshots/user.txt", "Snapshots/profile.json"])
    func aFileInTheWayIsNamedAndKept(path: String) async throws {
        let sandbox = try await Sandbox.recording("user", "item-job")
        try sandbox.write(path, Self.mine)
        try Files.remove(sandbox["Snapshots/item-job.txt"])
        for command in ["snapshots update", "snapshots review", "check", "accept saved/user.html"] {
            let result = await sandbox.shell("yes | hncontract \(command)")
            #expect(result.code == 2 || (command == "check" && result.code == 1), "\(result)")
            #expect(result.description.contains(path), "\(result)")
            #expect(result.description.contains("move or delete it"), "\(result)")
            #expect(!result.output.contains("up to date"))
        }
        #expect(try sandbox.read(path) == Self.mine)
        #expect(Files.exists(sandbox["Snapshots/item-job.txt"]))
    }

    @Test(arguments: ["Release1", "Release2"])
    func aReleasesFilesAreMendedAfterAMergeConflict(release: String) async throws {
        let sandbox = try Sandbox()
        _ = await sandbox.shell("cp -R \(projectRoot.shellQuoted)/Tests/\(release)/{Fixtures,Snapshots} .")
        for (path, text) in try sandbox.contents() where path.hasSuffix(".golden.json") || path.hasPrefix("Snapshots") {
            let lines = text.lines
            let merged = ["<<<<<<< HEAD", lines[0], lines[1], "=======", lines[0], ">>>>>>> b"] + lines.dropFirst(2)
            try sandbox.write(path, "\u{FEFF}" + merged.joined(separator: "\r\n"))
        }
        #expect(await sandbox.run("snapshots", "update").output.contains("Updated 9 files."))
        #expect(await sandbox.run("check").code == 0)
    }

    @Test func pruningLeavesWhatOnlyHasOurEndings() async throws {
        let sandbox = try await Sandbox.recording("user")
        for path in [
            "Fixtures/api/users.golden.json", "Fixtures/photo.meta.json", "Snapshots/scrapers/app/a.output.json",
            "Snapshots/.0E984725-C51C-4BF4-9960-E1C80E27ABA0.tmp",
        ] {
            try sandbox.write(path, #"{"scraper": "app", "kind": "photo", "route": "/", "version": 1}"#)
        }
        let before = try sandbox.contents()
        #expect(await sandbox.run("check", "--format", "json").json["findings"] == [])
        #expect(await sandbox.run("snapshots", "prune").output == "Removed 0 orphans.\n")
        #expect(try sandbox.contents() == before)
    }

    @Test(arguments: [
        "Fixtures/a.meta.json", "Fixtures/a.golden.json", "Snapshots/a.txt", "Fixtures/a.htm", "Fixtures/A.html",
        "Snapshots/A.txt",
    ])
    func recordTakesNoNameThatAnotherFileHas(path: String) async throws {
        let sandbox = try Sandbox(["a.html": sample("user"), path: Self.mine])
        let result = await sandbox.run("record", "a.html", "--date", "2026-11-10")
        #expect(result.output.hasPrefix("recorded Fixtures/a-2026-11-10.html"), "\(result)")
        #expect(try sandbox.read(path) == Self.mine)
    }

    @Test(arguments: [
        ("Fixtures/user.html", "<html><body><h1>My page</h1></body></html>"), ("Fixtures/user.html", "Notes."),
        ("Fixtures/user.meta.json", mine),
    ])
    func replacingSparesAFileOfTheUsers(path: String, text: String) async throws {
        let sandbox = try await Sandbox.recording("user")
        try sandbox.write(path, text)
        let before = try sandbox.contents()
        let result = await sandbox.run("record", "saved/user.html", "--replace", "--date", "2026-01-01")
        #expect(result.code == 2 && result.errors.contains(path), "\(result)")
        #expect(try sandbox.contents() == before)
    }

    @Test func replacingFindsTheFixtureInAnyCase() async throws {
        let sandbox = try Sandbox(["a.html": sample("user"), "b.html": sample("item-job")])
        #expect(await sandbox.run("record", "a.html", "--name", "Page").code == 0)
        #expect(await sandbox.run("record", "b.html", "--name", "page", "--replace").code == 0)
        #expect(try sandbox.read("Fixtures/Page.html") == sample("item-job"))
        #expect(try sandbox.contents().keys.count { $0.hasPrefix("Fixtures") } == 2)
    }

    @Test func aPageRenamedInCaseKeepsItsFiles() async throws {
        let sandbox = try await Sandbox.recording("user")
        _ = await sandbox.shell("mv Fixtures/user.html Fixtures/User.html")
        let before = try sandbox.contents()
        _ = await sandbox.shell("hncontract snapshots prune; hncontract snapshots update")
        #expect(try sandbox.contents() == before)
    }

    @Test func twoScrapersMayNotDifferOnlyInCase() async throws {
        let entries = ["App", "app"].map { #"{"name": "\#($0)", "command": ["true"]}"# }.joined(separator: ",")
        let result = try await Sandbox(["hncontract.json": #"{"scrapers": [\#(entries)]}"#]).run("check")
        #expect(result.errors.contains(#"two scrapers are named "app", but for case"#), "\(result)")
    }

    @Test func recordingsMadeAtOnceAreAllKept() async throws {
        let names = ["user", "item-job", "submitted", "item-poll"]
        let sandbox = try Sandbox(Dictionary(uniqueKeysWithValues: names.map { ($0 + ".html", sample($0)) }))
        _ = await sandbox.shell("for page in *.html; do hncontract record $page --name same & done; wait")
        let pages = try sandbox.contents().filter { $0.key.hasPrefix("Fixtures") && $0.key.hasSuffix(".html") }
        #expect(Set(pages.values) == Set(names.map { sample($0) }))
    }

    @Test(arguments: ["Snapshots/profile.json", "snapshots/news.txt", "fixtures/news.html"])
    func initChoosesOtherFoldersThanTheUsers(path: String) async throws {
        let sandbox = try Sandbox([path: Self.mine])
        #expect(await sandbox.run("init").code == 0)
        #expect(try JSON(file: sandbox["hncontract.json"])["snapshots"] == "HNSnapshots")
        #expect(await sandbox.run("check").code == 0)
    }

    @Test func initAddsNoPageBesideADescriptionOfTheUsers() async throws {
        let sandbox = try Sandbox([
            "Fixtures/user.meta.json": Self.mine, "Snapshots/news.txt": "mine", "hncontract.json": "{}",
        ])
        let result = await sandbox.run("init")
        #expect(result.code == 0 && result.errors.contains("Snapshots/news.txt: it is no snapshot"), "\(result)")
        #expect(!Files.exists(sandbox["Fixtures/user.html"]))
    }

    @Test(arguments: ["Driving tests, Friday.\nAda came.\n1 failed, 2 passed.\n", "pytest log.\n\n3 passed.\n"])
    func aTextThatOnlyEndsLikeAReportIsKept(text: String) async throws {
        let sandbox = try Sandbox(["notes.txt": text, "a.html": sample("user")])
        #expect(await sandbox.run("check", "a.html", "--output", "notes.txt").code == 2)
        #expect(try sandbox.read("notes.txt") == text)
    }

    @Test(arguments: [
        "ci", "ci --verbose", "check", "scan", "boundaries check", "timeline Fixtures", "budgets --coverage c",
    ])
    func eachCommandReplacesItsOwnTextReport(command: String) async throws {
        let coverage = #"{"budgets": {"coverage": [{"name": "all", "files": "Sources", "minimum": 1}]}}"#
        let sandbox = try Sandbox(
            CITests.app + ["c": "SF:Sources/Feed/Feed.swift\nDA:1,1\nend_of_record\n", "c.json": coverage])
        _ = await sandbox.run("init")
        let config = command.hasPrefix("budgets") ? "--config c.json" : ""
        #expect(await sandbox.shell("hncontract \(command) \(config) --output report.txt").code < 2)
        let again = await sandbox.run("check", "Fixtures/user.html", "--output", "report.txt")
        #expect(try again.code == 0 && sandbox.read("report.txt").contains("Checked 1 page."), "\(again)")
    }

    @Test func aTextReportOfAnEarlierReleaseIsReplaced() async throws {
        let old =
            "Checked 1 page.\n\ncompared  rows\ndrift     story row 29\n\n✗ a.html  it is gone\n\n1 failed, 1 passed.\n"
        let sandbox = try Sandbox(["report.txt": old, "a.html": sample("user")])
        #expect(await sandbox.run("check", "a.html", "--output", "report.txt").code == 0)
    }
}
