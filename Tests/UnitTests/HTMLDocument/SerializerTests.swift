import HTMLDocument
import Testing

@testable import TestHelpers

struct SerializerTests {
    /// The content of a `div`, written again with an edit to each `b`.
    private func written(
        _ source: String, quote: Unicode.Scalar = "\"", edit: @escaping (inout Serializer.Tag) -> Void = { _ in }
    ) throws -> String {
        let document = try Document("<div>\(source)</div>".bytes)
        let serializer = Serializer(document, quote: quote) { _, tag in
            if tag.name == "b" { edit(&tag) }
        }
        let top = try #require(document.nodes(matching: CSSSelector("div")).first)
        return document.children(of: top).map(serializer.html(of:)).joined()
    }

    @Test(arguments: [
        "&lt;a&gt; &amp;amp; \"é\"", "a<br>b<img src=\"c\"><span></span>", "<script>if (a < b && c) go()</script>",
    ])
    func textVoidTagsAndScriptsAreWrittenAsTheyCame(source: String) throws {
        #expect(try written(source) == source)
    }

    @Test func onlyTheQuoteInUseIsEscaped() throws {
        let source = #"<a title="it's &quot;a&quot;"></a>"#
        #expect(try written(source) == #"<a title="it's &#34;a&#34;"></a>"#)
        #expect(try written(source, quote: "'") == #"<a title='it&#39;s "a"'></a>"#)
    }

    @Test func aChangedAttributeKeepsItsPlaceAndANewOneComesLast() throws {
        let html = try written("<b id=1 class=a title=t></b>") { tag in
            (tag["lang"], tag["id"], tag["class"]) = ("en", "2", nil)
        }
        #expect(html == #"<b id="2" title="t" lang="en"></b>"#)
    }

    @Test func anEditRemovesUnwrapsOrRefillsOneElement() throws {
        let source = "<p>1<b>2<i>3</i></b>4</p>"
        #expect(try written(source) { tag in tag.isRemoved = true } == "<p>14</p>")
        #expect(try written(source) { tag in tag.isUnwrapped = true } == "<p>12<i>3</i>4</p>")
        #expect(try written(source) { tag in tag.content = "<br>" } == "<p>1<b><br></b>4</p>")
    }
}
