import Testing

@testable import HNCMonitor

struct RobotsGroupTests {
    private func rules(_ text: String) -> RobotsRules { RobotsRules(Array(text.utf8)) }

    @Test(arguments: [
        ("User-agent: *\nDisallow: /a\nUser-agent: HNContract/2\nDisallow: /b", ["/a"]),
        ("User-agent: *\nDisallow: /\nUser-agent: hncontract\nDisallow:", ["/a", "/b"]),
        ("User-agent: *\nDisallow: /a\nUser-agent: *\nDisallow: /b", []),
        ("User-agent: *\nCrawl-delay: 5\nUser-agent: other\nDisallow: /a", ["/b"]),
        ("Disallow: /a\nUser-agent: *\nDisallow: /b", ["/a"]),
    ])
    func theGroupsThatNameUsApplyOrElseThoseForAll(text: String, allowed: [String]) {
        #expect(["/a", "/b"].filter(rules(text).allows) == allowed)
    }

    @Test(arguments: ["Allow: /a\nDisallow: /a", "Disallow: /a\nAllow: /a"])
    func ofTwoEqualRulesAllowWins(lines: String) { #expect(rules("User-agent: *\n" + lines).allows("/a")) }

    @Test(arguments: [
        ("/%6Eews", "/news", false), ("/é", "/%c3%a9", false), ("/a%2Fb", "/a/b", true),
        ("/*id=*&p=", "/item?id=1&p=2", false), ("/*id=*&p=", "/item?x&p=2&id=1", true), ("/news$", "/news?p=2", true),
    ])
    func escapesAndWildcardsAreReadAsTheStandardSays(rule: String, target: String, isAllowed: Bool) {
        #expect(rules("User-agent: *\nDisallow: \(rule)").allows(target) == isAllowed)
    }

    @Test(arguments: [(["2.5"], 2.5), (["40", "10"], 40.0), (["soon"], 0.0), (["-5"], 0.0), (["nan", "7"], 7.0)])
    func theLongestDelayThatMakesSenseHolds(values: [String], delay: Double) {
        #expect(
            rules("User-agent: *\n" + values.map { value in "Crawl-delay: \(value)\n" }.joined()).crawlDelay == delay)
    }
}
