import HNCSupport
import HNModel
import HNParser
import Testing

@testable import HNCContracts
@testable import TestHelpers

/// What a program prints under its own keys for a page of four stories.
struct MappedOutputTests {
    let page: ReferencePage
    let rows: [JSON]

    init() throws {
        page = try ReferencePage(written: sample("submitted"))
        rows = page.truth.stories.map { story in
            ["key": JSON(story.id), "name": .string(story.title ?? ""), "points": JSON(story.score ?? 0)]
        }
    }

    func faults(_ output: JSON, _ config: String, isSubset: Bool = false) throws -> [Fault] {
        let keys = try #require(try KeyMap(Settings(JSON(parsing: config.utf8), keys: nil)))
        let scope = ScraperScope(isSubset: isSubset)
        return RowJudge(on: page.truth, scope: scope).compare(keys.output(in: output, on: page, scope: scope)).faults
    }

    @Test func rowsOutOfOrderAreOneFaultThatNamesTheFirstPair() throws {
        let found = try faults([rows[0], rows[2], rows[1], rows[3]], "{fields: {id: 'key', score: 'points'}}")
        #expect(found.map(\.message) == [#"lists "stories" out of page order"#])
        #expect(found.first?.example == "the page's row 3 comes before its row 2")
    }

    @Test func aSubsetMaySortItsRowsEvenWithoutIDs() throws {
        let fields = "{fields: {title: 'name', score: 'points'}}"
        #expect(try faults(.array(rows.reversed()), fields, isSubset: true).isEmpty)
    }

    @Test func withoutIDsADroppedRowIsKnownByItsTitle() throws {
        let found = try faults([rows[0], rows[2], rows[3]], "{fields: {title: 'name', score: 'points'}}")
        #expect(found.map(\.message) == [#"drops 1 of 4 rows of "stories""#])
        #expect(found.first?.ids == [page.truth.stories[1].id])
    }

    @Test func withNothingToTellRowsApartNoItemIsBlamed() throws {
        let found = try faults([rows[0], rows[3]], "{fields: {score: 'points'}}")
        #expect(found.map(\.message) == [#"drops 2 of 4 rows of "stories""#])
        #expect(found.first?.example == nil)
    }

    @Test(arguments: ["id: 'key'", "score: 'points'"]) func aRowThatIsPrintedTwiceIsExtra(field: String) throws {
        #expect(
            try faults(.array(rows + [rows[3]]), "{fields: {\(field)}}").map(\.message) == [
                #"adds 1 row to "stories" that the page does not have, or has only once"#
            ])
    }

    @Test func aDeclaredPathOfRowsBeatsAListThatFitsBetter() throws {
        let output: JSON = ["all": .array(rows), "data": ["top": [rows[0]]]]
        #expect(
            try faults(output, "{rows: 'data.top', fields: {id: 'key'}}").map(\.message) == [
                #"drops 3 of 4 rows of "stories""#
            ])
    }

    @Test func aLostFieldIsNamedWithTheProgramsOwnKey() throws {
        let found = try faults(.array(rows), "{fields: {id: 'key', author: 'by.name'}}")
        #expect(found.map(\.message) == [#"can no longer read "author" (0 of 4 rows)"#])
        #expect(found.first?.key == "by.name")
    }
}
