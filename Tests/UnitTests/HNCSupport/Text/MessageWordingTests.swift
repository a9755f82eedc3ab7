import HNCSupport
import Testing

@testable import TestHelpers

struct MessageWordingTests {
    @Test(arguments: [(3, "1, 2, 3"), (4, "1, 2, 3 and 1 more")])
    func aListNamesThreeItemsAndCountsTheRest(count: Int, text: String) {
        #expect(listed(1...count) == text)
    }

    @Test(arguments: [(100, "100"), (0, "0"), (1.5, "1.5"), (0.126, "0.13"), (9.999, "10")])
    func aNumberHasAtMostTwoDecimalsAndNoIdleZeros(number: Double, text: String) {
        #expect(number.plain == text)
    }

    @Test(arguments: [("a\tb\u{2028}c", "a b c"), ("a\u{202E}b", "a\u{FFFD}b"), ("\u{9B}2J", "\u{FFFD}2J")])
    func printableTextCannotBreakOrReverseALine(text: String, printed: String) {
        #expect(text.printable == printed)
    }

    @Test(arguments: [
        ("TITLE", "title"), ("titl", "title"), ("titel", "title"), ("comentCont", "commentCount"), ("uri", nil),
        ("table", nil),
    ])
    func onlyASlipOfTheFingersIsTakenForAKnownWord(typed: String, meant: String?) {
        #expect(intended(by: typed, among: ["title", "url", "commentCount"]) == meant)
    }

    @Test func longTextsAreShownFromJustBeforeTheirDifference() {
        func run(_ letter: String, _ count: Int) -> String { String(repeating: letter, count: count) }
        let contrast = Contrast(run("a", 200) + "X" + run("z", 200), run("a", 200) + "Y")
        #expect(contrast.first == "\"…" + run("a", 30) + "X" + run("z", 69) + "…\"")
        #expect(contrast.second == "\"…" + run("a", 30) + "Y\"")
    }

    @Test(arguments: [
        ("1\u{A0}a\u{A0}b", #""1\u{a0}a\#u{A0}b""#), ("1\u{200B} a", #""1\u{200b} a""#), ("1\na", #""1\na""#),
    ])
    func anUnseenCharacterIsSpelledOutWhereItMakesTheDifference(text: String, shown: String) {
        #expect(Contrast(text, "1 a b").first == shown)
    }

    @Test func aContrastCanLookPastADifferenceInSpaces() {
        let middle = String(repeating: "a", count: 200)
        #expect(Contrast("a " + middle + "X", "a" + middle + "Y", ignoringSpaces: true).first.hasSuffix("aX\""))
    }

    @Test func aContrastShowsNoToken() {
        #expect(Contrast("vote?id=1&auth=abc123", "").first == "\"vote?id=1&auth=scrubbed\"")
    }

    @Test func aLongDiffIsCutAndSaysHowMuchIsLeft() {
        // Two lines for the names, one for the hunk, and 300 added ones.
        let lines = UnifiedDiff.between("", String(repeating: "x\n", count: 300), path: "a.txt").lines
        #expect(lines.prefix(3) == ["--- a.txt", "+++ a.txt (now)", "@@ -0,0 +1,300 @@"])
        #expect(lines.dropFirst(200) == ["… 103 more lines"])
    }

    @Test(arguments: [(6, 1), (7, 2)]) func editsShareAHunkWhileTheirContextsTouch(gap: Int, hunks: Int) {
        let between = (0..<gap).map(String.init)
        let lines = UnifiedDiff.hunks(["a"] + between + ["b"], ["A"] + between + ["B"])
        #expect(lines.count { line in line.hasPrefix("@@") } == hunks)
    }

    @Test func aPatternThatIsMalformedOrTooLongIsRefused() {
        #expect(refusal { try Pattern("(a") } == "(a is not a valid regular expression")
        #expect(refusal { try Pattern(String(repeating: "a", count: 1001)) }.hasSuffix("limit of 1000 characters"))
    }
}
