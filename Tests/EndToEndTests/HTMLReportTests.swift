import HNCSupport
import HTMLDocument
import Testing

@testable import TestHelpers

struct HTMLReportTests {
    func report(of command: String, in sandbox: Sandbox) async throws -> Document {
        _ = await sandbox.shell("hncontract \(command) --output report.html")
        return try Document(Files.read(sandbox["report.html"]))
    }

    func texts(_ selector: String, in report: Document) throws -> [String] {
        try report.select(CSSSelector(selector)).map(\.text)
    }

    @Test func aChangeIsOneGroupWithTheLinesAndScrapersThatItBreaks() async throws {
        let sandbox = try Sandbox([
            "hncontract.json": selectors("stories", row: "tr.athing", "score: {select: '.score'}")
                .replacing("]}", with: #"], "scan": {"paths": ["hn.py"]}}"#),
            "hn.py": "# Hacker News\nfor row in page.select('tr.athing'):\n    row.select_one('span.score')\n",
            "saved/news.html": sample("news").replacing(#"class="score""#, with: #"class="points""#),
        ])
        let report = try await report(of: "check saved/news.html", in: sandbox)
        #expect(try texts("section > h2", in: report) == ["span.score became span.points 3 findings"])
        #expect(try texts(".source", in: report) == ["3row.select_one('span.score')"])
        #expect(try texts(".old-row mark", in: report).map { $0.prefix(19) } == [#"<span class="score""#])
        #expect(
            try texts(".new-row mark", in: report) == [#"<span class="points" id="score_60020001">191 points</span>"#])
        #expect(try texts(".hn .changed", in: report).last == "191 points")
    }

    @Test func aSelectorThatWasDeadBeforeIsNotPutUnderTheChange() async throws {
        let sandbox = try Sandbox([
            "hncontract.json": selectors("stories", row: "tr.athing", "author: {select: 'a.hnuser'}"),
            "news.html": sample("news").replacing(#"class="score""#, with: #"class="points""#),
        ])
        let report = try await report(of: "check news.html", in: sandbox)
        #expect(
            try texts("section > h2", in: report) == ["span.score became span.points", "A scraper misreads a field"])
    }

    @Test func aChangeOfShapeShowsARowThatHasIt() async throws {
        let changed = sample("news").replacing(">191 points<", with: ">1,191 points<")
            .changing(#"(titleline">)(<a [^>]*>[^<]*</a>)"#, to: "$1<b>$2</b>")
        let report = try await report(of: "check news.html", in: Sandbox(["news.html": changed]))
        #expect(try texts(".new-row mark", in: report).contains("<b>"))
    }

    @Test func aDeadLineShowsARowFromBeforeAndAfterItsChange() async throws {
        let sandbox = try Sandbox(["hn.py": "key = 'hunter2hunter2'; page.select('a.hnuser')\n"])
        let report = try await report(of: "scan", in: sandbox)
        #expect(try texts(".source", in: report) == ["1key = '…'; page.select('a.hnuser')"])
        #expect(try texts(".old-row mark", in: report).map { $0.contains("hnuser") } == [true])
        #expect(try texts(".new-row mark", in: report).map { $0.contains("hnuser") } == [false])
    }

    @Test func nothingOfARowLoadsRunsOrNamesTheReader() async throws {
        let token = "0a1b2c3d4e5f"
        let page = sample("newest").changing(#"auth=\w+"#, to: "auth=" + token)
        let hostile =
            #"<img src="//a.example/x" onerror="x()"><script>x()</script><a href="//a.example" style="top:0">"#
        let changed = page.replacing(#"<span class="score""#, with: hostile + #"</a><span class="failed""#)
        let sandbox = try Sandbox(["newest.html": changed])
        let report = try await report(of: "check newest.html", in: sandbox)
        #expect(try !texts(".hn .hn-failed", in: report).isEmpty)
        #expect(try texts("script, img, a, [src], [href], [onerror], .hn [style], .hn .failed", in: report) == [])
        #expect(try !sandbox.read("report.html").contains(token))
    }

    @Test(arguments: ["html", "xml", "json", "sarif", "md"])
    func aSavedReportIsNoCodeOfTheProject(ending: String) async throws {
        let sandbox = try Sandbox(["hn.py": "for row in page.select('tr.athing'): row.select('a.storylink')\n"])
        _ = await sandbox.run("scan", "--output", "report." + ending)
        let result = await sandbox.run("scan", "--fix")
        #expect(result.code == 0 && !result.output.contains("report."), "\(result)")
        #expect(try sandbox.read("hn.py").contains("row.select('.titleline > a')"))
    }
}
