import HTMLDocument
import Testing

@testable import TestHelpers

struct RefusalWordingTests {
    @Test func aCompressedPageIsToldFromABadEncoding() {
        #expect(refusal { try Document([0x1F, 0x8B, 8, 0]) }.hasPrefix("it is compressed with gzip"))
    }

    @Test(arguments: [#"{"body": "<HTML></HTML>"}"#, #" ["\u003Chtml\u003E"]"#, #""<html></html>""#])
    func aPageInsideJSONIsRefused(text: String) {
        #expect(refusal { try Document(text.bytes) }.hasPrefix("it is JSON with a page inside"))
    }

    @Test func aPageThatMentionsAnArchiveIsStillAPage() throws {
        let document = try Document("\n <p>multipart/related interactions:</p>".bytes)
        #expect(try document.select(CSSSelector("p")).map(\.text) == ["multipart/related interactions:"])
    }

    @Test func aSelectorsErrorDrawsACaretUnderTheFault() {
        #expect(refusal { try CSSSelector("é:hover") } == ":hover is not supported at column 2\n    é:hover\n     ^")
    }

    @Test(arguments: [
        ("a[href=item?id=1]", "quote a value that holds punctuation"), ("a[x!=y]", "an attribute operator"),
        ("a\\", "expected a character after"), ("td.", "expected a name"),
        ("p:nth-of-type(2 of .a)", "expected \")\""), (":not(> a)", "expected a selector"),
    ])
    func aSelectorsErrorSaysWhatWasExpected(selector: String, reason: String) {
        #expect(refusal { try CSSSelector(selector) }.contains(reason))
    }
}
