import HNCSupport
import Testing

@testable import TestHelpers

/// A baseline keeps the entries that a run cannot judge.
struct BaselinePruningTests {
    static let manifest = """
        import PackageDescription
        let package = Package(name: "P", targets: [.target(name: "A"), .target(name: "B"), .target(name: "C")])

        """

    let sandbox: Sandbox

    /// Those that the baseline has entries for.
    var files: [String] {
        get throws {
            try JSON(file: sandbox["hncontract-baseline.json"])["violations"]?.array?.compactMap { $0["file"]?.string }
                ?? []
        }
    }

    init() async throws {
        sandbox = try Sandbox(swiftModules(["A": "C", "B": "C", "C": ""]) + ["Package.swift": Self.manifest])
        try #require(await sandbox.run("boundaries", "baseline").output.contains("with 2 violations"))
    }

    @Test(arguments: [
        ("Package.swift", manifest + "package.targets.shuffle()"), ("Package.swift", "let package = Package(name: "),
        ("hncontract.json", #"{"boundaries": {"exclude": ["Sources/A/**"]}}"#),
        ("hncontract.json", #"{"boundaries": {"rules": [{"name": "declared-imports", "severity": "off"}]}}"#),
    ])
    func onlyADeletedFileIsSureToBeMended(path: String, text: String) async throws {
        try sandbox.write(path, text)
        let check = await sandbox.run("boundaries", "check")
        #expect(check.output.contains("not judged, since") && !check.output.contains("stale"), "\(check)")
        try Files.remove(sandbox["Sources/B/Code.swift"])
        let result = await sandbox.run("boundaries", "baseline", "--prune")
        #expect(result.output.contains("dropped 1, and left out 0 new; kept 1 that could not be judged"), "\(result)")
        #expect(try files == ["Sources/A/Code.swift"])
    }

    @Test func aTargetThatWasReadIsPrunedBesideOneThatWasNot() async throws {
        try sandbox.write("Package.swift", Self.manifest + "package.targets[0].dependencies.removeLast()")
        try sandbox.write("Sources/B/Code.swift", "")
        for options in [["--prune"], []] {
            #expect(await sandbox.run(["boundaries", "baseline"] + options).code == 0)
            #expect(try files == ["Sources/A/Code.swift"])
        }
    }

    @Test(arguments: [("baseline --prune", 0), ("baseline", 2), ("check", 3)])
    func aNarrowerRootJudgesNothing(command: String, code: Int32) async throws {
        let result = await sandbox.shell("hncontract boundaries \(command) Sources --baseline hncontract-baseline.json")
        #expect(result.code == code, "\(result)")
        #expect(try files.count == 2)
    }

    @Test func writingAfreshDropsARuleThatIsOffAndMendsAConflict() async throws {
        try sandbox.write(
            "hncontract.json", #"{"boundaries": {"rules": [{"name": "declared-imports", "severity": "off"}]}}"#)
        #expect(await sandbox.run("boundaries", "baseline").code == 0)
        #expect(try files == [])
        let text = try sandbox.read("hncontract-baseline.json")
        try sandbox.write("hncontract-baseline.json", "<<<<<<< HEAD\n\(text)=======\n\(text)>>>>>>> other\n")
        #expect(await sandbox.run("boundaries", "baseline", "--prune").code == 2)
        #expect(await sandbox.run("boundaries", "baseline").code == 0)
        #expect(try sandbox.read("hncontract-baseline.json") == text)
    }
}
