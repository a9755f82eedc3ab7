import Findings
import Support
import Testing

func selectors(_ section: String, row: String, _ fields: String, extra: String = "") -> String {
    #"{"scrapers": [{"name": "app", \#(extra) "\#(section)": {"row": '\#(row)', "fields": {\#(fields)}}}]}"#
}

func command(_ script: String, extra: String = "") throws -> String {
    #"{"scrapers": [{"name": "app", \#(extra) "kinds": ["stories"], "command": ["sh", "-c", \#(try JSON.text(script))]}]}"#
}

/// A scraper in awk that prints each row's id and score. With the unit `points` it reads "1 point" as 0.
func scoreScraper(unit: String) -> String {
    #"""
    grep -oE '<tr [^>]*id=.[0-9]+|>[0-9]+ \#(unit)<' | awk 'BEGIN { printf "{\"stories\": [" }
    { row = /^<tr/; sub(/.*id=./, ""); gsub(/[^0-9]/, "") }
    row { if (id) printf "{\"id\": %s, \"score\": %d},", id, score; id = $0; score = 0; next } { score = $0 }
    END { if (id) printf "{\"id\": %s, \"score\": %d}", id, score; print "]}" }'
    """#
}

struct ScraperTests {
    func errors(_ config: String, on page: String) throws -> [Finding] {
        try check(page, only: .scrapers, config: config).errors
    }

    @Test func rightSelectorsPassForEveryField() throws {
        let stories = #"""
            id: {attribute: "id"}, rank: {select: ".rank"}, title: {select: ".titleline > a"}, site: {select: ".sitestr"},
            url: {select: ".titleline > a", attribute: "href"}, score: {select: ".score"}, age: {select: ".age"},
            time: {select: ".age", attribute: "title"}, author: {select: "a[href^='user']"},
            commentCount: {select: ".subline > a:last-child", pattern: "(\\d+) comment"}
            """#
        let comments = #"""
            id: {attribute: "id"}, depth: {select: ".ind img", attribute: "width"}, text: {select: ".commtext"},
            parent: {select: ".navs a", attribute: "href"}, time: {select: ".age", attribute: "title"}
            """#
        let user =
            #"""
            name: {select: ".athing a"}, karma: {select: ".athing + tr + tr td + td"},
            created: {select: "[timestamp]", attribute: "timestamp"}
            """#
        #expect(try errors(selectors("stories", row: "tr.athing", stories), on: sample("news")) == [])
        #expect(try errors(selectors("comments", row: ".comtr", comments), on: sample("item-story")) == [])
        #expect(try errors(selectors("user", row: "#bigbox", user), on: sample("user")) == [])
    }

    @Test func catchesASiteLabelThatLeaksIntoATitle() throws {
        let found = try errors(
            selectors("stories", row: "tr.athing", #"title: {select: ".titleline"}"#), on: sample("news"))
        #expect(found.map(\.message) == ["app misreads \"title\" on 29 of 30 rows"])
        #expect(found.map(\.suggestion) == [".titleline > a"])
    }

    @Test func saysSoWhenNoSelectorCanHelp() throws {
        let found = try errors(
            selectors("stories", row: "tr.athing", #"score: {select: ".score", pattern: "(\\d+) points"}"#),
            on: sample("news"))
        #expect(found.map(\.message) == ["app misreads \"score\" on 1 of 29 rows; no selector is right on every row"])
        #expect(found.map(\.suggestion) == [nil])
    }

    @Test func catchesDroppedAndExtraRows() throws {
        let dropped = try errors(selectors("comments", row: ".comtr:not(.coll)", ""), on: sample("item-story"))
        #expect(dropped.count == 1 && dropped[0].message.contains("drops") && dropped[0].suggestion == ".comtr")
        #expect(
            try errors(selectors("comments", row: ".athing", ""), on: sample("item-poll")).map(\.message).first?
                .contains("adds 4 rows") == true)
    }

    @Test func catchesAMissingRequirement() throws {
        let config = #"{scrapers: [{name: "app", stories: {row: ".athing", requires: ["table.itemlist"]}}]}"#
        #expect(try errors(config, on: sample("news")).map(\.rule) == ["scraper.requires"])
    }

    @Test func aScraperMayDeclareThatItHasNoTbody() throws {
        #expect(try errors(selectors("stories", row: "table > tr.athing", ""), on: sample("news")).count == 1)
        #expect(
            try errors(
                selectors("stories", row: "table > tr.athing", "", extra: "impliedTbody: false,"), on: sample("news"))
                == [])
    }

    @Test func aBrowsersAbsoluteLinksAreNoFault() throws {
        let saved = sample("news").changing(#"href="(?=user|item|hide)"#, to: #"href="https://news.ycombinator.com/"#)
        #expect(
            try errors(selectors("stories", row: ".athing", #"author: {select: "a[href^='user?id=']"}"#), on: saved)
                == [])
    }

    @Test func aRunawayPatternIsStopped() {
        let page = sample("news").changing("Why vector", to: String(repeating: "a", count: 60))
        let config = selectors("stories", row: ".athing", #"title: {select: ".titleline > a", pattern: "^(a|aa)+$"}"#)
        #expect(refusal { try errors(config, on: page) }.contains("limit of 0.25 s"))
    }

    func run(_ script: String, extra: String = "") async throws -> [String] {
        let sandbox = try Sandbox(["hncontract.json": command(script, extra: extra), "news.html": sample("news")])
        let result = await sandbox.run(
            "check", "news.html", "--only", "scrapers", "--format", "json", environment: ["GITHUB_TOKEN": "secret"])
        return try #require(result.json["findings"]?.array, "\(result)").compactMap { $0["message"]?.string }
    }

    @Test func aRightCommandPassesAndSeesNoSecret() async throws {
        #expect(try await run("test -z \"$GITHUB_TOKEN\" && hncontract parse -", extra: "timeout: 120,") == [])
        #expect(try await run(scoreScraper(unit: "points?")) == [])
    }

    @Test(arguments: [
        (scoreScraper(unit: "points"), "misreads \"score\" on 1 of 29 rows"),
        ("echo '{\"stories\": []}'", "drops 30 of 30"),
        ("echo '[{\"id\": 60001002}]'", "drops 29 of 30"), ("echo '{}'", "printed no key"),
        ("echo '{oops'", "not valid JSON"),
        ("true", "printed nothing"), ("exit 7", "exited with code 7"), ("kill -SEGV $$", "signal 11"),
        ("yes", "limit of 32 MB"),
    ])
    func aWrongCommandIsAClearFinding(script: String, message: String) async throws {
        let messages = try await run(script, extra: "timeout: 120,")
        #expect(messages.count == 1 && messages[0].contains(message), "\(messages)")
    }

    @Test func aCommandThatHangsIsStopped() async throws {
        #expect(try await run("sleep 600", extra: "timeout: 0.3,") == ["app did not finish within 0.3 s"])
    }
}
