import HNCSupport
import HNModel
import Testing

@testable import HNCRun

struct TextTableTests {
    typealias Format = @Sendable ([Story]) -> String

    static let site = ServedSite()

    static func rows(_ line: @escaping @Sendable (_ title: String, _ score: Int) -> String) -> Format {
        { stories in stories.map { line($0.title ?? "", $0.score ?? 0) }.joined() }
    }

    static let formats: [Format] = [
        rows { "\($0),\($1)\n" }, rows { "\($1) points: \($0)\n" }, rows { "Title: \($0)\nScore: \($1)\n\n" },
        rows { "<li>\($0) <b>\($1)</b></li>" },
        rows { "\u{1B}[1m\($0.uppercased().prefix(18))\u{1B}[0m\\xa0\($1)\n" },
    ]

    @Test(arguments: formats.indices) func findsValuesInAnyFormat(index: Int) throws {
        let found = try Self.site.read(Self.formats[index](Self.site.stories))
        #expect(found.counts == ["title": 30, "score": 30])
        #expect(found.messages == [])
    }

    @Test(arguments: formats.indices, [0, 3]) func seesScoresThatHaveSlipped(index: Int, from start: Int) throws {
        var slipped = Self.site.stories
        for row in start..<29 { slipped[row].score = Self.site.stories[row + 1].score }
        let found = try Self.site.read(Self.formats[index](slipped.dropLast()))
        #expect(found.faults.map(\.subject) == ["score"] && found.misplacesValues)
    }

    @Test func theLastLineIsJudgedAsAnyOther() throws {
        var stories = Self.site.stories
        stories[29].score = stories[3].score
        let found = try Self.site.read(stories.map { "\($0.title ?? "") \($0.score ?? 0) points\n" }.joined())
        #expect(found.faults.map(\.subject) == ["score"] && found.misplacesValues)
    }

    @Test(arguments: [
        Self.rows { "\($1)\n\($0)\n" }(site.stories),
        Self.rows { title, _ in title + "\n" }(site.stories) + Self.rows { _, score in "\(score)\n" }(site.stories),
        Self.rows { title, _ in "Fetching \(title)\n" }(site.stories) + Self.rows { "\($1)\n\($0)\n" }(site.stories),
    ])
    func scoresBeforeOrApartFromTheirTitlesAreRight(text: String) throws {
        let found = try Self.site.read(text)
        #expect(found.counts == ["title": 30, "score": 30] && found.messages == [])
    }

    @Test func aNumberByChanceIsNoScore() throws {
        let text =
            Self.rows { title, _ in title + "\n" }(Self.site.stories) + "took \(Self.site.stories[0].score ?? 0) ms"
        #expect(try Self.site.read(text).counts == ["title": 30])
    }

    @Test(arguments: [
        (", points: 0", "score"), (", points: None", "score"), (" (0 comments)", "commentCount"),
        (" by None", "author"),
        ("\nLink: \n", "url"),
    ])
    func aLabelThatIsNeverFilledIsAFault(ending: String, field: String) throws {
        let text = Self.rows { title, _ in title + ending + "\n" }(Self.site.stories)
        #expect(try Self.site.read(text).faults.map(\.subject) == [field])
    }

    @Test(
        arguments: [("[T](U)", []), ("T (U)\nComments: C", []), ("T https://news.ycombinator.com/U", ["url"])]
            as [(String, [String])])
    func aLinkIsJudgedAsItStands(layout: String, faults: [String]) throws {
        let lines = Self.site.stories.map { story in
            layout.replacing(/\b[TUC]\b/) { match in
                ["T": story.title, "U": story.url, "C": "https://news.ycombinator.com/item?id=\(story.id)"][match.0]
                    .flatMap(\.self) ?? ""
            }
        }
        let found = try Self.site.read(lines.joined(separator: "\n"))
        #expect(found.faults.map(\.subject) == faults && found.remarks.isEmpty)
    }

    @Test func swappedLabelsAreAFault() throws {
        let text = Self.site.stories.map {
            "\($0.title ?? "") | points: \($0.commentCount ?? 0) | comments: \($0.score ?? 0)\n"
        }
        #expect(try Self.site.read(text.joined()).faults.map(\.subject) == ["score", "commentCount"])
    }

    @Test(arguments: ["Could not save T", #"Error: {"title": "T"} was refused"#, #"{"level": "error", "title": "T"}"#])
    func aValueInAnErrorMessageIsNotGiven(line: String) throws {
        let found = try Self.site.read(
            Self.rows { title, _ in line.replacing("T", with: title) + "\n" }(Self.site.stories))
        #expect(found.cells.isEmpty && found.errors.count == 30)
    }

    @Test func aTitleMayTellOfAnError() throws {
        let site = ServedSite(stories: [Story(id: 1, title: "Why the Zeppelin failed", score: 5)])
        let found = try site.read("Why the Zeppelin failed, 5\nerrors: 0\n")
        #expect(found.counts == ["title": 1, "score": 1] && found.errors.isEmpty)
    }

    @Test func realTitlesAreKnownByTheWordsThatTellThemApart() throws {
        let site = ServedSite(stories: [
            Story(id: 1, title: "Building a tiny kernel", score: 5, author: "pg"),
            Story(id: 2, title: "Building a tiny house", score: 1, author: "pg"),
        ])
        #expect(try site.read("Building a tiny kernel, 5, pg").counts == ["title": 1, "score": 1, "author": 1])
        #expect(try site.read("Building a tiny, 5, pg").counts == [:])
    }
}
