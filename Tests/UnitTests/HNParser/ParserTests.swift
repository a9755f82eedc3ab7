import HNMarkup
import HNModel
import HNParser
import Testing

@testable import TestHelpers

struct ParserTests {
    /// Markup written apart from `PageWriter`, in the form of 2019.
    func page(title: String = "<a href='https://a.example'>Title</a>", subtext: String) throws -> Page {
        try PageParser.parse(
            """
            <html op="news"><table id="hnmain"><tr><td><table><tr class='athing' id='7'><td class="title">\
            \(title)</td></tr>
            <tr><td class="subtext">\(subtext)</td></tr></table></td></tr></table></html>
            """)
    }

    func text(_ body: String) throws -> RichText? {
        try PageParser.parse(
            """
            <html op="item"><table><tr class='athing comtr' id='8'><td><table><tr><td class='ind'><img width="80">\
            </td><td>
            <span class="comhead"><a href="user?id=a">a</a></span><br><div class="comment"><span class="commtext \
            c5a">\(body)</span>
            <div class='reply'><p><font size="1"><a href="reply?id=8">reply</a></font></div></div></td></tr></table>\
            </td></tr></table></html>
            """
        ).comments.first?.text
    }

    @Test(arguments: [("1 point", 1), ("128 points", 128), ("1,204 points", 1204)])
    func readsTheScore(label: String, score: Int) throws {
        #expect(try page(subtext: "<span class='score'>\(label)</span>").stories[0].score == score)
    }

    @Test(arguments: [("1&nbsp;comment", 1), ("12 comments", 12), ("discuss", 0), ("3 days ago", nil), ("hide", nil)])
    func readsTheCommentCount(label: String, count: Int?) throws {
        let page = try page(subtext: "<a href='item?id=7'>\(label)</a>")
        #expect(page.stories[0].commentCount == count)
        #expect(page.problems.isEmpty)
    }

    @Test(arguments: [
        "2024-10-23T16:44:01", "2024-10-23T16:44:01.000000Z", "2024-10-23T16:44:01 1729710025", "1729701841",
        "2024-10-23T18:44:01+02:00",
    ])
    func trustsTheISOPartOfATimestamp(title: String) throws {
        #expect(
            try page(subtext: "<span class='age' title='\(title)'><a href='item?id=7'>1 hour ago</a></span>").stories[0]
                .time == 1_729_701_841)
    }

    @Test(arguments: [
        ("item?id=7", "https://news.ycombinator.com/item?id=7"),
        ("/item?id=7", "https://news.ycombinator.com/item?id=7"),
        ("https://a.example/a b|[c]%zz", "https://a.example/a b|[c]%zz"),
        ("https://a.example/%C3%A9?a&amp;b", "https://a.example/%C3%A9?a&b"),
        ("https://news.ycombinator.com/from?site=a", "https://news.ycombinator.com/from?site=a"),
    ])
    func resolvesALinkAndOtherwiseKeepsIt(href: String, url: String) throws {
        #expect(try page(title: "<a href='\(href)'>Title</a>", subtext: "").stories[0].url == url)
    }

    @Test(arguments: [
        ("<span class='score'>1.2k points</span>", "score"), ("<span class='age' title='last Tuesday'></span>", "time"),
        ("<span class='age' title='2024-10-23 16:44:01 PST'></span>", "time"),
        ("<a href='item?id=7'>12 replies</a>", "commentCount"),
    ])
    func reportsAValueThatItCannotRead(subtext: String, field: String) throws {
        #expect(try page(subtext: subtext).problems.map(\.field) == [field])
    }

    @Test func keepsTheOtherRowsWhenOneIsUnreadable() throws {
        let page = try PageParser.parse(sample("best").changing(#"(id="60003002".*?titleline">)<a.*?</a>"#, to: "$1"))
        #expect(page.stories.count == 29)
        #expect(page.problems.map(\.id) == [60_003_002])
    }

    @Test func readsRichText() throws {
        let text = try text(
            """
            a <i>b</i> vector&lt;int&gt; &amp;lt;<p>&gt; said<p><pre><code>  x\n\n    y\n</code></pre>
            after<p><a href="https:&#x2F;&#x2F;a.example&#x2F;long">https:&#x2F;&#x2F;a.example&#x2F;l...</a>
            """)
        let link = RichText.Span(
            "https://a.example/long", link: "https://a.example/long", shortLabel: "https://a.example/l...")
        #expect(
            text?.blocks == [
                .paragraph([.init("a "), .init("b", isItalic: true), .init(" vector<int> &lt;")]),
                .quote([.init("said")]),
                .code("  x\n\n    y"), .paragraph([.init("after")]), .paragraph([link]),
            ])
        #expect(text?.plain == "a b vector<int> &lt;\n\n> said\n\n  x\n\n    y\n\nafter\n\nhttps://a.example/long")
    }

    @Test(arguments: SampleSite.samples.map(\.name))
    func readsEachSampleBackAsItsModel(name: String) throws {
        let written = try #require(SampleSite.samples.first { $0.name == name })
        #expect(try PageParser.parse(written.html) == written.model)
        #expect(try PageParser.parse("\u{FEFF}" + written.html.replacing("\n", with: "\r\n")) == written.model)
    }

    @Test(arguments: 100..<130)
    func readsARandomThreadBackAsItsModel(seed: Int) throws {
        let model = ContentGenerator.thread(comments: seed % 7 * 9, seed: seed)
        #expect(try PageParser.parse(PageWriter(model).html) == model)
    }

    @Test(arguments: [
        ("", PageError.empty), (" \n", .empty), ("Sorry.", .throttled), ("No such item.", .notFound),
        ("<html><body><table>", .truncated),
        ("<html><body>Validation required. <form><input name=acct><input name=pw></form></body></html>", .challenge),
        ("<html><head><title>502 Bad Gateway</title></head></html>", .outage),
    ])
    func recognisesAReplyWithoutAPage(body: String, error: PageError) throws {
        #expect(try PageParser.parse(body).error == error)
    }

    @Test func anotherSitesPageIsUnknown() {
        #expect(throws: ParseError.unknownPage) {
            try PageParser.parse("<html><body><div id='1'><a href='/'>Shop</a></div></body></html>")
        }
    }
}

struct TitleLineTests {
    @Test func aTagBeforeTheTitleIsNotTheTitle() throws {
        let tagged = sample("news").changing(#"<span class="titleline">"#, to: #"$0<a href="tag?t=ai">ai</a>"#)
        #expect(try PageParser.parse(tagged).stories == PageParser.parse(sample("news")).stories)
    }

    @Test(arguments: ["$1$3 $2", #"$1<span class="sitebit">$3</span> $2"#])
    func aSiteBeforeTheTitleIsNotTheTitle(order: String) throws {
        let moved = sample("best").changing(
            #"(titleline">)(<a href[^>]*>[^<]*</a>)<span class="sitebit comhead"> \((<a .*?</a>)\)</span>"#, to: order)
        #expect(try PageParser.parse(moved).stories == PageParser.parse(sample("best")).stories)
    }
}
