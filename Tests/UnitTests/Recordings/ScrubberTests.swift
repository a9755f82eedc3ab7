import HNCRecordings
import HNParser
import Testing

@testable import TestHelpers

struct ScrubberTests {
    func scrub(_ html: String) -> String { String(decoding: Scrubber.scrub(html.bytes), as: UTF8.self) }

    @Test(arguments: [
        "<a href='vote?id=1&amp;auth=S3CRET&amp;goto=news'>", "<a href=\"logout?auth=S3CRET\">",
        "<a href='x?fnid=S3CRET'>",
        "<a href='login?goto=vote%3Fauth%3DS3CRET'>", "<input type=hidden name=hmac value=S3CRET>",
        "<INPUT value='S3CRET'\n name='fnid'>", "<input type=\"email\" name=\"email\" value=\"S3CRET@a.example\">",
    ])
    func removesAToken(markup: String) {
        #expect(scrub(markup).contains("scrubbed"))
        #expect(!scrub(markup).contains("S3CRET"))
    }

    @Test(arguments: ["reader_77", "table", "title", "item", "amp", "id"])
    func removesTheReadersNameAndLeavesTheMarkup(name: String) throws {
        let original = sample("item-ask")
        #expect(scrub(original.changing("signedinuser", to: name)) == original)
    }

    @Test(.needsCorpus) func scrubbingARealPageChangesOnlyItsTokens() throws {
        let bytes = try Corpus.bytes("2026-03-27_item-dead_46d7")
        let (before, after) = (try PageParser.parse(bytes), try PageParser.parse(Scrubber.scrub(bytes)))
        #expect(before.comments.map(\.text) == after.comments.map(\.text))
        #expect(after.story?.vote?.up?.contains("auth=scrubbed") == true)
    }
}
