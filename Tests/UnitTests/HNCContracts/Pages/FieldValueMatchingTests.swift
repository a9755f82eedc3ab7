import HNCSupport
import HNParser
import Testing

@testable import HNCContracts

struct FieldValueMatchingTests {
    @Test(arguments: [("1,204 points", 1204), ("12.", 12), ("12.00", 12), ("-3 points", -3), ("7 karma", 7)])
    func aNumberIsFoundInItsLabel(label: String, number: Int) {
        #expect(FieldValue.number(number).matches(label))
    }

    @Test(arguments: ["12k", "12K", "12.5", "-12", "3 of 12", "120", ""])
    func aTextWithAnotherNumberFirstIsNotTwelve(label: String) {
        #expect(!FieldValue.number(12).matches(label))
    }

    @Test func discussStandsOnlyForNoComments() {
        #expect(FieldValue.commentCount(0).matches(" discuss\n"))
        #expect(!FieldValue.commentCount(1).matches("discuss"))
        #expect(!FieldValue.number(0).matches("discuss"))
    }

    @Test func anItemsIDIsTheLastNumberOfALink() {
        #expect(FieldValue.itemID(42).matches("item?id=7#42"))
        #expect(!FieldValue.itemID(7).matches("item?id=7#42"))
    }

    @Test(arguments: [
        ("a caf\u{65}\u{301}", true), ("a\u{A0}café", true), (" a\n café ", true), ("A café", false), ("a cafe", false),
    ])
    func textsMayDifferOnlyInSpacesAndComposition(read: String, isSame: Bool) {
        #expect(FieldValue.text("a café").matches(read) == isSame)
    }

    @Test func onlyATimeMayBePrintedInMilliseconds() {
        #expect(FieldValue.time(1_700_000_000).matches(printed: JSON(1_700_000_000_000)))
        #expect(!FieldValue.time(1_700_000_000).matches(printed: JSON(1_700_000_001_000)))
        #expect(!FieldValue.number(17).matches(printed: JSON(17000)))
    }

    @Test func aSiteMayBePrintedInItsBrackets() {
        #expect(FieldValue.text("kettle.example").matches(printed: " (kettle.example) "))
        #expect(!FieldValue.text("kettle.example").matches(printed: "(walnut.example)"))
    }

    @Test func aListIsJoinedOnlyIfAllOfItIsText() {
        #expect(FieldValue.text("top 10").matches(printed: ["top", JSON(10)]))
        #expect(!FieldValue.text("top 10").matches(printed: ["top", .null, JSON(10)]))
    }

    @Test func neitherATokenNorItsMisreadingIsShown() {
        let shown = FieldValue.token("abc123").contrast(with: "abc124")
        #expect(shown.expected == "the page's token")
        #expect(shown.read == "something else")
    }
}
