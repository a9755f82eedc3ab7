import HNCSupport
import Testing

@testable import TestHelpers

/// `init` in a project whose parser is written in Swift.
struct SwiftInitTests {
    static let parser = "// Hacker News\nlet rows = try page.select(\"tr.athing .titleline > a\")\n"
    static let project = ["Reader.xcodeproj/project.pbxproj": "{}"]

    static func package(for platforms: String) -> [String: String] {
        [
            "Data/Sources/Data/Parser.swift": parser,
            "Data/Package.swift":
                "let package = Package(name: \"Data\", platforms: [\(platforms)], targets: [.target(name: \"Data\")])",
        ]
    }

    @Test(arguments: [
        (package(for: ".iOS(.v17)"), #"["swift", "test", "--package-path", "Data", "--filter""#, "image: swift:"),
        (package(for: ".iOS(.v17), .macOS(.v14)") + project, #"["swift", "test", "#, "image: swift:"),
        (package(for: ".iOS(.v17)") + project, #"["xcodebuild", "test", "-project", "Reader.xcodeproj""#, "macos"),
        (
            ["App/Parser.swift": parser, "Reader.xcworkspace/data": ""] + project,
            #""-workspace", "Reader.xcworkspace""#, "macos"
        ),
        (["App/Parser.swift": parser] + project, #""-scheme", "Reader""#, "TEST_RUNNER_CI"),
    ])
    func itPrintsTheEntryAndWritesWorkflowsThatCanRunIt(files: [String: String], entry: String, machine: String)
        async throws
    {
        let sandbox = try Sandbox(files)
        let result = await sandbox.run("init")
        #expect(result.output.contains(entry) && result.output.contains("checkProject()"), "\(result)")
        for workflow in ["hncontract.yml", "hncontract-monitor.yml"] {
            #expect(try sandbox.read(".github/workflows/" + workflow).contains(machine))
        }
    }

    @Test func swiftWithoutSelectorsGetsNeither() async throws {
        let sandbox = try Sandbox(["App/Model.swift": "struct Model {}"] + Self.project)
        #expect(await !sandbox.run("init").output.contains("checkProject()"))
        #expect(try !sandbox.read(".github/workflows/hncontract.yml").contains("macos"))
    }

    @Test(arguments: ["ln -s other .gitattributes", "iconv -t UTF-16 other >.gitattributes"])
    func aFileThatGitCannotReadIsLeftAlone(setUp: String) async throws {
        let sandbox = try Sandbox(["other": "*.png binary\n"])
        let result = await sandbox.shell(
            "\(setUp) && cat .gitattributes >before && hncontract init && cmp before .gitattributes")
        #expect(result.code == 0 && result.errors.contains("git cannot read .gitattributes"), "\(result)")
    }

    @Test func gitFoldsOurFilesAndNotTheAppsOutput() async throws {
        let own = "*.png binary\r\n/my[[:space:]]app/Snapshots/profile.json -linguist-generated"
        let sandbox = try Sandbox([".gitattributes": own, "my app/Parser.swift": Self.parser])
        _ = await sandbox.shell("git init -q . && cd 'my app' && hncontract init && hncontract init")
        let paths =
            "Fixtures/news.html Fixtures/news.golden.json Snapshots/news.txt Snapshots/profile.json "
            + "Snapshots/scrapers/app/news.output.json Parser.swift"
        let marks = await sandbox.shell("cd 'my app' && git check-attr linguist-generated \(paths) | sed 's/.* //'")
        #expect(marks.output.lines == ["true", "true", "true", "unset", "unspecified", "unspecified"])
        #expect(
            try sandbox.read(".gitattributes").hasPrefix(own + "\r\n")
                && sandbox.read(".gitattributes").lines.count == 6)
    }
}
