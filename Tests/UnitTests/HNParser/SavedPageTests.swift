import HNModel
import HNParser
import Testing

@testable import TestHelpers

/// Pages as people save them, and replies that are no page.
struct SavedPageTests {
    func inFrame(_ content: String, operation: String = "x") -> String {
        sample("favorites-end").changing(#"(?<=<tr id="bigbox"><td>).*?</table>"#, to: content)
            .changing(#"op="favorites""#, to: "op=\"\(operation)\"")
    }

    @Test(arguments: ["</html>$", "<script.*", "</center></body>.*", "^.*?<body>|</body>.*"])
    func aPageWhoseFrameOrBodyIsClosedIsWhole(cut: String) throws {
        let whole = try PageParser.parse(sample("news"))
        #expect(try PageParser.parse(sample("news").changing(cut, to: "")) == whole)
    }

    @Test func aPageThatEndsInsideItsFrameIsCut() throws {
        let page = sample("news").changing("</table></center></body>.*", to: "")
        #expect(try PageParser.parse(page).error == .truncated)
    }

    @Test(arguments: [
        "We have no such day yet.", "<html><head></head><body>We have no such day yet.</body></html>",
        "<html><head><meta name=a></head><body><pre>We have no such day yet.</pre></body></html>",
    ])
    func aBareSentenceIsQuoted(reply: String) throws {
        let refusal = try ParsedPage(reply.bytes).refusal
        #expect(refusal?.explanation == "the reply is only a message: \"We have no such day yet.\"")
    }

    @Test func aMessageInTheFrameIsQuoted() throws {
        let throttle = inFrame("<span class=admin><center>You're posting too fast. Please slow down.</center></span>")
        #expect(try ParsedPage(throttle.bytes).refusal?.error == .throttled)
        #expect(try ParsedPage(inFrame("That is private.").bytes).refusal?.explanation.contains("is private") == true)
    }

    @Test func aKilledStoryIsWithheldOnlyFromASignedOutReader() throws {
        let withheld = sample("item-job").changing(#"<tr class="athing.*?hide</a></td></tr>"#, to: "")
        #expect(try PageParser.parse(withheld).error == .notFound)
        let signedIn = withheld.changing(#"<a href="login"#, to: #"<a id="me" href="login"#)
        #expect(try check(signedIn, only: .invariants).verdict == .failed)
    }

    @Test(
        arguments: ["x", "front", "from"], ["<div id=root></div>", "<main>Loading</main><script src=a.js></script>"])
    func aScriptShellIsAProblem(operation: String, shell: String) throws {
        #expect(try PageParser.parse(inFrame(shell, operation: operation)).problems.map(\.field) == ["content"])
    }

    @Test func anEmptyListOrAPageOfTextIsNoShell() throws {
        #expect(try PageParser.parse(sample("favorites-end")).problems == [])
        #expect(try PageParser.parse(inFrame("<b>Rules</b><p>Be kind.<p>Be brief.")).problems == [])
        #expect(
            try PageParser.parse(
                sample("threads").changing(#"(?s)<tr class="athing.*</table></td></tr>(?=<tr><td><img)"#, to: "")
            ).problems == [])
    }

    @Test func aFormOfHNsWithoutItsFrameIsAnotherPage() throws {
        let form = "<html><body><form action=/x><input type=hidden name=fnid value=1></form></body></html>"
        #expect(try PageParser.parse(form).kind == .other)
    }

    @Test(arguments: ["<tr></tr>", "<tr><td></td><td>A summary</td></tr>"])
    func readsASubtextBelowAnInsertedRow(row: String) throws {
        let page = sample("news").changing(#"(?=<tr><td colspan="2"></td><td class="subtext">)"#, to: row)
        #expect(try PageParser.parse(page) == PageParser.parse(sample("news")))
    }

    @Test func findsAMoreLinkWithoutItsMarks() throws {
        let page = sample("best").changing(" class='morelink' rel='next'", to: "")
        #expect(try PageParser.parse(page).nextPage == "https://news.ycombinator.com/best?p=2")
    }
}
