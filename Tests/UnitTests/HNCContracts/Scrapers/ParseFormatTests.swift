import HNCSupport
import HNModel
import HNParser
import Testing

@testable import HNCContracts
@testable import TestHelpers

struct ParseFormatTests {
    let page: ReferencePage
    /// The id, title and rank of each story.
    let rows: [[String: JSON]]

    init() throws {
        page = try ReferencePage(written: sample("news"))
        rows = page.truth.stories.map { story in
            ["id": JSON(story.id), "title": .string(story.title ?? ""), "rank": JSON(story.rank ?? 0)]
        }
    }

    func compare(_ rows: [[String: JSON]], knowing names: String...) throws -> ParseFormat {
        let known = names.compactMap { name in Field.named(name, of: .story) }.map {
            KnownKey(group: .stories, field: $0)
        }
        return try ParseFormat(
            of: .array(rows.map(JSON.object)), on: page, scope: ScraperScope(), known: Set(known))
    }

    func result(_ format: ParseFormat) -> ScraperResult {
        RowJudge(on: page.truth, scope: ScraperScope()).compare(format.output)
    }

    func messages(_ format: ParseFormat) -> [String] { result(format).faults.map(\.message) }

    @Test func thePrintedKeysAreComparedAndCounted() throws {
        let comparison = try compare(rows)
        #expect(messages(comparison) == [])
        #expect(Set(comparison.printedFields.map(\.field.name)) == ["id", "title", "rank"])
        #expect(result(comparison).coverage.first { field in field.name == "title" }?.rows == 30)
    }

    @Test(arguments: [JSON(99), nil]) func aKeyThatAnyRowPrintsIsDueOnAll(rank: JSON?) throws {
        var rows = rows
        rows[3]["rank"] = rank
        #expect(messages(try compare(rows)) == [#"misreads "rank" on 1 of 30 rows"#])
    }

    @Test func aZeroIsNotNothing() throws {
        let counts = zip(rows, page.truth.stories).map { row, story in
            row.merging(["commentCount": story.commentCount.flatMap { $0 == 0 ? nil : JSON($0) } ?? .null]) { $1 }
        }
        let zeroCount = page.truth.stories.count { $0.commentCount == 0 }
        #expect(messages(try compare(counts)) == [#"misreads "commentCount" on \#(zeroCount) of 28 rows"#])
    }

    @Test func aFlagNeedsPrintingOnlyWhereItIsTrue() throws {
        var rows = rows
        let job = try #require(page.truth.stories.firstIndex { story in story.isJob })
        rows[job]["isJob"] = .bool(true)
        #expect(messages(try compare(rows)) == [])
        (rows[0]["isJob"], rows[job]["isJob"]) = (.bool(true), nil)
        #expect(messages(try compare(rows)) == [#"misreads "isJob" on 2 of 30 rows"#])
    }

    @Test func aKeyThatItPrintsElsewhereIsMissed() throws {
        #expect(messages(try compare(rows, knowing: "author")) == [#"can no longer read "author" (0 of 29 rows)"#])
    }

    @Test func rowsArePairedByID() throws {
        #expect(messages(try compare(Array(rows.dropFirst()))) == [#"drops 1 of 30 rows of "stories""#])
        #expect(messages(try compare(rows.reversed())) == [#"lists "stories" out of page order"#])
    }

    @Test func foreignKeysAreNamedAndAloneCompareNothing() throws {
        #expect(
            try compare(rows.map { row in row.merging(["own": "x"]) { $1 } }).output.remainder.unmatchedKeys == ["own"])
        #expect(try !compare(rows.map { _ in ["own": "x"] }).isComparable)
    }
}
