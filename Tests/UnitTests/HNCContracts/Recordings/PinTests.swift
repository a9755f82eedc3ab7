import Findings
import HNCSupport
import HNMarkup
import HNModel
import HNParser
import Testing

@testable import HNCContracts
@testable import TestHelpers

struct PinTests {
    static let breaks = [
        ("time", #"(title="20\d\d-\d\d-\d\dT\d\d:\d\d:\d)[1-9]"#, "$1\\0"),
        ("text", "&(?=#x27;|quot;|lt;|gt;|amp;[^a-z])", "&amp;"),
        ("text", "<p>(?!<font|\\s)", " "),
        ("text", "</?i>", ""),
        ("author", #"(user\?id=[^>]*>\w{4})\w+"#, "$1"),
    ]

    func check(_ later: String, against pinned: String) throws -> Check {
        let pin = PinnedPage(
            route: Route("item"), name: "old", page: try PageParser.parse(pinned), snapshotPath: "old.txt")
        return pin.check(try PageParser.parse(later), named: "new", file: "new.html")
    }

    @Test(arguments: breaks) func aChangeOfValuesFails(field: String, pattern: String, replacement: String) throws {
        let result = try check(sample("item-story").changing(pattern, to: replacement), against: sample("item-story"))
        #expect(result.findings.filter(\.isError).map(\.rule) == ["pinned.\(field)"])
        #expect(result.findings.first?.diff?.contains("\n+") == true)
    }

    @Test func anEditIsANoteWithASmallDiff() throws {
        let later = sample("item-story").changing("Use vector", to: "Try vector").changing(
            #"\d+ points<"#, to: "999 points<")
        let result = try check(later, against: sample("item-story"))
        #expect(result.verdict == .passed)
        let changed = try #require(result.findings.first?.diff).lines.dropFirst(2).filter { line in
            "+-".contains(line.prefix(1))
        }
        #expect(changed.map { line in line.contains("vector") } == [true, true])
    }

    @Test(arguments: 1...5) func whatMovesIsNoDifference(seed: Int) throws {
        let pinned = ContentGenerator.thread(comments: 80, seed: seed)
        var later = pinned
        // The last top-level comments come first, the oldest move to another page, and one is removed.
        let split = try #require(pinned.comments.lastIndex { comment in comment.depth == 0 })
        later.comments = Array(pinned.comments[split...] + pinned.comments[..<split]).dropLast(20)
        (later.comments[3].text, later.comments[3].status.isFlagged) = (nil, true)
        for index in later.comments.indices { later.comments[index].age = "2 months ago" }
        later.story?.score = 1000
        #expect(try check(PageWriter(later).html, against: PageWriter(pinned).html).findings == [])
    }

    @Test func losingMostRowsFails() throws {
        let pinned = ContentGenerator.thread(comments: 30, seed: 1)
        var later = pinned
        later.comments.removeLast(20)
        #expect(
            try check(PageWriter(later).html, against: PageWriter(pinned).html).findings.map(\.rule) == ["pinned.rows"])
    }

    @Test func aPinWithoutRowsIsNoPass() throws {
        #expect(try check(sample("favorites-end"), against: sample("favorites-end")).verdict == .inconclusive)
    }

    @Test(arguments: Array(samples.keys)) func aGoldenReadsBackAsItsModel(name: String) throws {
        let sandbox = try Sandbox(["golden.json": JSON.text(PageParser.parse(sample(name)))])
        #expect(try JSON.stored(Page.self, at: sandbox["golden.json"], version: 1) == PageParser.parse(sample(name)))
    }

    @Test(.needsCorpus) func aRealThreadPassesElevenDaysLater() throws {
        let (first, second) = (try Corpus.revisit("2024-07-05"), try Corpus.revisit("2024-07-16"))
        #expect(try check(second, against: first).verdict == .passed)
        for (field, pattern, replacement) in Self.breaks {
            let errors = try check(second.changing(pattern, to: replacement), against: first).findings.filter(\.isError)
            #expect(errors.map(\.rule).contains("pinned.\(field)"))
        }
    }

    @Test(.needsCorpus) func aRealThreadPassesAcrossAChangeOfMarkup() throws {
        let result = try check(Corpus.text("2021-10-19_item_7c06"), against: Corpus.text("2021-10-18_item_a1fb"))
        #expect(result.verdict == .passed)
    }
}
