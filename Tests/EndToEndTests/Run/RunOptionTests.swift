import HNCSupport
import Testing

@testable import TestHelpers

@Suite(.needsNamespaces) struct RunOptionTests {
    static let python = PythonScrapers.python
    static let config = #"{ "scrapers": [{ "name": "nightly", "run": ["\#(python)", "scrape.py"] }] }"#
    static let changed = sample("news").replacing("titleline", with: "headline")

    @Test func fixWritesTheRepairsThatHelpAndNoOthers() async throws {
        let unused = "\ndef never(): page.select('table.itemlist')"
        let other = "# news.ycombinator.com\npage.select('a.hnuser')"
        let sandbox = try Sandbox([
            "scrape.py": RunPrograms.printing(title: "a.storylink", author: "a.hnuser") + unused, "other.py": other,
        ])
        let result = await sandbox.judge("--fix")
        #expect(result.code == 0, "\(result)")
        #expect(result.compared == ["title": 30, "author": 30])
        let fixed = try sandbox.read("scrape.py")
        #expect(!fixed.contains("storylink") && !fixed.contains("hnuser") && fixed.hasSuffix(unused))
        #expect(try sandbox.read("other.py") == other)
    }

    @Test func fixDoesNotPassAProgramThatIsStillBroken() async throws {
        let sandbox = try Sandbox(["scrape.py": RunPrograms.printing(title: "a.storylink", author: "a.hn' + 'user")])
        let result = await sandbox.judge("--fix")
        #expect(result.code == 1)
        #expect(
            result.findings("message") == ["no longer yields authors (0 of 30; it gave 30 until 2026-11-05)"],
            "\(result)")
        #expect(try !sandbox.read("scrape.py").contains("storylink"))
    }

    @Test func fixSaysWhenThereAreTooManyRepairsToTry() async throws {
        let script =
            RunPrograms.printing(author: "a.hnuser") + String(repeating: "\npage.select('a.hnuser')", count: 25)
        let sandbox = try Sandbox(["scrape.py": script])
        let result = await sandbox.judge("--fix")
        #expect(result.code == 1 && result.output.contains("too many repairs to try each"), "\(result)")
        #expect(try sandbox.read("scrape.py") == script)
    }

    @Test func aSavedPageShowsAChangeThatTheHistoryLacks() async throws {
        let sandbox = try Sandbox([
            "scrape.py": RunPrograms.printing(), "good.html": sample("news"), "changed.html": Self.changed,
        ])
        #expect(await sandbox.judge("--page good.html").code == 0)
        let result = await sandbox.judge("--page changed.html")
        #expect(result.findings("rule") == ["run.lost"], "\(result)")
        #expect(result.detail("why") == "span.titleline became span.headline")
        #expect(await sandbox.judge("--page changed.html --fix").code == 0)
    }

    @Test func anAcceptedChangeHoldsOnEveryInventedPage() async throws {
        let script = RunPrograms.printing().replacing(".com/", with: ".com/news?p=2")
        let sandbox = try Sandbox([
            "scrape.py": script, "now.html": sample("news").changing("titleline", to: "headline"),
        ])
        #expect(await sandbox.run("accept", "now.html", "--force").code == 0)
        #expect(await sandbox.judge().findings("rule") == ["run.lost"])
        try sandbox.write("scrape.py", script.replacing("titleline", with: "headline"))
        #expect(await sandbox.judge().code == 0)
    }

    @Test func aFilterThatKeepsNoRealRowIsJudgedOnOurs() async throws {
        let script = RunPrograms.soup + "print([a.text for a in page.select('.titleline > a') if 'OpenAI' in a.text])"
        #expect(try await Sandbox(["scrape.py": script, "a.html": sample("news")]).judge("--page a.html").code == 0)
    }

    @Test func aRealPageDoesNotHideValuesInTheWrongRow() async throws {
        let script =
            "for row, score in zip(rows, page.select('.score')): print(row.select_one('.titleline > a').text, score.text)"
        let sandbox = try Sandbox(["scrape.py": RunPrograms.soup + script, "a.html": sample("news")])
        #expect(await sandbox.judge("--page a.html").findings("rule") == ["run.wrong"])
    }

    @Test func aProxyKeepsWritesOutOfTheRealFolder() async throws {
        let script = RunPrograms.patterns + "print(read(get('news')), file=open('data', 'w'))"
        let sandbox = try Sandbox(["scrape.py": script, "real/data": "precious"])
        _ = await sandbox.shell("ln -s $PWD/real/data data")
        #expect(await sandbox.judge("--proxy").code == 0)
        try sandbox.write("scrape.py", script.replacing("'data'", with: "'\(sandbox["real/data"])'"))
        #expect(await sandbox.judge("--proxy").code == 2)
        #expect(try sandbox.read("real/data") == "precious")
    }

    @Test func aProxyRefusesALinkToAFolderElsewhere() async throws {
        let script = RunPrograms.patterns + "print(read(get('news')), file=open('data/stories', 'w'))"
        let sandbox = try Sandbox(["app/scrape.py": script, "store/stories": "precious"])
        let result = await sandbox.offline(
            "cd app; ln -s ../store data; hncontract run --proxy -- \(PythonScrapers.python) scrape.py")
        #expect(result.code == 2 && result.errors.contains("data: it links to a folder outside"), "\(result)")
        #expect(try sandbox.read("store/stories") == "precious")
    }

    @Test func aPageThatItNeverAsksForIsNoPass() async throws {
        let sandbox = try Sandbox([
            "scrape.py": RunPrograms.printing(), "ask.html": sample("ask"), "sorry.html": "Sorry.",
        ])
        #expect(await sandbox.judge("--page ask.html").code == 3)
        #expect(await sandbox.judge("--page sorry.html").code == 2)
    }

    @Test(.needsCorpus, arguments: ["2026-11-10_news_640e", "2024-12-25_news_d0cb"])
    func aRealPageGivesTheValuesToFind(name: String) async throws {
        let result = try await Sandbox(["scrape.py": RunPrograms.printing()]).judge("--page \(Corpus.path(name))")
        #expect(result.code == 0, "\(result)")
        #expect(result.compared["title"] ?? 0 >= 28 && result.compared["author"] ?? 0 >= 28, "\(result)")
    }

    @Test(arguments: ["run --live", "monitor --state state.json news"])
    func livePagesAreFetchedOnceByUs(command: String) async throws {
        let sandbox = try Sandbox([
            "scrape.py": RunPrograms.printing(author: "a.hnuser"), "hncontract.json": Self.config,
        ])
        let result = await sandbox.offline(
            """
            hncontract serve --site --verbose >url 2>requests &
            trap "kill $!; wait" EXIT
            until [ -s url ]; do sleep 0.1; done
            hncontract \(command) --base-url $(cat url)
            """)
        #expect(result.code == 1 && result.output.contains("nightly no longer yields authors"), "\(result)")
        #expect(try sandbox.read("requests").lines.count { $0.contains(#""/news""#) } == 1)
    }

    @Test func checkJudgesARunEntryWithoutFixtures() async throws {
        let sandbox = try Sandbox([
            "app/scrape.py": RunPrograms.printing(), "app/hncontract.json": Self.config, "changed.html": Self.changed,
        ])
        let result = await sandbox.offline("hncontract check --config app/hncontract.json --format json")
        #expect(result.code == 0 && result.compared == ["title": 30, "author": 30], "\(result)")
        let saved = await sandbox.offline(
            "hncontract check changed.html --only scrapers --config app/hncontract.json --format json")
        #expect(saved.findings("rule") == ["run.lost"] && saved.findings("file") == ["app/scrape.py"], "\(saved)")
    }

    @Test func inferGivesARunEntryAndChangesNothingButTheConfig() async throws {
        let program = "open('db', 'w')\n" + RunPrograms.printing()
        let sandbox = try Sandbox(["scrape.py": program, "hncontract.json": "\u{FEFF}// Ours.\r\n{ version: 1 }\r\n"])
        let infer = "hncontract infer --write -- \(Self.python) scrape.py"
        #expect(await sandbox.offline(infer).code == 0)
        #expect(await sandbox.offline(infer).errors.contains(#"already has a scraper named "scrape""#))
        #expect(try sandbox.contents().keys.sorted() == ["hncontract.json", "scrape.py"])
        #expect(try sandbox.read("hncontract.json").contains("// Ours.\r\n{\r\n"))
        #expect(
            try JSON(file: sandbox["hncontract.json"])["scrapers"] == [
                ["name": "scrape", "run": [.string(Self.python), "scrape.py"]]
            ])
    }
}
