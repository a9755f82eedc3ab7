import HNCSupport
import Testing

@testable import TestHelpers

@Suite(.needsNamespaces) struct EnclosedCommandTests {
    static let python = PythonScrapers.python
    static let realData = "a year of real data"
    /// It stores what it reads, as many scrapers do.
    static let storing = """
        import json, sys, lxml.html
        page = lxml.html.fromstring(sys.stdin.read())
        rows = json.dumps([{"title": link.text_content()} for link in page.xpath('//span[@class="titleline"]/a')])
        open("stories.json", "w").write(rows)
        print(rows)
        """
    static let refusing = "echo 0 >/proc/sys/user/max_net_namespaces; "

    private func project(_ program: String = storing, keys: String = "", sections: String = "") async throws -> Sandbox
    {
        let sandbox = try await Sandbox.recording("news")
        try sandbox.write("parse.py", program)
        try sandbox.write("stories.json", Self.realData)
        try sandbox.write(
            "hncontract.json",
            """
            {"scrapers": [{"name": "app", "command": ["\(Self.python)", "parse.py"], \(keys)
                           "kinds": ["stories"], "fields": {"title": "title"}}]\(sections)}
            """)
        return sandbox
    }

    @Test(arguments: [
        "check", "check saved/news.html", "ci", "rehearse", "snapshots update", "timeline saved",
        "infer -- \(python) parse.py",
    ])
    func noCommandLetsAScraperChangeItsRealFiles(command: String) async throws {
        let sandbox = try await project(sections: #", "budgets": {"scrapers": {"app": {"ceiling": 100000}}}"#)
        let result = await sandbox.offline("hncontract \(command)")
        #expect(result.code != 2, "\(result)")
        #expect(try sandbox.read("stories.json") == Self.realData)
    }

    @Test(arguments: ["check", "ci", "rehearse", "snapshots update", "timeline saved"])
    func withoutNamespacesNothingStartsAndBothWaysOnAreNamed(command: String) async throws {
        let sandbox = try await project()
        let result = await sandbox.offline(Self.refusing + "hncontract \(command)")
        #expect(result.code == 2, "\(result)")
        #expect(result.errors.contains("sudo sysctl") && result.errors.contains(#"app "enclosed": false"#), "\(result)")
        #expect(try sandbox.read("stories.json") == Self.realData)
    }

    @Test func aScraperThatOptsOutRunsInItsRealFolder() async throws {
        let sandbox = try await project(keys: #""enclosed": false,"#)
        let result = await sandbox.offline(Self.refusing + "hncontract check")
        #expect(result.code == 0, "\(result)")
        #expect(try sandbox.read("stories.json") != Self.realData)
    }

    @Test func inferOptsOutOnlyWhenAskedToAndSaysSoInTheEntry() async throws {
        let sandbox = try await project()
        let refused = await sandbox.offline(Self.refusing + "hncontract infer -- \(Self.python) parse.py")
        #expect(refused.code == 2 && refused.errors.contains("--unenclosed"), "\(refused)")
        #expect(try sandbox.read("stories.json") == Self.realData)

        let asked = await sandbox.offline(Self.refusing + "hncontract infer --unenclosed -- \(Self.python) parse.py")
        #expect(asked.json["enclosed"] == .bool(false), "\(asked)")
    }

    @Test func aFailureNamesTheHostThatTheCommandWanted() async throws {
        let program = "import urllib.request; urllib.request.urlopen('https://db.example/')"
        let result = try await project(program).offline("hncontract check")
        #expect(result.code == 1 && result.output.contains("it asked for db.example"), "\(result)")
    }

    @Test(arguments: [("os.rename('saved', 'old')", "rename a folder"), ("open('/usr/hn.log', 'w')", "write outside")])
    func aFailureNamesTheLimitThatTheCommandMet(deed: String, limit: String) async throws {
        let result = try await project("import os; \(deed)").offline("hncontract check")
        #expect(result.output.contains("the enclosure lets no program \(limit)"), "\(result)")
    }

    @Test func aCommandKeepsTheUsersTimeZone() async throws {
        let sandbox = try await project("import os; assert os.environ['TZ'] == 'Asia/Tokyo'\n" + Self.storing)
        let result = await sandbox.offline("TZ=Asia/Tokyo hncontract check")
        #expect(result.code == 0, "\(result)")
    }

    @Test func aSignalIsNamedAsSuch() async throws {
        let result = try await project("import os; os.kill(os.getpid(), 9)").offline("hncontract check")
        #expect(result.output.contains("crashed with signal 9"), "\(result)")
    }
}
