import HNModel
import HNParser
import Testing

struct UserTextTests {
    private func text(_ body: String) throws -> RichText {
        let page = try PageParser.parse(
            """
            <html op="item"><table><tr class="athing comtr" id="8"><td><table><tr><td class="ind" indent="0"></td><td>
            <span class="comhead"><a href="user?id=a">a</a></span><br>
            <div class="comment"><div class="commtext c00">\(body)</div></div></td></tr></table></td></tr></table></html>
            """)
        return try #require(page.comments.first?.text)
    }

    @Test(arguments: [
        (" a \n\t b ", "a b"), ("<p><p>a<p> <p>b<p>", "a\n\nb"), ("<p>a</p>b", "a\n\nb"), ("a<br>b", "a\n\nb"),
        ("a <i> b </i> c", "a b c"), ("a<i>b</i>c", "abc"), ("a<pre><code> \n</code></pre>b", "a\n\nb"),
    ])
    func gapsAreNeverDoubledOrAtAnEnd(body: String, plain: String) throws {
        #expect(try text(body).plain == plain)
    }

    @Test(arguments: [
        "<div class=reply><a href='reply?id=8'>reply</a></div>", "<p><font size=1><u>reply</u></font>",
        "<script>go()</script>", "<style>a{}</style>",
    ])
    func controlsInsideTheTextAreLeftOut(control: String) throws {
        #expect(try text("mine" + control).plain == "mine")
    }

    @Test func italicsLastAcrossInnerItalicsAndLinks() throws {
        let spans: [RichText.Span] = [
            .init("a", isItalic: true), .init("b", isItalic: true, link: "https://a.example"), .init("c"),
        ]
        #expect(try text("<em><i>a</i><a href='https://a.example'>b</a></em>c").blocks == [.paragraph(spans)])
    }

    @Test func aLabelThatMerelyEndsInDotsIsKept() throws {
        let span = RichText.Span("read on...", link: "https://news.ycombinator.com/item?id=1")
        #expect(try text("<a href='item?id=1'>read on...</a>").blocks == [.paragraph([span])])
    }

    @Test func aShortenedLinkInCodeIsWrittenInFull() throws {
        let body = "<pre><code>  get <a href='https://a.example/long'>https://a.example/l...</a> -v\n</code></pre>"
        #expect(try text(body).blocks == [.code("  get https://a.example/long -v")])
    }
}
