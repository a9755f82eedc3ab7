import HNCSupport
import Testing

@testable import TestHelpers

/// Where the invented site is as strict as HN.
@Suite(.needsNamespaces) struct RunMannersTests {
    static let session = """
        import bs4, json, requests
        session = requests.Session()
        def get(route): return bs4.BeautifulSoup(session.get("https://news.ycombinator.com/" + route).text, "html.parser")
        def titles(route): print(*[link.text for link in get(route).select(".titleline > a")], sep="\\n")

        """

    @Test(arguments: [
        ("session.headers['User-Agent'] = 'Mozilla/5.0 (X11) Chrome/120.0'; titles('news')", 0, ["run.agent"]),
        ("session.headers['User-Agent'] = 'Mozilla/5.0 (compatible; digest/1.0)'; titles('news')", 0, []),
        ("for number in (1, 2): titles(f'newest?p={number}')", 1, ["run.wrong"]),
        ("titles('news'); get('vote?id=61000000&how=up')", 0, ["run.refused"]),
        ("session.post('https://news.ycombinator.com/comment', {'text': 'a'}); get('news')", 1, ["run.refused"]),
        ("session.cookies['user'] = 'ada'; titles('news'); get('vote?id=61000000&how=up')", 1, ["run.refused"]),
        ("session.cookies['user'] = 'ada'; titles('news'); get(get('news').select_one('#up_61000000')['href'])", 0, []),
    ])
    func whatHNWouldRefuseIsTold(program: String, code: Int32, rules: [String]) async throws {
        let result = try await Sandbox(["scrape.py": Self.session + program]).judge()
        #expect(result.code == code && result.findings("rule") == rules, "\(result)")
    }

    @Test(
        arguments: [
            ("[{'name': row.a.text, 'karma': row('td')[2].text} for row in rows]", nil),
            ("[link.text for row in rows for link in row.select('a.hnuser')]", "no longer yields names"),
            ("[{'name': row.a.text, 'karma': below('td')[2].text} for row, below in zip(rows, rows[1:])]", "karma"),
        ] as [(String, String?)])
    func theLeadersAreJudged(rows: String, fault: String?) async throws {
        let program = Self.session + "rows = get('leaders').select('tr.athing'); print(json.dumps(\(rows)))"
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.code == (fault == nil ? 0 : 1), "\(result)")
        #expect(result.findings("message").joined().contains(fault ?? "") || fault == nil, "\(result)")
    }
}
