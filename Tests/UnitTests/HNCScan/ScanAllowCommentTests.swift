import Findings
import Testing

@testable import TestHelpers

struct ScanAllowCommentTests {
    private static let comment = "# hncontract:allow scan.dead reads the archive"

    @Test func aCommentAboveACallCoversAllItsLines() throws {
        let source = "\(Self.comment)\nfind(\n  page,\n  'a.storylink'\n)\ndoc.css('a.hnuser')"
        #expect(try Scanned("py", source).errors.map(\.line) == [6])
    }

    @Test func aCommentCoversEightLinesAtMost() throws {
        let source =
            "\(Self.comment)\ndoc.css(\n" + String(repeating: "  1,\n", count: 6)
            + "doc.css('a.storylink'),\ndoc.css('a.hnuser'))"
        #expect(try Scanned("py", source).errors.map(\.line) == [10])
    }

    @Test func aCommentAfterCodeCoversNoOtherLine() throws {
        #expect(
            try Scanned("py", "doc.css('a.storylink')  \(Self.comment)\ndoc.css('a.hnuser')").errors.map(\.line) == [2])
    }

    @Test func aCommentForAnotherRuleAllowsNothingAndMayGo() throws {
        let scanned = try Scanned("py", "doc.css('a.hnuser')  # hncontract:allow scan.format old pages")
        #expect(scanned.errors.map(\.rule) == ["scan.dead"])
        #expect(
            scanned.result.report().messages(of: "allow.unused") == [
                "this line does not break scan.format, so the comment can go"
            ])
    }

    @Test func theEndOfABlockCommentIsNoReason() throws {
        let scanned = try Scanned("js", "doc.css('a.hnuser') /* hncontract:allow scan.dead */")
        #expect(scanned.errors.count == 1)
        #expect(
            scanned.result.report().messages(of: "allow.unused") == [
                "this comment allows nothing until a reason follows scan.dead"
            ])
    }

    @Test func aCommentForABoundaryRuleIsNoConcernOfTheScan() throws {
        let source = "import UIKit // hncontract:allow no-ui for images\ndoc.css(\"tr.athing\")"
        #expect(try Scanned("swift", source).result.report().findings == [])
    }
}
