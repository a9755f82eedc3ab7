import Testing

@testable import TestHelpers

struct ScraperCommandTests {
    @Test func aHangOnAnErrorPageIsNoWayToFail() async throws {
        let sandbox = try Sandbox(["hncontract.json": command("sleep 600", extra: #""timeout": 0.1,"#)])
        let result = await sandbox.shell("hncontract init; hncontract check --only scrapers")
        #expect(result.code == 1 && result.output.contains("does not fail on an error page"), "\(result)")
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
        #expect(messages.count == 1, "\(messages)")
        #expect(messages[0].contains(message))
    }

    @Test func aCommandThatHangsIsStopped() async throws {
        #expect(try await run("sleep 600", extra: "timeout: 0.3,") == ["app did not finish within 0.3 s"])
    }
}
