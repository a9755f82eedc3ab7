import HNCSupport
import Testing

@testable import TestHelpers

@Suite(.needsNamespaces) struct RunSendingTests {
    static let mail = """
        import smtplib, ssl
        from email.message import EmailMessage
        mail = EmailMessage()
        mail["From"] = mail["To"] = "reader@a.example"
        mail["Subject"] = "Today’s stories"
        mail.set_content(digest(), cte=ENCODING)
        mail.add_alternative("<p>" + digest().replace("\\n", "<br>\\n"), subtype="html", cte=ENCODING)
        context = ssl.create_default_context()

        """

    @Test(arguments: [
        ("base64", "server = smtplib.SMTP('smtp.a.example', 587); server.starttls(context=context)", "smtp.a.example"),
        ("quoted-printable", "server = smtplib.SMTP_SSL('mail.b.example', context=context)", "mail.b.example"),
        ("8bit", "server = smtplib.SMTP('localhost')", "localhost"),
    ])
    func aMailedDigestIsJudged(encoding: String, connecting: String, host: String) async throws {
        let healthy = try await Sandbox.judgeBothWays {
            ReachedPrograms.scraping(by: $0) + "ENCODING = '\(encoding)'\n" + Self.mail + connecting
                + "\nserver.login('reader', 'made-up'); server.send_message(mail)"
        }
        #expect(healthy.summary.contains("sent to \(host) "), "\(healthy)")
    }

    @Test(arguments: [
        "assert requests.post('https://hooks.slack.com/s3cret', json={'text': digest()}).text == 'ok'",
        "for story in stories(): requests.post('http://api.a.example/s3cret', json=story).raise_for_status()",
        "requests.get('https://api.telegram.org/bots3cret/send', params={'text': digest()}).json()['result']",
    ])
    func aWebhookBotIsJudged(posting: String) async throws {
        let healthy = try await Sandbox.judgeBothWays { ReachedPrograms.scraping(by: $0) + posting }
        #expect(healthy.summary.contains("went nowhere") && !healthy.output.contains("s3cret"), "\(healthy)")
    }

    @Test func aSnapshotHoldsTheMessageAndNoLogin() async throws {
        let posting = """
            requests.post("https://login.a.example/", data={"assertion": "s3cret"})
            requests.post("https://push.a.example/", data={"token": "s3cret", "user": "s3cret", "message": digest()})
            for story in stories(): requests.post("https://api.a.example/", json={"to": "s3cret@a.example", **story})
            """
        let sandbox = try await Sandbox.recording("news")
        try sandbox.write("scrape.py", ReachedPrograms.scraping(by: ReachedPrograms.healthy) + posting)
        try sandbox.write(
            "hncontract.json", #"{"scrapers": [{"name": "bot", "run": ["\#(PythonScrapers.python)", "scrape.py"]}]}"#)
        let result = await sandbox.offline(
            "hncontract snapshots update >&2 && cat $(find Snapshots -path '*bot*' -type f)")
        #expect(result.output.contains("tide tables (121 points)") && !result.output.contains("s3cret"), "\(result)")
    }

    @Test func anEmptyDigestIsNotHiddenByWhatIsPrinted() async throws {
        let printing = "print(digest())\n" + ReachedPrograms.scraping(by: ReachedPrograms.broken)
        let posting = "requests.post('https://hooks.a.example/', json={'text': 'Top: ' + digest()})"
        let result = try await Sandbox([
            "scrape.py": ReachedPrograms.scraping(by: ReachedPrograms.healthy) + printing + posting
        ]).judge()
        #expect(result.findings("rule") == ["run.lost"] && result.output.contains("until 2022-09-27"), "\(result)")
    }

    @Test func aDaemonThatComplainsIsJudgedOnAllThatItSent() async throws {
        let posting = """
            for story in stories(): print("error: no summary")
            requests.post("https://hooks.a.example/", json={"text": digest()}); time.sleep(3600)
            """
        let program = ReachedPrograms.scraping(by: ReachedPrograms.healthy) + posting
        let result = try await Sandbox(["scrape.py": program]).judge("--time-limit 18")
        #expect(result.code == 0 && result.compared["title"] == 30, "\(result)")
    }

    @Test func anotherHostHasNothingToGive() async throws {
        let program = "import requests; requests.get('https://search.a.example/items').raise_for_status()"
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(
            result.code == 3 && result.detail("hosts") == "search.a.example, which it cannot reach here", "\(result)")
    }
}
