import HNCSupport
import Testing

@testable import TestHelpers

/// `init` and `ci`.
struct CITests {
    static let app = [
        "Package.swift": """
        // swift-tools-version: 6.0
        import PackageDescription
        let package = Package(name: "App", targets: [.target(name: "Feed"), .target(name: "Storage")])
        """,
        "Sources/Feed/Feed.swift": "// Hacker News\nlet rows = try page.select(\"tr.athing .titleline > a\")\n",
        "Sources/Storage/Store.swift": "import Foundation\n",
    ]

    @Test func initDeclaresWhatItFindsAndNoExample() async throws {
        let sandbox = try Sandbox(Self.app + ["shop/cart.js": "document.querySelector('.itemlist')"])
        let result = await sandbox.run("init")
        #expect(result.output.lines.contains { $0.hasPrefix("Next: run `hncontract ci`") }, "\(result)")
        let config = try JSON(file: sandbox["hncontract.json"])
        #expect(config["scan"]?["paths"]?.array == ["Sources"])
        #expect(config["scrapers"]?.array == [])
        let gate = await sandbox.run("ci", "--format", "json")
        #expect(gate.code == 0, "\(gate)")
        #expect(gate.json["summary"] == "Ran scan, check, boundaries. Not set up: budgets.")
    }

    @Test(arguments: [[:], ["notes.txt": "Nothing of HN"]])
    func withNoCodeUnderACheckItSaysSoFirst(files: [String: String]) async throws {
        let sandbox = try Sandbox(files)
        _ = await sandbox.run("init")
        #expect(try sandbox.read("hncontract.json").contains(#""name": "example""#) == files.isEmpty)
        #expect(await sandbox.run("ci").output.hasPrefix("! none of your code is checked"))
    }

    @Test(arguments: ["Fixtures/invoice.html", "Snapshots/news.txt"])
    func initKeepsOutOfTheProjectsOwnFolders(path: String) async throws {
        let sandbox = try Sandbox(Self.app + [path: "<p>mine</p>"])
        for command in ["init", "snapshots update", "ci"] {
            let result = await sandbox.shell("hncontract \(command)")
            #expect(result.code == 0, "\(result)")
        }
        #expect(try sandbox.read(path) == "<p>mine</p>")
    }

    @Test func aSecondProjectIsToldThatNoWorkflowRunsIt() async throws {
        let sandbox = try Sandbox(["a/x.txt": "a", "b/x.txt": "b", ".git/HEAD": ""])
        _ = await sandbox.run("init", "a")
        #expect(await !sandbox.run("init", "a").output.contains("does not run"))
        #expect(await sandbox.run("init", "b").output.contains("hncontract.yml does not run this config"))
    }

    @Test func aBaseAmongTheScannedFilesIsRefused() async throws {
        let sandbox = try Sandbox([
            "hncontract.json": #"{"scan": {"paths": ["."]}}"#, "hn.py": ScanCommandTests.alive,
            "base/hn.py": "row.select('.hnuser')",
        ])
        #expect(await sandbox.run("ci", "--base", "base").code == 2)
    }

    @Test func aPartThatCannotRunHidesNoOther() async throws {
        let sandbox = try Sandbox(Self.app)
        _ = await sandbox.run("init")
        _ = await sandbox.shell("rm -r Fixtures")
        #expect(await sandbox.run("ci").code == 3)
        try sandbox.write("Sources/Feed/More.swift", "import Storage\n")
        let result = await sandbox.run("ci")
        #expect(result.code == 1 && result.output.contains("check could not run"), "\(result)")
    }

    @Test func anUpdatedSnapshotIsAChangeAndNoFailure() async throws {
        let sandbox = try await OutputSnapshotTests().project()
        _ = await sandbox.shell("hncontract snapshots update && mkdir .base && cp -r * .base")
        try sandbox.write("s.py", OutputSnapshotTests.script.replacing(#""story""#, with: #""post""#))
        #expect(await sandbox.run("ci", "--base", ".base").code == 1)
        _ = await sandbox.run("snapshots", "update")
        let result = await sandbox.run("ci", "--base", ".base", "--format", "markdown")
        #expect(result.code == 0 && !result.output.contains("snapshots update"), "\(result)")
        #expect(result.output.contains("this change updates the snapshot (snapshot.changed)"))
        #expect(result.output.contains("label: 30 of 30 rows"), "\(result)")
    }
}
