import HNCFiles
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
