import Foundation
import HNContractTesting
import HNParser
import Testing

@testable import HNCContracts
@testable import TestHelpers

/// One right parser, and the same with one fault at a time.
struct StrictTests {
    struct Row: Encodable {
        var id: Int
        var title, url, author, text: String?
        var score: Int?
    }

    struct Flaw: CustomTestStringConvertible {
        let testDescription: String
        /// What the finding says.
        let words: String
        let isLoss: Bool
        let apply: @Sendable (inout Row, Story?, RichText?) -> Void

        init(
            _ name: String, _ words: String, isLoss: Bool = false,
            _ apply: @escaping @Sendable (inout Row, Story?, RichText?) -> Void
        ) {
            (testDescription, self.words, self.isLoss, self.apply) = (name, words, isLoss, apply)
        }
    }

    static func scraper(
        hidesErrors: Bool = false, _ apply: @escaping @Sendable (inout Row, Story?, RichText?) -> Void = { _, _, _ in }
    ) -> ClosureScraper {
        let fields =
            ["id", "title", "url", "author", "score"].map { "stories.\($0)" } + [
                "comments.id", "comments.author", "comments.text",
            ]
        let paths = Dictionary(uniqueKeysWithValues: fields.map { ($0, String($0.split(separator: ".")[1])) })
        return ClosureScraper("app", kinds: [.stories, .item], fields: paths) { html in
            let page = try PageParser.parse(html)
            if page.kind == .error, !hidesErrors { throw CancellationError() }
            let stories = page.stories.map { story in
                var row = Row(
                    id: story.id, title: story.title, url: story.url, author: story.author, score: story.score)
                apply(&row, story, nil)
                return row
            }
            return stories
                + page.comments.map { comment in
                    var row = Row(id: comment.id, author: comment.author, text: comment.text?.plain)
                    apply(&row, nil, comment.text)
                    return row
                }
        }
    }

    static let flaws = [
        Flaw("a job's age as its score", #"gives "score""#) { row, story, _ in
            if story?.isJob == true { row.score = 3 }
        },
        Flaw("a link as a job's author", #"gives "author""#) { row, story, _ in
            if story?.isJob == true { row.author = "hide" }
        },
        Flaw("names without hyphens", #"misreads "author""#) { row, _, _ in
            row.author = row.author?.replacing(/-.*/, with: "")
        },
        Flaw("three digits", #"misreads "score""#) { row, _, _ in row.score = row.score.map { $0 % 1000 } },
        Flaw("https alone", #"misreads "url""#) { row, _, _ in if row.url?.hasPrefix("http:") == true { row.url = nil }
        },
        Flaw("no emoji", #"misreads "text""#) { row, _, _ in row.text = row.text?.filter { $0.utf8.count < 4 } },
        Flaw("a link escaped twice", #"misreads "url""#) { row, _, _ in
            row.url = row.url?.replacing("%C3", with: "%25C3")
        },
        Flaw("one paragraph", "runs paragraphs together", isLoss: true) { row, _, _ in
            row.text = row.text?.replacing("\n\n", with: " ")
        },
        Flaw("no indentation", "flattens code", isLoss: true) { row, _, _ in
            row.text = row.text?.replacing(/\n +/, with: "\n")
        },
        Flaw("stripped pieces", "runs words together", isLoss: true) { row, _, _ in
            row.text = row.text?.replacing(" Really", with: "Really")
        },
        Flaw("tags cut out", "leaves entities undecoded", isLoss: true) { row, _, text in
            row.text = text?.html.replacing("<p>", with: "\n\n").replacing(/<[^>]*>/, with: "")
        },
        Flaw("labels", "loses the target", isLoss: true) { row, _, text in row.text = text?.shown },
        Flaw("href as it is", "leaves a link relative", isLoss: true) { row, _, _ in
            row.url = row.url?.replacing("https://news.ycombinator.com/", with: "")
        },
    ]

    static var pages: [SamplePage] { get throws { try [.named("news"), .named("item-story")] } }

    @Test(arguments: flaws) func aFlawFailsAStrictScraperAndALapseOnlyWarnsAnother(flaw: Flaw) throws {
        let strict = try Self.scraper(flaw.apply).strict.check(Self.pages)
        #expect(strict.findings.contains { $0.severity == .error && $0.message.contains(flaw.words) }, "\(strict)")
        let lenient = try Self.scraper(flaw.apply).check(Self.pages)
        #expect(lenient.verdict == (flaw.isLoss ? .passed : .failed))
        #expect(lenient.findings.contains { $0.message.contains(flaw.words) })
    }

    static let spellings = [
        Flaw("as it is", "") { _, _, _ in },
        Flaw("HTML", "") { row, _, text in row.text = text?.html },
        Flaw("another Unicode form", "") { row, _, _ in
            (row.title, row.text) = (
                row.title?.decomposedStringWithCanonicalMapping, row.text?.precomposedStringWithCanonicalMapping
            )
        },
        Flaw("Foundation's URL", "") { row, _, _ in row.url = row.url.flatMap(URL.init(string:))?.absoluteString },
        Flaw("stand-ins", "") { row, _, _ in
            (row.score, row.author, row.text) = (row.score ?? 0, row.author ?? "unknown", row.text ?? "[flagged]")
        },
    ]

    @Test(arguments: spellings) func aRightScraperPassesInAnySpelling(spelling: Flaw) throws {
        let report = try Self.scraper(spelling.apply).strict.check(SamplePage.all())
        #expect(report.verdict == .passed && !report.findings.contains { $0.severity == .warning }, "\(report)")
    }

    @Test(.needsCorpus, arguments: spellings) func norIsThereAFalseAlarmOnRealPages(spelling: Flaw) throws {
        let paths = Corpus.names.filter { $0 > "2019" }.map { "\(Corpus.folder)/pages/\($0).html" }
        let report = try Self.scraper(spelling.apply).strict.check(paths: paths)
        #expect(report.findings.filter { $0.severity == .error }.map { "\($0.message) \($0.details)" } == [])
    }

    @Test func anErrorPageMustNotLookLikeAnEmptyList() throws {
        let scraper = Self.scraper(hidesErrors: true).strict
        #expect(try scraper.check(Self.pages).findings.map(\.rule) == ["scraper.lossy"])
        #expect(
            try scraper.allowing(field: "errorPages", because: "the caller checks").check(Self.pages).verdict == .passed
        )
    }

    @Test(
        arguments: [
            ("score", "job", true), (nil, "job", true), ("score", nil, true), ("score", "60001002", false),
            ("title", nil, false),
        ] as [(String?, String?, Bool)])
    func anAllowanceCoversOnlyItsFieldAndItsRows(field: String?, row: String?, passes: Bool) throws {
        let report = try Self.scraper(Self.flaws[0].apply).allowing(field: field, row: row, because: "known").check(
            Self.pages)
        #expect((report.verdict == .passed) == passes)
        #expect(report.findings.contains { $0.details.contains { $0.text == "stories: jobs" } })
    }

    @Test func aRowWithNoneOfTheDeclaredFieldsMayBeLeftOut() throws {
        let scraper = ClosureScraper("app", kinds: [.stories], fields: ["score": "points"]) { html in
            try PageParser.parse(html).stories.compactMap(\.score).map { ["points": $0] }
        }
        #expect(try scraper.check([.named("news"), .named("jobs")]).verdict == .passed)
    }

    @Test func twoLongValuesAreShownWhereTheyDiffer() throws {
        let report = try Self.scraper { row, _, _ in
            row.text = row.text?.replacing("The end.", with: "The\u{200B} end.")
        }.check(Self.pages)
        let example = try #require(report.findings.flatMap(\.details).first { $0.label == "example" }).text
        #expect(example.hasSuffix(#"on. The\u{200b} end.""#) && example.contains(#"on. The end.""#), "\(example)")
    }

    @Test(arguments: [("191 points", true), ("191.", true), ("191.0", true), ("191.9k", false), ("191k", false)])
    func aRoundedNumberIsAnother(text: String, matches: Bool) {
        #expect(FieldValue.number(191).matches(text) == matches)
    }
}
