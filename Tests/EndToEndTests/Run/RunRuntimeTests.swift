import Testing

@testable import TestHelpers

/// Real clients against our TLS, and the places that they write to.
@Suite(.needsNamespaces) struct RunRuntimeTests {
    func judge(_ command: String, files: [String: String]) async throws -> Sandbox.Result {
        try await Sandbox(files).offline("hncontract run --format json --time-limit 600 -- \(command)")
    }

    @Test func aiohttpIntoJSON() async throws {
        let result = try await Sandbox(["scrape.py": RunPrograms.asynchronous]).judge()
        #expect(result.code == 0 && result.compared == ["title": 30, "score": 30, "author": 30], "\(result)")
    }

    @Test func scrapyOverAllPagesIntoCSV() async throws {
        let result = try await judge(
            "\(PythonScrapers.python) -m scrapy runspider spider.py", files: ["spider.py": RunPrograms.spider])
        #expect(
            result.findings("message") == ["no longer yields authors (0 of 90; it gave 90 until 2026-11-05)"],
            "\(result)")
    }

    @Test func nodesFetchWithATimeThatItCanNoLongerRead() async throws {
        let result = try await judge("node scrape.mjs", files: ["scrape.mjs": RunPrograms.node])
        #expect(
            result.findings("message") == ["no longer yields times (0 of 30; it gave 30 until 2026-09-01)"], "\(result)"
        )
    }

    @Test func java() async throws {
        let result = try await judge("java Scrape.java", files: ["Scrape.java": RunPrograms.java])
        #expect(result.code == 0 && result.compared == ["title": 30], "\(result)")
    }

    @Test(arguments: ["https", "http"]) func curl(scheme: String) async throws {
        let script = #"curl -s \#(scheme)://news.ycombinator.com/ | grep -o 'class="titlelink">[^<]*' || true"#
        let result = try await judge("sh scrape.sh", files: ["scrape.sh": script])
        #expect(
            result.findings("message") == ["no longer yields titles (0 of 30; it gave 30 until 2022-09-27)"],
            "\(result)")
    }

    @Test func aWholeLogOrCopyHidesNoLossInSQLite() async throws {
        let program =
            RunPrograms.patterns + #"""
                import sqlite3
                page = get("news")
                open("copy.html", "w").write(page)
                print(read(page))
                database = sqlite3.connect("hn.db")
                database.executescript("pragma journal_mode = wal; create table users (name)")
                database.executemany("insert into users values (?)", [[name] for name in re.findall(r'"hnuser">(\w+)', page)])
                database.commit()
                """#
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(
            result.findings("message") == ["no longer yields authors (0 of 30; it gave 30 until 2026-11-05)"],
            "\(result)")
    }

    @Test func theAPIAndTheStoriesOwnSites() async throws {
        let program = """
            import requests
            api = "https://hacker-news.firebaseio.com/v0/"
            for number in requests.get(api + "topstories.json").json()[:3]:
                item = requests.get(f"{api}item/{number}.json").json()
                print(item["title"], requests.get(item["url"]).status_code)
            """
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.code == 0 && result.compared == ["title": 3], "\(result)")
    }
}
