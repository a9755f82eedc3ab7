import HNCSupport
import Testing

@testable import TestHelpers

/// Programs whose plain text comes in another order each time, as it does from threads.
@Suite(.needsNamespaces) struct RunThreadTests {
    /// Shuffles its lines. With `mixing`, it also swaps the ends of the first two, as two threads that print at once do.
    private static func shuffling(
        author: String = #"a[href^="user?id="]"#, score: String = "score(row)", mixing: Bool = true
    ) -> String {
        RunPrograms.soup + """
            import random
            def score(row): return text(subtext(row).select_one('.score'))
            def author(row): return text(subtext(row).select_one('\(author)'))
            lines = [[row.select('td.title a')[0].text, \(score), author(row)] for row in rows]
            random.shuffle(lines)
            \(mixing ? "lines[0][1:], lines[1][1:] = lines[1][1:], lines[0][1:]" : "")
            for line in lines: print(*line)
            """
    }

    @Test(arguments: ["", "--page news.html"])
    func linesThatRanTogetherAreNoFinding(options: String) async throws {
        let result = try await Sandbox(["scrape.py": Self.shuffling(), "news.html": sample("news")]).judge(options)
        #expect(result.code == 0 && result.findings("rule") == [], "\(result)")
    }

    @Test func aTitleThatEarlierStartsSpoiledWasNotFilteredOut() async throws {
        let spoiling = "if page.select('a.hn' + 'user'): lines[0][0] += lines.pop(1)[0]\nfor line in"
        let program = Self.shuffling(mixing: false).replacing("for line in", with: spoiling)
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.code == 0 && result.findings("rule") == [], "\(result)")
    }

    @Test func aBreakIsStillDated() async throws {
        let result = try await Sandbox(["scrape.py": Self.shuffling(author: "a.hnuser")]).judge()
        let messages = result.findings("message")
        #expect(result.code == 1 && messages.count == 1, "\(result)")
        #expect(messages.allSatisfy { $0.contains("authors") && $0.contains("2026-11-05") }, "\(result)")
    }

    @Test func mixedLinesBehindACrashAreNoFurtherBreaks() async throws {
        let program = Self.shuffling().replacing("td.title a", with: "a.titlelink")
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.findings("message") == ["crashes since 2022-09-27: it exited with code 1"], "\(result)")
    }

    @Test func aFaultOnTheSameRowInEachStartIsReal() async throws {
        let program = Self.shuffling(score: "score(rows[3] if row is rows[4] else row)")
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.code == 1 && result.findings("message").first?.contains("score") == true, "\(result)")
    }

    @Test(arguments: [false, true])
    func onlyWholeLinesGetASnapshot(mixing: Bool) async throws {
        let sandbox = try RunTruthTests.project(Self.shuffling(mixing: mixing))
        let result = await sandbox.offline("hncontract snapshots update 2>&1")
        #expect(result.code == 0 && result.output.contains("run their lines together") == mixing, "\(result)")
        #expect(Files.exists(sandbox["Snapshots/scrapers/app/invented-site.output.json"]) == !mixing)
        if !mixing { #expect(await sandbox.offline("hncontract check --only snapshots").code == 0) }
    }
}
