import Testing

@testable import HNCRun
@testable import TestHelpers

struct AcceptTests {
    static func renamed(_ name: String) -> String { sample(name).changing(#"class="age""#, to: #"class="when""#) }

    static func config(_ age: String) -> String {
        let fields = "fields: {age: {select: '.\(age)'}}"
        return
            "{scrapers: [{name: 'app', stories: {row: '.submission', \(fields)}, comments: {row: '.comtr', \(fields)}}]}"
    }

    @Test func oneStepMakesTheNewMarkupTheStandard() async throws {
        let sandbox = try await Sandbox.recording("news", "item-poll", "login")
        try sandbox.write("hncontract.json", Self.config("when"))
        try sandbox.write("news.html", Self.renamed("news"))
        try sandbox.write("thread.html", Self.renamed("item-story"))
        #expect(await sandbox.run("check", "news.html").code == 1)
        #expect(await sandbox.run("accept", "news.html", environment: ["CI": "true"]).code == 2)

        let accepted = await sandbox.run("accept", "news.html")
        #expect(accepted.output.contains("kept only to test the parser: item-poll, news."), "\(accepted)")
        // No current fixture has comments any more.
        #expect(await sandbox.run("check", "--format", "json").findings("rule") == ["scraper.idle"])
        #expect(await sandbox.run("check", "news.html", "thread.html").code == 0)
        #expect(await sandbox.run("check", "saved/news.html", "--only", "drift").output.contains("span.when is gone"))

        try sandbox.write("Fixtures/item-poll.html", sample("item-poll").changing("Tabs", to: "Tubs"))
        #expect(await sandbox.run("check").code == 1)
    }

    @Test func recordingBesideOlderMarkupSaysWhatGoesUnguarded() async throws {
        let sandbox = try await Sandbox.recording("news")
        try sandbox.write("best.html", Self.renamed("best"))
        #expect(await sandbox.run("record", "best.html").errors.contains("drift does not guard span.age, span.when"))
        #expect(await sandbox.run("snapshots", "update").code == 0)
        #expect(await sandbox.run("check").output.contains("drift does not guard span.age, span.when"))
    }

    @Test func aPageThatHasLostItsContentIsNotAccepted() async throws {
        let sandbox = try Sandbox(["best.html": sample("best").changing(#"\d+ points"#, to: "0 points")])
        #expect(await sandbox.run("accept", "best.html").code == 2)
        #expect(try Array(sandbox.contents().keys) == ["best.html"])
    }

    @Test func aPinGuardsSavedAndLivePagesAndMovesOnAccept() async throws {
        let moved = sample("item-story").changing(#"(title="2026-11-)10"#, to: "$1\\08")
        let sandbox = try Sandbox(["first.html": sample("item-story"), "moved.html": moved])
        #expect(await sandbox.run("record", "--pin", "first.html").code == 0)
        #expect(await sandbox.run("snapshots", "update").code == 0)
        #expect(await sandbox.run("check", "first.html", "--only", "pinned").code == 0)
        let result = await sandbox.run("check", "moved.html")
        #expect(result.code == 1)
        #expect(result.output.contains("│ --- Snapshots/first.txt"), "\(result)")

        let server = try StandIn { request, connection, _ in
            connection.respond(200, body: (request.path == "/item" ? moved : sample("best")).utf8)
        }
        #expect(await sandbox.run("check", "--live", "best", "--base-url", server.url).code == 1)
        #expect(await sandbox.run("accept", ".hncontract/failed").code == 0)
        #expect(await sandbox.run("check", "--live", "best", "--base-url", server.url).code == 0)
        #expect(await sandbox.run("check", "first.html").code == 1)
    }

    @Test func recordingsWithOddNamesReplaceNoOtherPage() async throws {
        let sandbox = try await Sandbox.recording("news")
        let pages = ["首页.html": "ask", "☃.html": "show", "a/x.html": "best", "b/x.html": "jobs"]
        for (file, name) in pages { try sandbox.write(file, sample(name)) }
        #expect(await sandbox.run(["record", "--replace"] + pages.keys).code == 0)
        let recorded = try sandbox.contents().filter { name, _ in name.hasPrefix("Fixtures") && name.hasSuffix(".html")
        }
        #expect(Set(recorded.values) == Set((pages.values + ["news"]).map(sample)))
        #expect(recorded["Fixtures/首页.html"] == sample("ask"))
    }
}
