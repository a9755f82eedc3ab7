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
