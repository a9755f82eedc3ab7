import Findings
import Testing

@testable import TestHelpers

/// How a field's rule reads a row, and what a finding says of it.
struct SelectorReadingTests {
    func errors(_ fields: String, on page: String = sample("submitted")) throws -> [Finding] {
        try check(page, only: .scrapers, config: selectors("stories", row: "tr.athing", fields)).errors
    }

    func detail(_ label: String, of fields: String) throws -> String {
        try #require(try errors(fields).first?.details.first { detail in detail.label == label }).text
    }

    @Test func aNegativePickCountsFromTheEnd() throws {
        // The age and the comments are the two links to the item.
        #expect(try errors("age: {in: 'next', select: 'a[href^=item]', pick: -2}") == [])
        #expect(try errors("age: {in: 'next', select: 'a[href^=item]', pick: -1}").count == 1)
    }

    @Test(arguments: [1, -2]) func aPickPastTheMatchesReadsNothing(position: Int) throws {
        let message = try errors("score: {select: '.score', pick: \(position)}").first?.message
        #expect(message?.hasPrefix(#"app can no longer read "score" (0 of 4 rows)"#) == true)
    }

    @Test func aSpaceInAPatternMatchesANoBreakSpace() throws {
        let page = sample("submitted").changing(" point", to: "&nbsp;point")
        #expect(try errors("score: {select: '.score', pattern: '([0-9]+) point'}", on: page) == [])
    }

    @Test func aPatternThatMissesIsShownWithTheTextAndBlamed() throws {
        let fields = "score: {select: '.score', pattern: '([0-9]+) votes'}"
        #expect(try detail("example", of: fields).contains("read nothing, as the pattern does not match \""))
        #expect(
            try detail("try", of: fields).hasPrefix(#"{ "select": ".score", "pattern": "^(\\d[\\d,]*)\\s+point" }"#))
    }

    @Test func aDefaultIsShownAsSuch() throws {
        #expect(
            try detail("example", of: "author: {select: '.by', default: 'nobody'}")
                .hasSuffix(#"read its default, "nobody""#))
    }

    @Test func aWrongFormatIsNamedAndNoSelectorIsBlamed() throws {
        let fields = "time: {select: '.age', attribute: 'title', format: 'unix'}"
        #expect(try detail("example", of: fields).hasSuffix("which does not have the format unix"))
        #expect(try errors(fields).map(\.message) == [#"app misreads "time" on 4 of 4 rows"#])
    }

    @Test func aRepairSaysThatNoFixtureBackedIt() throws {
        #expect(
            try detail("try", of: "score: {select: '.points'}").hasSuffix(
                "right on 4 of 4 rows; no fixture to try it on"))
    }

    @Test(arguments: [
        ("iso8601", "", true), ("rfc3339", "", false), ("RFC3339", "Z", true), ("rfc3339", ".250Z", true),
        ("%FT%T%z", "Z", true), ("%FT%T", "Z", false), ("%FT%T%.f", "", true), ("%FT%T.%f", "", false),
        ("2006-01-02T15:04:05", ".250", true), ("2006-01-02T15:04:05.000000", ".250", false),
        ("uuuu-MM-ddTHH:mm:ssXXX", "Z", true),
    ])
    func aFormatTakesAZoneOrAFractionOnlyAsItsLibraryDoes(format: String, ending: String, isRead: Bool) throws {
        let page = sample("submitted").replacing(/T\d\d:\d\d:\d\d/) { match in "\(match.output)\(ending)" }
        let found = try errors("time: {select: '.age', attribute: 'title', format: '\(format)'}", on: page)
        #expect(found.map(\.rule) == (isRead ? [] : ["scraper.field"]))
    }
}
