import HNCSupport
import Testing

@testable import TestHelpers

/// Where reports go.
struct OutputTests {
    @Test(arguments: [
        "check a.html --output ./a.html", "check a.html --format json=b --format junit=./b",
        "check a.html --output link.html", "check --output hncontract.json", "check --output Fixtures/news.html",
        "check --format json=Snapshots/profile.json", "scan app --output app/hn.py", "ci --output app/hn.py",
        "check a.html --baseline saved/news.html --output saved/news.html", "monitor --state hncontract.json",
        "monitor --state Fixtures/news.meta.json", "monitor --state app/hn.py", "monitor --state s --output s",
        "check a.html --output r.md --output R.md",
        "budgets --save hncontract.json", "check a.html --output app/hn.py", "ci --output Fixtures/report.html",
    ])
    func noInputIsWrittenOver(arguments: String) async throws {
        let sandbox = try await Sandbox.recording("news")
        try sandbox.write("a.html", sample("news"))
        try sandbox.write("app/hn.py", ScanCommandTests.alive)
        try sandbox.write(
            "hncontract.json", #"{"scan": {"paths": ["app"]}, "live": {"baseUrl": "http://127.0.0.1:9"}}"#)
        _ = await sandbox.shell("ln -s a.html link.html")
        let before = try sandbox.contents()
        let result = await sandbox.shell("hncontract \(arguments)")
        #expect(result.code == 2, "\(result)")
        #expect(try sandbox.contents() == before)
    }

    @Test(arguments: ["json", "md", "html", "xml", "sarif", "txt"])
    func anEarlierReportMayBeReplaced(ending: String) async throws {
        let sandbox = try Sandbox(["hn.py": "row.select('.hnuser')"])
        for _ in 0..<2 { #expect(await sandbox.run("scan", "--output", "report.\(ending)").code == 1) }
    }

    @Test(
        arguments: [
            "check a.html --output mine", "check a.html --format json=new.json --format junit=mine",
            "parse a.html --output mine", "select a a.html --output mine", "history --output mine",
            "boundaries modules --output mine", "boundaries graph --output mine",
            "boundaries imports Sources --output mine",
            "boundaries why A UIKit --output mine", "boundaries baseline --baseline mine", "budgets --save mine",
            "monitor --state mine --base-url http://127.0.0.1:9",
        ],
        [
            "# Notes\n\n## hncontract: passed\n\n3 passed.\n",
            #"{"version": 1, "verdict": "ok", "checks": [], "measurements": []}"#,
        ])
    func noFileOfTheUsersIsWrittenOver(arguments: String, text: String) async throws {
        let sandbox = try Sandbox(["a.html": sample("user"), "Sources/A/a.swift": "import UIKit", "mine": text])
        let before = try sandbox.contents()
        let result = await sandbox.shell("hncontract \(arguments)")
        #expect(result.code == 2 && result.errors.contains("hncontract: mine: it is no "), "\(result)")
        #expect(try sandbox.contents() == before)
    }

    @Test(arguments: [
        ("parse a.html", "json text"), ("history", "json text"), ("boundaries modules", "json text"),
        ("boundaries graph", "mermaid dot"), ("boundaries imports Sources", "json text"),
        ("boundaries why A UIKit", "json text"), ("check a.html", "text github json junit markdown sarif html"),
    ])
    func aCommandReplacesItsResultInAnyFormat(command: String, formats: String) async throws {
        let sandbox = try Sandbox(["a.html": sample("user"), "Sources/A/a.swift": "import UIKit", "out": ""])
        let script = "for f in \(formats) \(formats); do hncontract \(command) --format $f=out || exit; done"
        let result = await sandbox.shell(script)
        #expect(result.code == 0, "\(result)")
    }

    @Test func selectMayRepeatItself() async throws {
        let sandbox = try Sandbox(["a.html": "<p>one</p><b>two</b>"])
        for _ in 0..<2 { #expect(await sandbox.run("select", "p", "a.html", "--output", "out").code == 0) }
        for selector in ["p", "b"] {
            #expect(await sandbox.run("select", selector, "a.html", "--output", "out.json").code == 0)
        }
    }

    @Test(arguments: [
        "hncontract check a.html --format markdown=/dev/stdout >> log",
        "GITHUB_STEP_SUMMARY=log hncontract check a.html --format markdown=log",
    ])
    func aSharedLogIsAddedTo(command: String) async throws {
        let sandbox = try Sandbox(["a.html": sample("user"), "log": "earlier\n"])
        #expect(await sandbox.shell(command).code == 0)
        #expect(try sandbox.read("log").hasPrefix("earlier\n## hncontract: passed"))
    }

    @Test(arguments: [
        "--output r.md --output r.json", "--format json --format markdown --output r.md --output r.json",
        "--format github --output r.md --output r.json", "--output r.json --format markdown --output r.md",
    ])
    func eachFileHasItsOwnFormat(options: String) async throws {
        let sandbox = try Sandbox(["a.html": sample("news")])
        #expect(await sandbox.shell("hncontract check a.html \(options)").code == 0)
        #expect(try sandbox.read("r.md").hasPrefix("## hncontract: passed"))
        #expect(try JSON(file: sandbox["r.json"])["verdict"] == "passed")
    }
}
