import HNCSupport
import Testing

@testable import HNCRun
@testable import TestHelpers

/// Runs the commands of the workflow that `init` writes, as a runner would.
struct WorkflowTests {
    /// It takes long enough over each story to be measured on a short list.
    static let script =
        OutputSnapshotTests.script
        + "\nend = time.process_time() + len(ids) / 250\nwhile time.process_time() < end: pass"

    let gitHub: GitHubStandIn
    let sandbox: Sandbox

    init() throws {
        gitHub = try GitHubStandIn()
        sandbox = try Sandbox(CITests.app + ["s.py": Self.script])
    }

    var comments: [String] { gitHub.state.value.comments.dropFirst(3).compactMap { $0["body"]?.string } }

    func step(_ name: String, before: String = "") async throws -> Sandbox.Result {
        try await sandbox.runStep(name, of: "hncontract.yml", environment: gitHub.environment, before: before)
    }

    func job() async throws -> Sandbox.Result {
        let check = try await step("Check")
        #expect(try await step("Comment").code == 0)
        return check
    }

    @Test func aPullRequestBreaksThreeThingsAndMendsThem() async throws {
        _ = await sandbox.shell("git init -q . && hncontract init")
        let declared = """
            "scrapers": [{"name": "app", "command": ["python3", "s.py"], "kinds": ["stories"], "fields": {"stories.id": "id"}}],
            "budgets": {"slowdown": 4}
            """
        try sandbox.write(
            "hncontract.json", sandbox.read("hncontract.json").changingFirst(#""scrapers": []"#, to: declared))
        let onMain = try await step("Check")
        #expect(onMain.code == 0, "\(onMain)")
        _ = await sandbox.shell("mkdir -p .hncontract/base && cp -r * .hncontract/base")

        try sandbox.write("Sources/Feed/More.swift", "import Storage\nlet names = try page.select(\"a.hnuser\")\n")
        try sandbox.write("s.py", Self.script + "\nheld = b'x' * 3_000_000 * len(ids)")
        let broken = try await job()
        #expect(broken.code == 1, "\(broken)")
        #expect(broken.output.contains("::error file=Sources/Feed/More.swift,line=2"))
        #expect(try JSON(file: sandbox[".hncontract/report.sarif"])["runs"] != nil)
        #expect(comments.count == 1)
        for sign in ["(scan.dead)", "Feed imports Storage", "scraper app memory to base"] {
            #expect(comments.first?.contains(sign) == true, "\(sign) in \(comments)")
        }

        _ = await sandbox.shell("hncontract scan --fix; sed -i 1d Sources/Feed/More.swift; cp .hncontract/base/s.py .")
        let mended = try await job()
        #expect(mended.code == 0, "\(mended)")
        #expect(comments.map { $0.contains("## hncontract: passed") } == [true])
    }

    @Test(arguments: [("[]", false), (#"[{"name": "a", "run": ["./a"]}]"#, true)])
    func namespacesAreAllowedOnlyForARunEntry(scrapers: String, isAllowed: Bool) async throws {
        try Files.remove(sandbox["Sources/Feed/Feed.swift"])
        _ = await sandbox.run("init")
        try sandbox.write("hncontract.json", sandbox.read("hncontract.json").changingFirst(": []", to: ": " + scrapers))
        let result = try await step("Allow namespaces", before: #"sudo() { echo "$@"; }"#)
        #expect(result.code == 0 && result.output.contains("unprivileged_userns=0") == isAllowed)
    }
}
