import Checks
import HNCBytes
import HNCSupport
import HNMarkup
import Testing

@testable import TestHelpers

struct RehearsalTests {
    @Test func listsOnlyTheChangesThatMatter() async throws {
        let sandbox = try Sandbox([
            "hncontract.json": selectors("stories", row: "tr.athing", "score: {select: '.score'}"),
            "a.html": sample("news"),
        ])
        let result = await sandbox.run("rehearse", "a.html", "--format", "text", "--format", "json=a.json")
        #expect(result.output.contains("app rests on .athing, .score, and fails loudly if one changes"), "\(result)")
        #expect(!result.output.contains("class score dropped"))
        #expect(!result.output.contains("black bar"))
        #expect(try sandbox.read("a.json").contains("black bar"))
    }

    /// The cell of the only scraper, in the row of a change.
    func outcome(of change: String, fields: String, markup: String) async throws -> String? {
        let sandbox = try Sandbox()
        #expect(await sandbox.run("init", "--markup", markup).code == 0)
        let scraper = #"{ "name": "app", "stories": { "row": "tr.athing", "fields": { \#(fields) } } }"#
        try sandbox.write("hncontract.json", #"{ "scrapers": [\#(scraper)] }"#)
        let lines = await sandbox.run("rehearse", "--all", "Fixtures/news.html").output.lines
        return lines.first { $0.hasPrefix(change) }?.components(separatedBy: "  ").filter { !$0.isEmpty }.dropFirst()
            .first?.trimmed
    }

    @Test(arguments: [
        ("2026-11: a.hnuser loses", #""author": { "select": "a.hnuser" }"#, "2026-06-01", "fails loudly"),
        ("2026-11: a.hnuser loses", #""author": { "select": "a[href^=user]" }"#, "2026-06-01", "survives"),
        ("2022-09 undone: a.titlelink", #""title": { "select": ".titleline > a" }"#, "2026-06-01", "fails loudly"),
        (
            "row between title", #""score": { "select": "following-sibling::tr[1]//span[@class='score']" }"#,
            "2026-11-10", "fails loudly"
        ),
    ])
    func triesTheRealChanges(change: String, fields: String, markup: String, expected: String) async throws {
        #expect(try await outcome(of: change, fields: fields, markup: markup) == expected)
    }

    func rehearse(_ config: String) async throws -> (result: Sandbox.Result, outcomes: [String: String]) {
        let result = try await Sandbox(["hncontract.json": config, "best.html": sample("favorites")]).run(
            "rehearse", "best.html", "--format", "json")
        let rows = try #require(result.json["table"]?["rows"]?.array, "\(result)").compactMap {
            $0.array?.compactMap(\.string)
        }
        return (result, Dictionary(uniqueKeysWithValues: rows.map { ($0[0], $0[1]) }))
    }

    @Test func aTableFoundByPositionBreaksUnderTheBlackBar() async throws {
        let (result, outcomes) = try await rehearse(
            selectors("stories", row: "#hnmain > tbody > tr:nth-child(3) .athing", ""))
        #expect(outcomes["no change"] == "survives")
        #expect(outcomes["black bar"] == "fails loudly")
        let offer = try #require(result.json["findings"]?.array?.compactMap { $0["suggestion"]?.string }.first)
        #expect(try await rehearse(selectors("stories", row: offer, "")).outcomes["black bar"] == "survives")
    }

    @Test func readingOnePointAsZeroIsSilentlyWrong() async throws {
        let (result, outcomes) = try await rehearse(command(scoreScraper(unit: "points"), extra: "timeout: 120,"))
        #expect(outcomes["no change"] == "survives")
        #expect(outcomes["\"1 point\""] == "silently wrong")
        #expect(result.code == 1)
    }

    @Test(arguments: [selectors("stories", row: "tr.gone", ""), "{scrapers: [{name: 'app', command: ['./none']}]}"])
    func aScraperThatAlreadyFailsIsNoPass(config: String) async throws {
        let result = try await rehearse(config).result
        #expect(result.code == 1)
        #expect(result.json["findings"]?.array?.map { finding in finding["rule"] } == ["rehearsal.broken"])
        #expect(result.json["summary"]?.string?.hasSuffix("app could not be judged.") == true)
    }

    @Test func aSubsetIsHeldToTheRowsThatItKeptButNotOnOtherContent() async throws {
        let row = ".athing:has(.sitestr), .athing:first-child"
        let config = #"{scrapers: [{name: "app", subset: true, stories: {row: "\#(row)"}}]}"#
        let outcomes = try await rehearse(config).outcomes
        #expect(outcomes["class sitestr dropped"] == "silently wrong")
        let onOnePoint = "grep -q '>1 point<' page.$$ && echo [] && exit; <page.$$ "
        let script = "cat >page.$$; " + onOnePoint + scoreScraper(unit: "point")
        let filter = try await rehearse(command(script, extra: "subset: true, timeout: 120, fields: {id: 'id'},"))
            .outcomes
        #expect(filter["no change"] == "survives" && filter["\"1 point\""] == "survives")
    }

    @Test func aCommandThatLeavesALockIsBlamedOnNoChange() async throws {
        let script = "test ! -e lock || exit 1; touch lock; " + scoreScraper(unit: "point")
        let result = try await rehearse(command(script, extra: "timeout: 120, enclosed: false,")).result
        #expect(result.code == 3, "\(result)")
        #expect(result.json["findings"]?.array?.map { finding in finding["rule"] } == ["rehearsal.unsteady"])
    }

    @Test(arguments: [
        ("stories", "time", ".age", "attribute: 'title', format: '%Y-%m-%dT%H:%M:%S'"),
        ("stories", "rank", ".rank", ""), ("comments", "depth", ".ind", "attribute: 'indent'"),
    ])
    func aSturdierSelectorBreaksAsOftenAsItsAdviceSays(list: String, field: String, own: String, rest: String)
        async throws
    {
        func rehearse(_ selector: String) async throws -> (breaks: Int, advice: JSON?) {
            let row = list == "stories" ? "tr[id]:has(> td + td + td)" : "tr[id]:has(> td > table td > img)"
            let config = selectors(list, row: row, "\(field): {select: '\(selector)', \(rest)}")
            let page = sample(list == "stories" ? "best" : "item-poll")
            let report = try await Sandbox(["hncontract.json": config, "a.html": page]).run(
                "rehearse", "a.html", "--format", "json"
            ).json
            let outcomes = try #require(report["table"]?["rows"]?.array).map { $0.array?[1] }
            let advice = report["findings"]?.array?.first {
                $0["message"]?.string?.contains(".\(field) breaks") == true
            }
            return (outcomes.count { $0 != "survives" && $0 != "–" }, advice)
        }
        let before = try await rehearse(own)
        let offer = try #require(before.advice?["suggestion"]?.string)
        let counts = try #require(before.advice?["message"]?.string).words.compactMap { Int($0) }
        #expect(try await before.breaks - rehearse(offer).breaks == counts[0] - counts[1])
        // A whole row's text opens with its rank.
        #expect(offer.contains(/\.(athing|submission)($|,)/) == false)
    }

    @Test func aScraperOfOneRouteGetsItsPageThoughAnotherIsLikeIt() async throws {
        let config = #"{scrapers: [{name: "app", routes: ["show"], stories: {row: ".athing"}}]}"#
        let sandbox = try Sandbox(["hncontract.json": config, "a.html": sample("best"), "b.html": sample("show")])
        let result = await sandbox.run("rehearse", "a.html", "b.html")
        #expect(result.code == 0 && result.output.contains("app rests on .athing"), "\(result)")
    }

    @Test func ourParserSurvivesEveryChangeToTheFixtures() async throws {
        let result = try await Sandbox().run("rehearse", projectRoot + "/Fixtures", "--format", "json")
        let outcomes = try #require(result.json["table"]?["rows"]?.array).map { $0.array?.last }
        #expect(outcomes.count > 80)
        #expect(outcomes.allSatisfy { $0 == "survives" })
    }

    @Test func ourParserSurvivesEveryChangeToALongThread() async throws {
        let thread = PageWriter(ContentGenerator.thread(comments: 300, seed: 1), in: .current).html
        let result = try await Sandbox(["a.html": thread]).run("rehearse", "a.html", "--format", "json")
        #expect(try #require(result.json["table"]?["rows"]?.array).allSatisfy { $0.array?.last == "survives" })
    }

    @Test(.needsCorpus) func ourParserIsNeverSilentlyWrongOnRealPages() throws {
        let pages =
            Corpus.names.filter { $0.hasPrefix("2026-11-10") } + ["2020-04-11_item_3209", "2019-03-14_news_2e54"]
        for page in pages { #expect(try checker().rehearse(paths: [Corpus.path(page)]).errors == []) }
    }

    @Test func aCommandIsStartedForAtMostHalfOfTheChanges() async throws {
        let sandbox = try Sandbox([
            "scrape.py": PythonScrapers.jsonLines,
            "best.html": SampleSite.plainList.html(in: try #require(Markup(day: "2026-08-01"))),
        ])
        let fields =
            #"fields: {rank: "position", title: "headline", score: "votes", author: "user.name"}, timeout: 120, enclosed: false,"#
        try sandbox.write(
            "hncontract.json", command("echo >>starts; exec \(PythonScrapers.python) scrape.py", extra: fields))
        let result = await sandbox.run("rehearse", "best.html", "--format", "json")
        let outcomes = try #require(result.json["table"]?["rows"]?.array).compactMap { $0.array?[1].string }
        #expect(outcomes.count { $0 != "survives" } > 8, "\(result)")
        #expect(try sandbox.read("starts").count * 2 <= outcomes.count)
    }

    @Test func singlyStartsACommandForEachChange() async throws {
        let config = try command(
            "echo >>starts; " + scoreScraper(unit: "point"), extra: "timeout: 120, enclosed: false,")
        let sandbox = try Sandbox(["hncontract.json": config, "a.html": sample("favorites")])
        let result = await sandbox.run("rehearse", "a.html", "--singly", "--format", "json")
        let tried = try #require(result.json["table"]?["rows"]?.array).count { $0.array?[1] != "–" }
        #expect(try tried > 30 && sandbox.read("starts").count >= tried, "\(result)")
    }

    @Test func aTerminalIsShownThatAnyLongCommandIsAtWork() async throws {
        let sandbox = try Sandbox([
            "hncontract.json": command("sleep 4; echo []", extra: "timeout: 60,"), "a.html": sample("news"),
        ])
        let onTerminal = await sandbox.shell("script -qec 'hncontract check a.html' /dev/null </dev/null")
        #expect(onTerminal.output.contains(/hncontract check: \d+ s\r\u{1B}\[K\S*✗/), "\(onTerminal)")
    }

    @Test func aTerminalIsShownTheProgress() async throws {
        let sandbox = try Sandbox(["job.html": sample("item-job")])
        let onTerminal = await sandbox.shell("script -qec 'hncontract rehearse job.html' /dev/null </dev/null")
        #expect(onTerminal.output.contains("█░"), "\(onTerminal)")
        #expect(await !sandbox.run("rehearse", "job.html").errors.contains("░"))
    }
}
