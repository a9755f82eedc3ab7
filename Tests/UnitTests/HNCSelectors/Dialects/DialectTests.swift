import HTMLDocument
import Testing

@testable import HNCSelectors
@testable import TestHelpers

struct DialectTests {
    @Test(
        arguments: [
            (.parsel, "tr:nth-child(2 of .athing)", true), (.parsel, "tr > .title:nth-of-type(2)", true),
            (.parsel, "*:first-of-type", true), (.parsel, "td.title:nth-of-type(2)", false),
            (.jsoup, ":is(a, b)", true),
        ] as [(Dialect, String, Bool)])
    func whatALibraryRefusesHasACaveat(dialect: Dialect, selector: String, hasCaveat: Bool) {
        #expect((dialect.caveat(about: selector) != nil) == hasCaveat)
    }

    private static let page = """
        <html><body><table id="list">
        <tr class="athing" id="1"><td align="right">1.</td><td class="title"><a href="item?id=1">One <i>ring</i></a></td></tr>
        <tr><td class="subtext"><span class="score">5 points</span> by <a href="user?id=ada">ada</a></td></tr>
        <tr class="athing job" id="2"><td align="right">2.</td><td class="title"><a href="https://b.example/">Two</a></td></tr>
        <tr><td class="subtext"><a href="item?id=2" data-n="3">3&nbsp;comments</a></td></tr>
        </table></body></html>
        """

    private func texts(_ selector: String, _ dialect: Dialect = .css) throws -> [String] {
        let document = try Document(Array(Self.page.utf8), impliedTbody: false)
        return try dialect.compile(selector).matches(in: document).map { match in
            match.value ?? document.text(of: match.node)
        }
    }

    /// What a selector finds from each story's row, which reaches to the end of its subtext.
    private func textsByRow(_ selector: String, _ dialect: Dialect = .css) throws -> [[String]] {
        let document = try Document(Array(Self.page.utf8), impliedTbody: false)
        let rows = try document.nodes(matching: CSSSelector(".athing")).map { row in
            SearchRange(element: row, nodes: row..<document.end(of: try #require(document.nextElement(after: row))))
        }
        return try dialect.compile(selector).matches(in: document, from: rows).map { matches in
            matches.map { match in match.value ?? document.text(of: match.node) }
        }
    }

    @Test(arguments: [
        ("td[align=RIGHT]", ["1.", "2."]), ("td[align=RIGHT s]", []), ("td[class=TITLE]", []),
        ("tr:nth-child(2 of .athing) a", ["Two"]), ("tr:nth-last-child(even of .athing) i", ["ring"]),
        (":scope > body .score", ["5 points"]),
    ])
    func readsCSS(selector: String, expected: [String]) throws {
        #expect(try texts(selector) == expected)
    }

    @Test(arguments: [
        (".title a::text", ["One ", "Two"]), (".title ::text", ["One ", "ring", "Two"]),
        (".title > ::text", ["One ", "Two"]), (".athing::attr(id)", ["1", "2"]),
        (".subtext ::attr(href)", ["user?id=ada", "item?id=2"]), ("i::text, .athing::attr(id)", ["1", "ring", "2"]),
        ("a:contains('Tw')::text", ["Two"]), ("td[align=RIGHT]::text", []),
    ])
    func readsParsel(selector: String, expected: [String]) throws {
        #expect(try texts(selector) == expected)
    }

    @Test(arguments: [
        ("//tr[@class='athing']/@id", ["1"]), ("//tr[has-class('athing')]/@id", ["1", "2"]),
        ("(//a)[last()]/@href", ["item?id=2"]), ("count(//a)", ["4"]), ("normalize-space(//a)", ["One ring"]),
        (#"//a[re:test(@href, '^USER\?', 'i')]/text()"#, ["ada"]),
        ("//tr[1]/td[2] | //span", ["One ring", "5 points"]),
    ])
    func readsXPath(selector: String, expected: [String]) throws {
        #expect(try texts(selector) == expected)
    }

    @Test(arguments: [
        ("a:contains(3 COMMENTS)", ["3\u{A0}comments"]), ("a:containsOwn(ring)", []), (#"a:contains("Two")"#, []),
        (#"span:matches(^\d+ points?$)"#, ["5 points"]), (#"tr:matches(^2\. Two$) a"#, ["Two"]),
        (".athing td:eq(0)", ["1.", "2."]), (".JOB td:gt(0)", ["Two"]), (".job td:lt(1)", ["2."]),
        ("a[href^=user?id=]", ["ada"]), (#"a[href~=^https?://]"#, ["Two"]), (".title a[href!=item?id=1]", ["Two"]),
        ("a[abs:href^=https://news.ycombinator.com/user]", ["ada"]), ("[^data-]", ["3\u{A0}comments"]),
        ("td:has(td > a > i)", ["One ring"]), ("td:has(> i)", []),
    ])
    func readsJsoup(selector: String, expected: [String]) throws {
        #expect(try texts(selector, .jsoup) == expected)
    }

    @Test(arguments: [
        ("> td:first-child", [["1."], ["2."]]), (":scope + tr .score", [["5 points"], []]),
        ("+ tr > td > a", [["ada"], ["3\u{A0}comments"]]), ("#list .title", [["One ring"], ["Two"]]),
        ("#list .title ::text", [[], []]), ("::attr(id)", [["1"], ["2"]]), ("td[2]", [["One ring"], ["Two"]]),
        ("following-sibling::tr[1]//span/text()", [["5 points"], []]), ("@id", [["1"], ["2"]]),
    ])
    func searchesFromARow(selector: String, expected: [[String]]) throws {
        #expect(try textsByRow(selector) == expected)
    }

    @Test func jsoupSeesNothingAboveItsRow() throws {
        #expect(try textsByRow("#list .title", .jsoup) == [[], []])
    }

    @Test(arguments: [
        ("a:contains(comment)", Dialect.css, "jsoup"), ("a[href^=user?id=]", .css, "jsoup"),
        ("td:eq(1)", .css, "jsoup"),
        ("//tr[@id]", .jsoup, "xpath"), ("td[2]", .jsoup, "xpath"), ("a::text", .jsoup, "parsel"),
        ("#list a", .xpath, "css"),
    ])
    func namesTheDialectOfAForeignSelector(selector: String, dialect: Dialect, named: String) {
        #expect(refusal { try dialect.compile(selector) }.contains("set the dialect to \"\(named)\""))
    }

    @Test(arguments: [
        ("//a[", "not valid XPath"), ("//nothing[ends-with(@href, 'x')]", "no function ends-with()"),
        ("//a[$name]", "not valid XPath"), ("//a[contains(@href)]", "wrong number"),
    ])
    func refusesFaultyXPath(selector: String, reason: String) {
        #expect(refusal { try texts(selector) }.contains(reason))
    }

    @Test func refusesXPathThatCostsTooMuch() throws {
        let document = try Document(Array(sample("news").utf8))
        let query = try Dialect.css.compile("//*[count(//*[count(//*[count(//*) > 1]) > 1]) > 1]")
        #expect(refusal { try query.matches(in: document) }.contains("over the limit"))
    }

    @Test(arguments: [
        ".athing > td:first-child", "tr.athing:not(.job) + tr a[href^=\"user?id=\"]", "td:has(> a > i)",
        "#list tr:nth-child(3) td:last-child", ".athing ~ tr [data-n]",
    ])
    func writtenXPathSelectsWhatTheCSSDoes(css: String) throws {
        let path = try #require(XPathWriter(classTest: .word).path(for: CSSSelector(css)))
        try #require(try !texts(css).isEmpty)
        #expect(try texts("//" + path) == texts(css))
    }

    @Test(arguments: [
        ("td.title>a[title=\"a > b\"]:not(i b) + p", ["td.title", "a[title=\"a > b\"]:not(i b)", "p"]),
        ("(//td[@class='a/b'])[last()]/a/text()", ["td[@class='a/b']", "a", "text()"]),
        ("string(.//a[b/c]/@href)", [".", "a[b/c]", "@href"]),
    ])
    func outlinesTheSteps(selector: String, steps: [String]) {
        let parts = SelectorParts(selector)
        #expect(parts.steps.map(parts.text) == steps)
    }

    @Test(.needsCorpus, arguments: Corpus.table("dialects.tsv").dropFirst())
    func countsWhatTheRealLibraryDoes(line: [String]) throws {
        let isJsoup = line[0] == "jsoup"
        let query = try (isJsoup ? Dialect.jsoup : .css).compile(line[1])
        for (page, count) in zip(Corpus.table("dialects.tsv")[0], line).dropFirst(2) {
            let document = try Document(Corpus.bytes(page), impliedTbody: isJsoup)
            #expect(try query.matches(in: document).count == Int(count), "\(page)")
        }
    }
}
