import HNCSupport
import HNModel
import Testing

@testable import HNCRun

/// One right program's records, and the same with one change at a time.
struct StructuredTableTests {
    typealias Row = [String: JSON]

    struct Change: CustomTestStringConvertible {
        let testDescription: String
        /// What the fault says.
        let words: String
        let apply: @Sendable (inout Row, Story?, HNModel.Comment?) -> Void

        init(
            _ name: String, _ words: String, _ apply: @escaping @Sendable (inout Row, Story?, HNModel.Comment?) -> Void
        ) {
            (testDescription, self.words, self.apply) = (name, words, apply)
        }

        static func story(
            _ name: String, _ key: String, _ words: String, _ value: @escaping @Sendable (Story) -> String?
        ) -> Change {
            Change(name, words) { row, story, _ in if let story { row[key] = value(story).map(JSON.string) ?? .null } }
        }

        static func comment(
            _ name: String, _ key: String, _ words: String, _ value: @escaping @Sendable (HNModel.Comment) -> String?
        ) -> Change {
            Change(name, words) { row, _, comment in
                if let comment { row[key] = value(comment).map(JSON.string) ?? .null }
            }
        }
    }

    enum Format: CaseIterable { case json, lines, csv }

    static let routes = ["news", "item?id=61000000"]
    static let strict: JSON = ["strict": .bool(true)]
    static let columns = [
        "id", "rank", "title", "url", "points", "by", "time", "comments", "parent", "depth", "text", "thread",
    ]

    static func output(for site: ServedSite, as format: Format, changing change: Change?) throws -> String {
        func text(_ value: (some CustomStringConvertible)?) -> JSON { value.map { .string("\($0)") } ?? .null }
        var rows: [Row] = site.stories.map { story in
            var row: Row = [
                "id": text(story.id), "rank": text(story.rank), "title": text(story.title), "url": text(story.url),
                "points": text(story.score), "by": text(story.author), "time": text(story.time),
                "comments": text(story.commentCount),
            ]
            change?.apply(&row, story, nil)
            return row
        }
        rows += site.comments.map { comment in
            var row: Row = [
                "id": text(comment.id), "parent": text(comment.parent), "depth": text(comment.depth),
                "by": text(comment.author),
                "text": text(comment.text?.plain),
            ]
            change?.apply(&row, nil, comment)
            return row
        }
        rows.removeAll(where: \.isEmpty)
        switch format {
        case .json: return try JSON.text(["rows": rows])
        case .lines: return try rows.map { try JSON.text($0, pretty: false) + "\n" }.joined()
        case .csv:
            let lines = rows.map { row in columns.map { "\"\((row[$0]?.text ?? "").replacing("\"", with: "\"\""))\"" } }
            return ([columns] + lines).map { $0.joined(separator: ",") + "\r\n" }.joined()
        }
    }

    /// On plain rows and then on awkward ones, as `run` does it.
    static func faults(of change: Change?, as format: Format = .json, config: JSON = [:]) throws -> [String] {
        let plain = ServedSite(routes)
        let first = try plain.read(output(for: plain, as: format, changing: change), config: config)
        let awkward = ServedSite(routes, oddities: Set(Oddity.allCases))
        return try first.messages
            + awkward.read(output(for: awkward, as: format, changing: change), config: config, keys: first.keys)
            .messages
    }

    static let faults: [Change] = [
        .story("no links", "url", #"can no longer read "url""#) { _ in nil },
        .story("the site's link", "url", #"misreads "url""#) { "from?site=\($0.site ?? "")" },
        .story("a link without its query", "url", #"misreads "url""#) {
            $0.url.map { String($0.prefix { $0 != "?" }) }
        },
        .story("no titles", "title", #"can no longer read "title""#) { _ in nil },
        .story("ASCII alone", "title", #"misreads "title""#) { $0.title?.filter(\.isASCII) },
        .story("zeros", "points", #"misreads "score""#) { _ in "0" },
        .story("three digits", "points", #"misreads "score""#) { $0.score.map { String("\($0)".prefix(3)) } },
        .story("no first digit", "points", #"misreads "score""#) { $0.score.map { String("\($0)".dropFirst()) } },
        .story("a job's age", "points", #"gives "score""#) { $0.score.map(String.init) ?? $0.age },
        .story("the age as author", "by", #"misreads "author""#) { $0.age },
        .story("another zone", "time", #"misreads "time""#) { $0.time.map { "\($0 + 3600)" } },
        .story("the next id", "id", #"misreads "id""#) { "\($0.id + 1)" },
        .story("another thread", "thread", #"misreads "id""#) { "item?id=\($0.rank ?? 0)" },
        .comment("no depth", "depth", #"misreads "depth""#) { _ in "0" },
        .comment("a depth of one digit", "depth", #"misreads "depth""#) { "\(min($0.depth, 9))" },
        .comment("no parent", "parent", #"can no longer read "parent""#) { _ in nil },
        .comment("the row above", "parent", #"misreads "parent""#) { "\($0.depth == 0 ? 61_000_000 : $0.id - 1)" },
        .comment("one paragraph", "text", #"misreads "text""#) { $0.text?.plain.lines.first },
        .comment("the reply link", "text", #"misreads "text""#) { $0.text.map { $0.plain + " reply" } },
        Change("swapped counts", #"misreads "commentCount""#) { row, _, _ in
            (row["points"], row["comments"]) = (row["comments"], row["points"])
        },
    ]

    /// A strict program fails for each.
    static let choices: [Change] = [
        .story("a cut", "title", #"misreads "title""#) { $0.title.map { String($0.prefix(24)) } },
        .story("entities", "title", "leaves entities undecoded") {
            $0.title?.replacing("&", with: "&amp;").replacing("<", with: "&lt;")
        },
        .story("capitals", "title", #"misreads "title""#) { $0.title?.uppercased() },
        .story("the site", "title", "keeps the site") { ($0.title ?? "") + ($0.site.map { " (\($0))" } ?? "") },
        .story("a label", "by", #"misreads "author""#) { $0.author.map { "@" + $0 } },
        .story("the discussion", "url", #"misreads "url""#) { "https://news.ycombinator.com/item?id=\($0.id)" },
        .story("its own ranks", "rank", #"misreads "rank""#) { $0.rank.map { "\($0 - 1)" } },
        .comment("pixels", "depth", #"misreads "depth""#) { "\($0.depth * 40)" },
        .comment("the story as parent", "parent", #"misreads "parent""#) { _ in "61000000" },
        .comment("labels of links", "text", "loses the target") { $0.text?.shown },
        Change("a filter", "drops") { row, story, _ in if story?.isJob == true { row = [:] } },
    ]

    @Test(arguments: Format.allCases) func aRightProgramHasNoFault(format: Format) throws {
        let found = try Self.faults(of: nil, as: format, config: Self.strict)
        #expect(found == [])
    }

    @Test(arguments: faults, Format.allCases) func aFaultIsFoundInEveryFormat(change: Change, format: Format) throws {
        let expected = format == .csv ? change.words.replacing("can no longer read", with: "misreads") : change.words
        let found = try Self.faults(of: change, as: format)
        #expect(found.contains { $0.contains(expected) }, "\(found)")
    }

    @Test(arguments: choices) func aChoiceOfItsOwnFailsOnlyAStrictProgram(change: Change) throws {
        #expect(try Self.faults(of: change) == [])
        let found = try Self.faults(of: change, config: Self.strict)
        #expect(found.contains { $0.contains(change.words) }, "\(found)")
    }

    @Test(
        arguments: [
            .story("a key of another table", "by", "") { $0.rank.map(String.init) },
            .story("a sentence", "thread", "") { "Up to \($0.score ?? 3) points in all" },
            .story("a counter", "id", "") { $0.rank.map(String.init) }, .story("the age", "time", "") { $0.age },
            .story("the clock", "time", "") { _ in "2031-05-06T07:08:09" },
            .story("a link to them", "comments", "") { "item?id=\($0.id)" },
            .story("those fetched", "comments", "") { _ in "7" },
            .comment("the story's title", "parent", "") { _ in ServedSite().stories[0].title },
            .comment("whom it answers", "parent", "") { _ in ServedSite(routes).comments[0].author },
        ] as [Change])
    func aKeyMayMeanSomethingElse(change: Change) throws { #expect(try Self.faults(of: change) == []) }

    @Test func anAllowanceCoversItsFieldOnItsRows() throws {
        func config(row: String) -> JSON { ["allow": [["field": "score", "row": .string(row), "reason": "known"]]] }
        let change = try #require(Self.faults.first { $0.testDescription == "a job's age" })
        #expect(try Self.faults(of: change, config: config(row: "job")) == [])
        #expect(try Self.faults(of: change, config: config(row: "dead")) != [])
    }

    @Test func storiesThatShareATitleAreToldApart() throws {
        let site = ServedSite(
            stories: [("ada", 3), ("bob", 9), ("ada", 4)].map {
                Story(id: $1, title: "Tide tables", score: $1, author: $0)
            })
        let text = site.stories.reversed().map {
            "{'title': 'Tide tables', 'by': '\($0.author ?? "")', 'score': \($0.id)}"
        }
        let found = try site.read(text.joined())
        #expect(found.messages == [] && found.order == [["4", "9", "3"]])
    }

    @Test func aFaultHasTheExpectedAndTheActualValue() throws {
        let site = ServedSite()
        let zeros = Self.faults.first { $0.testDescription == "zeros" }
        let found = try site.read(Self.output(for: site, as: .json, changing: zeros))
        #expect(
            found.faults.map(\.example) == [#"item 61000000: expected 121, read "0""#]
                && found.faults[0].key == "points")
    }

    @Test(arguments: [(["news?p=0", "news?p=1"], 1), (["news", "best"], 0)])
    func onePageUnderTwoAddressesIsReadTwice(routes: [String], count: Int) throws {
        let site = ServedSite(routes)
        #expect(try site.read(Self.output(for: site, as: .json, changing: nil)).faults.count == count)
    }
}
