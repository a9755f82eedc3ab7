import HNParser
import Testing

struct TokenPlaceTests {
    private static let hash = "0123456789abcdef0123"

    @Test(arguments: [
        ("vote?id=1&amp;how=up&amp;k=a1#5", "vote?id=1&amp;how=up&amp;k=scrubbed#5"),
        ("news?k=12345678", "news?k=scrubbed"), ("news?csrf_key=a1", "news?csrf_key=scrubbed"),
        ("https://news.ycombinator.com/hide?auth=a1", "https://news.ycombinator.com/hide?auth=scrubbed"),
        ("logout/\(hash)", "logout/scrubbed"),
        ("login?goto=fave%3Fid%3D1%26auth%3Da1", "login?goto=fave%3Fid%3D1%26auth%3Dscrubbed"),
    ])
    func aTokenInALinkGoesWhateverItsName(href: String, scrubbed: String) {
        #expect(Tokens.scrubbed(link: href) == scrubbed)
    }

    @Test(arguments: [
        "news?k=1234567", "user?id=\(hash)", "vote?auth=", "https://a.example/\(hash)?auth=a1", "//a.example/?token=a1",
        "login?goto=item%3fid%3d1",
    ])
    func settingsNamesAndOtherSitesLinksStay(href: String) {
        #expect(Tokens.scrubbed(link: href) == href)
    }

    @Test(arguments: [
        ("HIDDEN", "anything", "a1", true), ("hidden", "parent", "12", false), ("hidden", "parent", "a1", true),
        ("hidden", "goto", "item?id=1", false), ("hidden", "goto", "vote?auth=a1", true),
        ("hidden", "fnop", "submit-page", false), ("text", "uemail", "ada@a.example", true),
        ("password", "pw", "a1", true), ("text", "author", "ada", false), ("hidden", "hmac", "", false),
    ])
    func aFieldIsSecretByItsTypeNameAndValue(type: String, name: String, value: String, isSecret: Bool) {
        let scrubbed = Tokens.scrubbed("value", value, ofTag: "input") { key in ["type": type, "name": name][key] }
        #expect(scrubbed == (isSecret ? "scrubbed" : value))
    }

    @Test(arguments: [
        ("data-nonce", "a1", "scrubbed"), ("onclick", "vote(1, '\(hash)')", "vote(1, 'scrubbed')"),
        ("onclick", "go('0123456789abcdef012')", "go('0123456789abcdef012')"),
        ("src", "hn.js?\(hash)", "hn.js?\(hash)"),
        ("formaction", "r?k=a1", "r?k=scrubbed"),
    ])
    func otherAttributesLoseOnlyTheirTokens(name: String, value: String, scrubbed: String) {
        #expect(Tokens.scrubbed(name, value, ofTag: "button") { _ in nil } == scrubbed)
    }

    @Test(arguments: [("csrf-token", "scrubbed"), ("referrer", "origin")])
    func aMetaTagIsJudgedByItsName(name: String, content: String) {
        #expect(Tokens.scrubbed("content", "origin", ofTag: "meta") { _ in name } == content)
    }

    @Test(arguments: [
        ("out?url=https://a.example/b?c=d&amp;e=f", "out?url=https://a.example/b?c=d&amp;e=f"),
        ("out?url=https:&#x2F;&#x2F;a.example&#x2F;?b=c", "out?url=https:&#x2F;&#x2F;a.example&#x2F;?b=c"),
        ("out?k=abc&url=https%3A%2F%2Fa.example&auth=abc", "out?k=scrubbed&url=https%3A%2F%2Fa.example&auth=scrubbed"),
        ("out?url=https://news.ycombinator.com/x?k=abc", "out?url=scrubbed"),
    ])
    func anotherSitesAddressIsNoToken(link: String, scrubbed: String) {
        #expect(Tokens.scrubbed(link: link) == scrubbed)
    }
}
