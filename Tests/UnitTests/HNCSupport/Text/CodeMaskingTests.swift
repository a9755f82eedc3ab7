import HNCSupport
import Testing

struct CodeMaskingTests {
    @Test(arguments: [
        (
            #"get(u, proxies={"https": "http://bob:Hunter2@p.example"}).select("a.hnuser")"#,
            #"get(u, proxies={"https": "…"}).select("a.hnuser")"#
        ),
        (#"login('ada', 'correct \' horse'); $('a.hnuser')"#, "login('ada', '…'); $('a.hnuser')"),
        (#"select("a.hnuser", {"token": "abc"})"#, #"select("a.hnuser", {"token": "…"})"#),
        (#"sh("curl -u ada:pw $U | pup 'a.hnuser'")"#, #"sh("…a.hnuser…")"#),
        ("API_KEY=9b2f-77aa curl $U | pup a.hnuser", "API_KEY=scrubbed curl $U | pup a.hnuser"),
        (#"$("a.hnuser", "never closed"#, #"$("a.hnuser", "…"#),
        ("token = row.select(AUTHOR)[0]", "token = row.select(AUTHOR)[0]"),
    ])
    func onlyStringsThatAreShortOrQuotedAnywayAreShown(line: String, shown: String) {
        #expect(Secrets.masking(code: line, quotes: "a.hnuser is dead", subject: "a.hnuser") == shown)
    }
}
