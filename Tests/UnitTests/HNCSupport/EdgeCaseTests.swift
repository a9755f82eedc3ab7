import Findings
import HNCReporting
import HNCSupport
import HNParser
import Testing

struct EdgeCaseTests {
    @Test(arguments: ["//", "http://", "https://"]) func aTokenIsScrubbedHoweverTheLinkNamesTheSite(start: String) {
        #expect(!Tokens.scrubbed(link: start + "news.ycombinator.com/vote?id=1&auth=abc").contains("abc"))
    }

    @Test func aFileWithOneCauseTwiceIsListedOnce() {
        let checks = ["a", "b", "b"].map { file in Check("c", [Finding(.drift, .error, file: file, "m", cause: "x")]) }
        #expect(Report(checks, summary: "").findings.map(\.alsoIn) == [["b"]])
    }

    @Test func everythingIsInsideTheRoot() {
        #expect(Paths.isInside("/a", "/"))
    }

    @Test func aReportOfNothingIsKnownAsOurs() throws {
        #expect(try FileKind.report.isShown(by: Format.text.render(Report([], summary: "Checked 0 files."))))
    }
}
