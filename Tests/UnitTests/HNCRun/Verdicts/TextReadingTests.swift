import HNCSupport
import HNModel
import HNParser
import Testing

@testable import HNCRun

struct TextReadingTests {
    typealias Format = @Sendable ([Story]) -> String

    static let stories = Array(InventedItems(now: 1_794_340_800, oddities: []).stories(at: Route("news")).prefix(30))

    func read(_ text: String, of stories: [Story] = stories) -> TextReading {
        TextReading(of: Words(text), seeking: SoughtValues(on: [Page(kind: .stories, stories: stories)]))
    }

    func counts(_ reading: TextReading) -> [String: Int] {
        Dictionary(grouping: reading.cells, by: \.field.name).mapValues(\.count)
    }

    static func rows(_ line: @escaping @Sendable (_ title: String, _ score: Int) -> String) -> Format {
        { stories in stories.map { line($0.title ?? "", $0.score ?? 0) }.joined() }
    }

    static let formats: [Format] = [
        rows { "\($0),\($1)\n" }, rows { "\($1) points: \($0)\n" }, rows { "Title: \($0)\nScore: \($1)\n\n" },
        rows { "{'score': \($1), 'title': '\($0)'}, " },
        rows { "{\n  \"score\": \($1),\n  \"title\": \"\\n\($0)\"\n},\n" },
        rows { "\u{1B}[1m\($0.uppercased().prefix(18))\u{1B}[0m\\xa0\($1)\n" },
    ]

    @Test(arguments: formats.indices) func findsValuesInAnyFormat(index: Int) {
        let reading = read(Self.formats[index](Self.stories))
        #expect(counts(reading) == ["title": 30, "score": 30])
        #expect(reading.mixups.isEmpty)
    }

    @Test(arguments: formats.indices, [0, 3]) func seesScoresThatHaveSlipped(index: Int, from start: Int) {
        var slipped = Self.stories
        for row in start..<29 { slipped[row].score = Self.stories[row + 1].score }
        #expect(read(Self.formats[index](slipped.dropLast())).mixups.keys.map(\.name) == ["score"])
    }

    @Test(arguments: [
        Self.rows { "\($1)\n\($0)\n" }(stories),
        Self.rows { title, _ in title + "\n" }(stories) + Self.rows { _, score in "\(score)\n" }(stories),
        Self.rows { title, _ in "Fetching \(title)\n" }(stories) + Self.rows { "\($1)\n\($0)\n" }(stories),
    ])
    func scoresBeforeOrApartFromTheirTitlesAreRight(text: String) {
        #expect(counts(read(text)) == ["title": 30, "score": 30])
        #expect(read(text).mixups.isEmpty)
    }

    @Test func aNumberByChanceIsNoScore() {
        let text = Self.rows { title, _ in title + "\n" }(Self.stories) + "took \(Self.stories[0].score ?? 0) ms"
        #expect(counts(read(text)) == ["title": 30])
    }

    @Test func realTitlesAreKnownByTheWordsThatTellThemApart() {
        let stories = [
            Story(id: 1, title: "Building a tiny kernel", score: 5, author: "pg"),
            Story(id: 2, title: "Building a tiny house", score: 1, author: "pg"),
        ]
        #expect(counts(read("Building a tiny kernel, 5, pg", of: stories)) == ["title": 1, "score": 1, "author": 1])
        #expect(counts(read("Building a tiny, 5, pg", of: stories)) == [:])
    }
}
