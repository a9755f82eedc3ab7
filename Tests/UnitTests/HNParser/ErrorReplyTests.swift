import HNModel
import HNParser
import Testing

@testable import TestHelpers

struct ErrorReplyTests {
    @Test(arguments: [
        ("403 Forbidden", PageError.blocked), ("429 Too Many Requests", .throttled), ("Just a moment...", .challenge),
        ("Attention Required! | Cloudflare", .challenge), ("503 Service Unavailable", .outage),
        ("504 Gateway Time-out", .outage), ("404 Not Found", .notFound),
    ])
    func aProxysPageIsKnownByItsTitle(title: String, error: PageError) throws {
        #expect(try PageParser.parse("<html><head><title>\(title)</title></head><body></body></html>").error == error)
    }

    @Test(arguments: [
        #"<h1>Einen Moment</h1><script src="/a.js"></script>"#,
        #"<div id="box"></div><noscript>Turn scripts on.</noscript>"#,
        #"<p>Type the letters.</p><form action="/verify"><img src="c.png"><input name="answer"></form>"#,
        #"<meta http-equiv="Refresh" content="5"><p>Wait <a href="https://a.example">here</a>"#,
    ])
    func aBotCheckIsKnownWhateverItsWords(body: String) throws {
        #expect(
            try PageParser.parse("<html><head><title>Hm</title></head><body>\(body)</body></html>").error == .challenge)
    }

    @Test func aBotCheckMayStandInHNsFrame() throws {
        let page = sample("news").changing(
            #"bigbox"><td>.*More</a></td></tr></table>"#, to: #"bigbox"><td>Human?<iframe></iframe>"#)
        #expect(try PageParser.parse(page).error == .challenge)
    }

    @Test(arguments: [
        #"<title>Hacker News</title><body><div id="app"></div><script src="app.js"></script><noscript>No.</noscript>"#,
        "<body><script></script>" + String(repeating: #"<li><a href="https://a.example">A story</a>"#, count: 30),
        #"<body><a href="/newest">new</a><a href="/ask">ask</a><div id="app">Loading</div><script></script>"#,
        "<body><h1>Welcome</h1><p>To another site",
    ])
    func aNewFrontEndOrAnotherSiteIsNoBotCheck(page: String) {
        #expect(throws: ParseError.unknownPage) { try PageParser.parse("<html>\(page)</body></html>") }
    }

    @Test(arguments: [#"<link rel="stylesheet" href="yc.css">"#, ""])
    func aStaticPageWithItsTextInACellIsSound(head: String) throws {
        let page = """
            <html><head>\(head)<title>Rules</title></head><body><center><table><tr><td><a href="/"><img></a><b>Why?</b>\
            <p>Because.<p><a href="newsfaq.html">More</a></td></tr></table></center></body></html>
            """
        let parsed = try PageParser.parse(page)
        #expect(parsed.kind == .other && parsed.problems.isEmpty)
    }

    @Test func aKnownMessageIsExplainedAndQuoted() throws {
        let explanation = try ParsedPage("No such user.".bytes).refusal?.explanation
        #expect(explanation == "HN has no such item, user or route: \"No such user.\"")
    }

    @Test func theTitleOfOneOfHNsOwnPagesIsNoErrorMessage() throws {
        let page = sample("favorites-end").changing("<title>.*?</title>", to: "<title>403 Forbidden</title>")
        #expect(try PageParser.parse(page).error == nil)
    }

    @Test func aCommentInACutThreadIsNoErrorMessage() throws {
        let page = "<html><body><table><tr class='athing comtr' id='8'><td><div class=commtext>Sorry.</div>"
        #expect(try PageParser.parse(page).error == .truncated)
    }

    @Test(arguments: [(300, PageError.notFound), (301, .truncated)])
    func onlyAShortTextIsAMessage(length: Int, error: PageError) throws {
        #expect(try PageParser.parse(String(repeating: "x", count: length)).error == error)
    }

    @Test func aPageCutInsideACharacterIsCutAndNotMisencoded() throws {
        #expect(try PageParser.parse(Array("<html><body><table>café".utf8.dropLast())).error == .truncated)
    }

    @Test(arguments: [("</BODY\n>", nil), ("</html", PageError.truncated), ("</bodyguard>", .truncated)])
    func onlyAWholeEndTagEndsAPage(ending: String, error: PageError?) throws {
        #expect(try PageParser.parse(sample("news").changing("</table></center></body>.*", to: ending)).error == error)
    }
}
