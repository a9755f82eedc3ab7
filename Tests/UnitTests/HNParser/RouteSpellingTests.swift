import HNParser
import Testing

struct RouteSpellingTests {
    @Test(arguments: [
        ("news?p=1", "news"), ("?p=2", "news?p=2"), ("item?p=2&id=5", "item?id=5&p=2"),
        ("from?site=a.example%2Fada", "from?site=a.example/ada"), ("item?id=5&id=6", "item?id=5"),
    ])
    func spellingsOfOneRouteShareACanonicalForm(written: String, canonical: String) {
        #expect(Route(written).canonical.description == canonical)
    }

    @Test func typingKeepsTheLetterCaseOfAUsersName() {
        #expect(Route(typed: "USER?id=Ada").description == "user?id=Ada")
    }

    @Test(arguments: [("news", true), ("news?p=1", true), ("news?p=10", false), ("newest?next=5&n=31", false)])
    func aLaterPageIsToldByNumberOrItem(route: String, isFirst: Bool) {
        #expect(Route(route).isFirstPage == isFirst)
    }

    @Test(arguments: [
        ("hide?id=1", true), ("logout", true), ("news?AUTH=a", true), ("unheard-of?fnid=a", true),
        ("hidden?id=ada", false), ("user?id=auth", false),
    ])
    func aRouteThatActsOrCarriesATokenIsAnAction(route: String, isAction: Bool) {
        #expect(Route(route).isAction == isAction)
    }

    @Test(arguments: ["../vote", "/a.example", "@a.example", "%76ote", "news?a b", "news?a\r\nb:c", "user?id=é"])
    func aRouteThatCouldLeadElsewhereIsMalformed(route: String) {
        #expect(!Route(route).isWellFormed)
    }

    @Test(arguments: [("news", "topstories"), ("jobs", "jobstories"), ("news?p=2", nil), ("front", nil)])
    func onlyAFirstPageHasAListInTheAPI(route: String, list: String?) {
        #expect(Route(route).apiList == list)
    }

    @Test(arguments: [
        ("//a.example/b", "https://a.example/b"), ("git+ssh://a.example", "git+ssh://a.example"),
        (" newest\n", "https://news.ycombinator.com/newest"),
        ("from?site=a:80", "https://news.ycombinator.com/from?site=a:80"),
    ])
    func aLinkLeadsWhereABrowserWouldGo(href: String, address: String) {
        #expect(Link.resolve(href) == address)
    }

    @Test(arguments: [
        ("%C3%a9", "é"), ("%2541", "%41"), ("100%", "100%"), ("%zz%4", "%zz%4"), ("a+b", "a+b"), ("%+1", "%+1"),
    ])
    func decodingUndoesWholeEscapesOnce(text: String, decoded: String) {
        #expect(Link.decoding(text) == decoded)
    }

    @Test(arguments: ["vote?id=1&amp;how=up&x#2", "news?", "a?b=&&c==d", "user?id=o&#x27;b#c"])
    func aLinkThatIsTakenApartIsWrittenAsItWas(href: String) {
        #expect(WrittenLink(href)?.description == href)
    }
}
