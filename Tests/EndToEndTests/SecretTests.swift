import HNCSupport
import HNMarkup
import HNParser
import Testing

@testable import TestHelpers

@Suite(.needsNamespaces) struct SecretTests {
    static let python = PythonScrapers.python
    static let secret = "inventedsecret"
    static let reader = "zebra7"
    static let titles = """
        import json, os, sys, lxml.html
        secret = os.environ.get("SETTING") or open("app/.env").read().strip().split("=")[1]
        page = lxml.html.fromstring(sys.stdin.read())
        rows = [{"title": link.text_content()} for link in page.xpath('//span[@class="titleline"]/a')]

        """

    private func project(_ program: String) async throws -> Sandbox {
        let sandbox = try await Sandbox.recording("news")
        try sandbox.write("app/parse.py", Self.titles + program)
        try sandbox.write(
            "hncontract.json",
            """
            {"scrapers": [{"name": "app", "command": ["\(Self.python)", "app/parse.py"], "kinds": ["stories"],
                           "fields": {"title": "title"}}]}
            """)
        return sandbox
    }

    private func signedIn(_ name: String) -> String { sample(name).replacing("signedinuser", with: Self.reader) }

    @Test(
        arguments: [
            "raise Exception(secret)", "print('no JSON', secret)",
            "print(json.dumps([{'title': secret} for _ in rows]))",
            "print(json.dumps([{**row, secret: 1} for row in rows]))", "print(json.dumps(rows + [{'title': secret}]))",
            "import socket; socket.gethostbyname(secret + '.example')",
        ], ["export SETTING=\(secret)", "echo SETTING=\(secret) >app/.env"])
    func whatACommandGivesAwayReachesNoReport(program: String, setting: String) async throws {
        let result = try await project(program).offline(
            "\(setting); hncontract check --format text --format html=a --format json=b; cat a b")
        #expect(result.output.contains("scrubbed"), "\(result)")
        #expect(!"\(result)".contains(Self.secret), "\(result)")
    }

    @Test func aFileOfSecretsIsFoundWhereNoWordOfTheCommandLeads() async throws {
        let sandbox = try Sandbox([
            "config/local/.env": "SETTING=\(Self.secret)", "a.html": sample("news"),
            "hncontract.json": command("cat config/local/.env >&2; exit 1"),
        ])
        let result = await sandbox.run("check", "a.html")
        #expect(result.output.contains("SETTING=scrubbed"), "\(result)")
    }

    @Test func aSecretInTheCommandLineIsNotRepeated() async throws {
        let result = try await Sandbox(["scrape.py": RunPrograms.printing(author: "a.hnuser")]).offline(
            "export API_KEY=\(Self.secret); hncontract run -- \(Self.python) scrape.py --key $API_KEY")
        #expect(result.output.contains("scrape.py --key scrubbed"), "\(result)")
    }

    @Test func inferWritesNoSecretIntoTheConfig() async throws {
        let sandbox = try Sandbox(["parse.py": Self.titles + "print(json.dumps(rows))"])
        let result = await sandbox.shell(
            "export SETTING=1nvent3d; hncontract infer --write -- \(Self.python) parse.py --key $SETTING")
        #expect(result.code == 2 && result.errors.contains(#""scrubbed" holds the value"#), "\(result)")
        #expect(!Files.exists(sandbox["hncontract.json"]))
    }

    @Test func aSnapshotOfOutputStoresNoSecret() async throws {
        let sandbox = try await project(
            "print(json.dumps({'rows': rows, 'key': secret, secret: 1, 'pin': int(os.environ['NUMBER'])}))")
        let result = await sandbox.offline(
            "SETTING=1nvent3d NUMBER=12345678 hncontract snapshots update && SETTING=0ther0ne NUMBER=1 hncontract check"
        )
        #expect(result.code == 0, "\(result)")
        let stored = try sandbox.read("Snapshots/scrapers/app/news.output.json")
        #expect(stored.contains(#""(varies)""#) && !stored.contains("1nvent3d") && !stored.contains("12345678"))
    }

    @Test func anAlertHoldsNoSecret() async throws {
        let sandbox = try await project("raise Exception(secret)")
        let result = await sandbox.offline(
            """
            hncontract serve --port 8080 >address 2>/dev/null & trap "kill $!" EXIT
            until [ -s address ]; do sleep 0.1; done
            SETTING=\(Self.secret) hncontract monitor news --state state.json --base-url $(cat address); cat state.json
            """)
        #expect(result.output.contains("Exception: scrubbed") && !"\(result)".contains(Self.secret), "\(result)")
    }

    @Test(arguments: ["check in", "rehearse in", "timeline in", "snapshots update"])
    func aCommandIsNeverHandedTheReadersName(command: String) async throws {
        let sandbox = try await project("raise Exception(page.xpath('string(//a[@id=\"me\"])'))")
        try sandbox.write(command.hasSuffix(" in") ? "in/newest.html" : "Fixtures/newest.html", signedIn("newest"))
        let result = await sandbox.offline("SETTING=a hncontract \(command); cat Snapshots/*.txt Fixtures/*.json")
        #expect(result.code == 0 && !"\(result)".contains(Self.reader), "\(result)")
        if command == "check in" { #expect(result.output.contains("Exception: signedinuser"), "\(result)") }
    }

    @Test func aPageAboutTheReaderStillAnswersItsRoute() async throws {
        var page = try PageParser.parse(sample("user").bytes)
        let name = try #require(page.user?.name)
        page.signedInAs = name
        let sandbox = try Sandbox(["own.html": PageWriter(page).html])
        let result = await sandbox.run("check", "own.html", "--route", "user?id=\(name)")
        #expect(result.code == 0, "\(result)")
    }

    @Test func aGoldenThatNamesItsReaderStillPasses() async throws {
        let sandbox = try await Sandbox.recording("newest")
        for (path, text) in try sandbox.contents() {
            try sandbox.write(path, text.replacing("signedinuser", with: Self.reader))
        }
        let result = await sandbox.run("check")
        #expect(result.code == 0, "\(result)")
    }
}
