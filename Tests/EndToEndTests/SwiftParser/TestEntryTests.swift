import Foundation
import HNCContracts
import HNCSupport
import Testing

@testable import HNCRun
@testable import TestHelpers

/// `test` entries. The command is our own test program, filtered to `StartedTests`, so that nothing need be built.
struct TestEntryTests {
    /// Like xcodebuild, it hands on only the variables with its prefix, and runs the tests in another folder.
    static let runner = """
        echo start >>starts
        names=$(env | sed -n 's/^TEST_RUNNER_//p')
        cd / && exec env -i $names "LLVM_PROFILE_FILE=$LLVM_PROFILE_FILE" SWIFT_BACKTRACE=enable=no APP_FAULT="$(cat "$OLDPWD/fault")" \\
            \(Paths.absolute(CommandLine.arguments[0]).shellQuoted) --testing-library swift-testing --filter "$1"
        """

    let sandbox: Sandbox

    init() async throws {
        sandbox = try await Sandbox.recording("news", "newest", "item-poll")
        try sandbox.write("runner.sh", Self.runner)
        try sandbox.write("fault", "none")
        try declare("stories", "comments")
    }

    func declare(_ names: String..., test: String = #"["bash", "runner.sh", "StartedTests"]"#, more: String = "") throws
    {
        let entries = names.map { #"{"name": "\#($0)", "test": \#(test)\#(more)}"# }
        try sandbox.write("hncontract.json", #"{"scrapers": [\#(entries.joined(separator: ", "))]}"#)
    }

    /// Since this was last asked.
    func starts() throws -> Int {
        defer { try? Files.remove(sandbox["starts"]) }
        return Files.exists(sandbox["starts"]) ? try sandbox.read("starts").lines.count : 0
    }

    func errors(_ result: Sandbox.Result) -> [String] {
        (result.json["findings"]?.array ?? []).filter { $0["severity"] == "error" }.compactMap { $0["message"]?.string }
    }

    @Test(arguments: [["check"], ["ci"], ["check", "saved"], ["timeline", "saved"]])
    func twoEntriesShareOneStart(command: [String]) async throws {
        let sound = await sandbox.run(command)
        #expect(sound.code == 0, "\(sound)")
        #expect(try starts() == 1)
        try sandbox.write("fault", "drop")
        let broken = await sandbox.run(command + ["--format", "json"])
        #expect(broken.code == 1 && errors(broken).first == #"stories drops 1 of 30 rows of "stories""#, "\(broken)")
    }

    @Test func aCheckOfMarkupAloneStartsNothing() async throws {
        #expect(await sandbox.run("check", "--only", "drift,goldens").code == 0)
        #expect(try starts() == 0)
    }

    @Test(arguments: [
        (#"["bash", "runner.sh", "NoSuchTest"]"#, "never called checkProject()", ""),
        (#"["bash", "runner.sh", "StartedTests/comments"]"#, #"calls checkProject() only for "comments""#, ""),
        (#"["sh", "-c", "echo 'A.swift:1:2: error: no such module' >&2; exit 1"]"#, "did not build", "no such module"),
        (#"["bash", "-c", "for n in 1 2; do bash runner.sh StartedTests; done"]"#, "twice under this name", ""),
        (#"["no-such-runner"]"#, "could not start", ""),
        (#"["sleep", "60"], "timeout": 0.5"#, #"took longer than its "timeout" of 0.5 s"#, ""),
    ])
    func aTestThatNeverAnswersIsInconclusive(test: String, reason: String, words: String) async throws {
        try declare("stories", test: test)
        for command in [["check"], ["ci"], ["rehearse"], ["timeline", "saved"], ["snapshots", "update"]] {
            let result = await sandbox.run(command)
            let said = result.output + result.errors
            #expect(result.code == 3 && said.contains(reason), "\(command): \(result)")
            #expect(words.isEmpty || said.contains(words))
            #expect(!said.contains("up to date"))
        }
    }

    @Test(arguments: ["HNCONTRACT_PLUGIN", "HNCONTRACT_EXCHANGE"])
    func noTestIsStartedWhereItCouldNeverEnd(variable: String) async throws {
        #expect(await sandbox.run("check", environment: [variable: "1"]).code == 3)
        #expect(try starts() == 0)
    }

    @Test func aWrongDeclarationIsNamed() async throws {
        try sandbox.write("fault", "declaration")
        let result = await sandbox.run("check")
        #expect(result.code == 3 && result.output.contains(#"stories.fields: unknown key "idd""#), "\(result)")
    }

    @Test func theConfigRepeatsNothingOfTheDeclaration() async throws {
        try declare("stories", more: #", "strict": true"#)
        let result = await sandbox.run("check")
        #expect(result.code == 2 && result.errors.contains(#"is declared in that test, and takes no "strict""#))
    }

    @Test func aTrapCostsOnlyItsOwnPage() async throws {
        try sandbox.write("fault", "trap")
        let result = await sandbox.run("check", "--only", "scrapers", "--format", "json")
        let verdicts = (result.json["checks"]?.array ?? []).map {
            "\($0["name"]?.string ?? "") \($0["verdict"]?.string ?? "")"
        }
        #expect(
            verdicts == [
                "scraper comments item-poll passed", "scraper stories newest failed", "scraper stories news passed",
            ],
            "\(result)")
        #expect(result.detail("output")?.contains("Fatal error: no rows here") == true)
    }

    @Test func anotherTestsTrapBlamesNoParser() async throws {
        try sandbox.write("fault", "stranger")
        let result = await sandbox.run("check")
        #expect(result.code == 3 && result.output.contains("Fatal error: not the parser"), "\(result)")
    }

    @Test func aParserThatHangsIsWaitedForOnce() async throws {
        try declare("stories", more: #", "timeout": 30"#)
        try sandbox.write("fault", "hang")
        let result = await sandbox.run("check", "--format", "json")
        #expect(errors(result) == [#"stories took longer than its "timeout" of 30 s"#], "\(result)")
        #expect(try starts() == 1)
    }

    @Test func snapshotsAreStoredReviewedAndPruned() async throws {
        #expect(
            await sandbox.run("snapshots", "update").output.contains(
                "wrote Snapshots/scrapers/stories/news.output.json"))
        try sandbox.write("fault", "drop")
        let review = await sandbox.run("snapshots", "review", input: "y\nn\n")
        #expect(review.output.contains("what stories prints differs: rows: 1 of 30 are gone"), "\(review)")
        #expect(review.output.contains("Accepted 1 of 2"))
        #expect(await sandbox.run("snapshots", "prune").output.contains("Removed 0"))
        try declare("stories")
        #expect(await sandbox.run("snapshots", "prune").output.contains("removed Snapshots/scrapers/comments/"))
        #expect(!Files.exists(sandbox["Snapshots/scrapers/comments"]))
    }

    @Test func aRehearsalTakesThreeStarts() async throws {
        try declare("stories")
        let result = await sandbox.run("rehearse", "saved/news.html")
        #expect(result.code == 1 && result.output.contains("silently wrong under class submission"), "\(result)")
        #expect(try starts() == 3)
    }

    @Test func theMonitorStartsItOnceAndOnceMoreToConfirm() async throws {
        let change = Shared(FutureChange("none") { $0 })
        let pages = FixturePages(try FixtureStore(fixtures: sandbox["Fixtures"], snapshots: "").fixtures())
        let site = try StandIn { request, connection, _ in
            connection.respond(
                200, body: change.value(String(decoding: pages.answer(to: request).body, as: UTF8.self)).utf8)
        }
        let gitHub = try GitHubStandIn()
        let poll = try #require(try JSON(file: sandbox["Fixtures/item-poll.meta.json"])["route"]?.string)
        func monitor() async -> Sandbox.Result {
            let arguments = ["monitor", "news", "newest", poll, "--state", "state.json", "--base-url", site.url]
            return await sandbox.run(arguments, environment: gitHub.environment)
        }
        #expect(await monitor().code == 0)
        #expect(try starts() == 1)

        // No sign of drift, so that only the app's own parser can tell.
        change.update { $0 = FutureChange("swap", [#""athing submission""#: #""submission athing""#]) }
        let broken = await monitor()
        #expect(broken.code == 1 && Files.exists(sandbox[".hncontract/failed/newest.html"]), "\(broken)")
        #expect(try starts() == 2)
        #expect(site.requests.count { $0.path == "/newest" } == 3)
        #expect(gitHub.ownIssues.last?["title"]?.string?.contains("your code is affected") == true)

        // A test that no longer builds is no recovery.
        try sandbox.write("runner.sh", "exit 1")
        #expect(await monitor().code == 3)
        #expect(gitHub.ownIssues.last?["state"] == "open" && Files.exists(sandbox[".hncontract/failed/newest.html"]))
    }
}
