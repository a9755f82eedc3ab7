import Foundation
import HNModel
import Testing

@testable import TestHelpers

struct RichTextFormTests {
    private static let link = RichText.Span(
        "https://a.example/long", link: "https://a.example/long", shortLabel: "a...")

    private func decoded(_ json: String) throws -> RichText {
        try JSONDecoder().decode(RichText.self, from: Data(json.utf8))
    }

    @Test func onlyAMarkThatOpensAParagraphMakesAQuote() {
        let blocks = RichText(plain: ">a\n\n>  > b\n\nc > d").blocks
        #expect(blocks == [.quote([.init("a")]), .quote([.init("> b")]), .paragraph([.init("c > d")])])
    }

    @Test func aPromptInCodeIsNoQuote() {
        #expect(RichText([.code("> ls\n\n> pwd")]).blocks == [.code("> ls\n\n> pwd")])
    }

    @Test func theShownTextHasEachLinksShortLabel() {
        #expect(RichText([.paragraph([.init("é "), Self.link, .init(" or "), Self.link])]).shown == "é a... or a...")
    }

    @Test func theHTMLHasHNsEntitiesAndOpenParagraphs() {
        let text = RichText([
            .quote([.init("it's", isItalic: true)]), .code(#"a<"b">&"#), .paragraph([Self.link]),
        ])
        #expect(
            text.html == """
                &gt; <i>it&#x27;s</i><p><pre><code>a&lt;&quot;b&quot;&gt;&amp;
                </code></pre>
                <a href="https:&#x2F;&#x2F;a.example&#x2F;long" rel="nofollow">a...</a>
                """)
    }

    @Test func codingKeepsAQuoteWithoutASpaceAndTheStyleOfARepeatedWord() throws {
        let text = RichText(plain: ">no no", runs: [.init(4..<6, isItalic: true)])
        #expect(try JSONDecoder().decode(RichText.self, from: JSONEncoder().encode(text)) == text)
    }

    @Test func eitherKeyIsEnoughToDecodeButOneIsNeeded() throws {
        #expect(try decoded(#"{"text": "a"}"#) == RichText(plain: "a"))
        #expect(try decoded(#"{"richText": [{"type": "code", "text": "a"}]}"#) == RichText([.code("a")]))
        #expect(throws: DecodingError.self) { try decoded("{}") }
    }

    @Test func thePlainTextWinsOverBlocksThatDisagree() throws {
        let text = try decoded(#"{"text": "new", "richText": [{"type": "code", "text": "older"}]}"#)
        #expect(text.blocks == [.paragraph([.init("new")])])
    }

    @Test func anUnknownKindOfBlockIsNamed() {
        #expect(refusal { try decoded(#"{"richText": [{"type": "table"}]}"#) }.contains("no block is a table"))
    }
}
