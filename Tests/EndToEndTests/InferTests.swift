import Foundation
import HNCSupport
import HNMarkup
import Testing

@testable import TestHelpers

struct InferTests {
    /// A folder with August's fixtures, the script, and a config that holds nothing but `infer`'s output.
    func underContract(_ script: String, argument: String) async throws -> (sandbox: Sandbox, entry: JSON) {
        let sandbox = try Sandbox([
            "scrape.py": script, "november/news.html": sample("news"), "november/item.html": sample("item-ask"),
        ])
        #expect(await sandbox.run("init", "--markup", "2026-08-01").code == 0)
        let result = await sandbox.run("infer", "--", PythonScrapers.python, "scrape.py", argument)
        try sandbox.write("hncontract.json", #"{ "scrapers": [\#(result.output)] }"#)
        return (sandbox, result.json)
    }

    @Test func writesToAConfigWithAnyLineEndsButNotToOneThatIsReadOnly() async throws {
        let config = "// ours\r{\r\"scrapers\": []\r}\r"
        let sandbox = try Sandbox(["scrape.py": PythonScrapers.jsonLines, "hncontract.json": config])
        let command = "hncontract infer --write -- \(PythonScrapers.python) scrape.py -"
        let refused = await sandbox.shell("chmod 444 hncontract.json; \(command)")
        #expect(refused.code == 2 && refused.errors.contains("hncontract.json: it is read-only"), "\(refused)")
        #expect(try sandbox.read("hncontract.json") == config)
        #expect(await sandbox.shell("chmod 644 hncontract.json; \(command)").code == 0)
        #expect(try sandbox.read("hncontract.json").contains("headline"))
    }

    static let cases: [(script: String, argument: String, key: String, value: JSON)] = [
        (
            PythonScrapers.jsonLines, "-", "fields",
            ["rank": "position", "title": "headline", "score": "votes", "author": "user.name"]
        ),
        (PythonScrapers.fetching, "{url}", "skips", ["job"]),
        (PythonScrapers.omitting, "{file}", "kinds", ["stories"]),
        (PythonScrapers.ranking, "-", "subset", .bool(true)),
        (PythonScrapers.threading, "-", "fields", ["id": "n", "author": "by"]),
    ]

    @Test(arguments: cases.indices)
    func itsOutputPassesInAugustAndFailsInNovember(index: Int) async throws {
        let (script, argument, key, value) = Self.cases[index]
        let (sandbox, entry) = try await underContract(script, argument: argument)
        #expect(entry[key] == value, "\(entry.summary)")
        let august = await sandbox.run("check", "--only", "scrapers")
        #expect(august.code == 0, "\(august)")
        let november = await sandbox.run("check", "--only", "scrapers", "november")
        #expect(november.output.contains(#"scrape can no longer read "author""#), "\(november)")
    }

    @Test func anOmittedKeyIsMissedWithoutADeclaration() async throws {
        let config =
            #"{ "scrapers": [{ "name": "app", "command": ["\#(PythonScrapers.python)", "scrape.py", "{file}"], "kinds": ["stories"] }] }"#
        let sandbox = try Sandbox([
            "scrape.py": PythonScrapers.omitting, "hncontract.json": config, "news.html": sample("news"),
        ])
        #expect(
            await sandbox.run("check", "news.html").output.contains(#"app can no longer read "author" (0 of 29 rows)"#))
    }

    @Test func keysThatMatchNothingAreNamed() async throws {
        let (sandbox, _) = try await underContract(PythonScrapers.jsonLines, argument: "-")
        #expect(await sandbox.run("check", "--only", "scrapers").output.contains(#"were not compared: "source""#))
    }

    @Test(arguments: [["echo", "[]"], ["false"], ["no-such-program"]])
    func aCommandThatReadsNothingGetsNoEntry(command: [String]) async throws {
        let result = try await Sandbox().run(["infer", "--"] + command)
        #expect(result.code == 2)
        #expect(result.output == "")
    }

    @Test func aCommandLearnsThePagesRealAddress() async throws {
        let sandbox = try Sandbox([
            "hncontract.json": command("echo $HNCONTRACT_PAGE_URL >&2; exit 1"), "a.html": sample("newest"),
        ])
        #expect(
            await sandbox.run("check", "a.html", "--format", "json").detail("output")
                == "https://news.ycombinator.com/newest")
    }

    @Test func anInterruptionEndsTheCommandToo() async throws {
        let sandbox = try Sandbox([
            "hncontract.json": command("echo {file} >name; echo $$ >pid; exec sleep 60", extra: "enclosed: false,"),
            "a.html": sample("news"),
        ])
        let result = await sandbox.shell(
            """
            hncontract check a.html & tool=$!
            until [ -s pid ]; do sleep 0.05; done
            kill -INT $tool; wait $tool; echo $?
            grep -qs '^State:.[^Z]' /proc/$(cat pid)/status && echo running
            test -e "$(cat name)" && echo kept
            """)
        #expect(result.output == "130\n")
    }

    @Test func aTimelineSaysWhenAScraperBroke() async throws {
        let days = ["2026-08-01", "2026-10-01", "2026-11-10", "2026-11-11"]
        let sandbox = try Sandbox([
            "hncontract.json": selectors("stories", row: "tr.athing", "author: {select: 'a.hnuser'}")
        ])
        for day in days {
            try sandbox.write("archive/\(day).html", SampleSite.samples[0].html(in: try #require(Markup(day: day))))
        }
        let result = await sandbox.run("timeline", "archive", "--format", "json", "--format", "html=a.html")
        let breaks = result.json["findings"]?.array?.filter { $0["rule"] == "scraper.field" }
        #expect(breaks?.map { $0["file"] } == ["archive/2026-11-10.html"])
        #expect(try sandbox.read("a.html").contains(#"text-anchor="end">2026-11-11</text>"#))
    }
}
