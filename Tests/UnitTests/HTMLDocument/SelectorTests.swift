import HTMLDocument
import Testing

@testable import TestHelpers

struct SelectorTests {
    static let page = """
        <div id="a" class="x y"><p id="b" lang="en-GB"></p><span id="c" title="One two">t</span><p id="d" class="x">\
        <b id="e">t</b></p></div><div id="f"><i id="g" class="a:b"></i></div>
        """

    @Test(arguments: [
        ("P", "bd"), (".x", "ad"), (".x.y", "a"), ("#c", "c"), ("div *", "bcdeg"), ("div > b", ""), ("div b", "e"),
        ("#b + *", "c"), ("#b ~ *", "cd"), ("#g, #b", "bg"), ("[lang]", "b"), ("[lang=en]", ""), ("[lang|=en]", "b"),
        ("[title~=two]", "c"), ("[title^='One']", "c"), ("[title$=\"two\"]", "c"), ("[title*='e t']", "c"),
        ("[title^=one i]", "c"), ("[title^='']", ""), ("p:not(.x)", "b"), (":is(span, b)", "ce"), ("div:has(b)", "a"),
        ("div:has(> b)", ""), ("p:has(+ span)", "b"), ("[id]:has(~ p > b)", "bc"), ("div > :first-child", "bg"),
        ("div > :last-child", "dg"), ("div :only-child", "eg"), ("#a > :nth-child(odd)", "bd"),
        ("#a > :nth-child(-n + 2)", "bc"),
        ("#a > :nth-last-child(1)", "d"), ("p:nth-of-type(2)", "d"), ("#a > :only-of-type", "c"),
        ("p:last-of-type", "d"),
        ("[id]:empty", "bg"), (":root > body > div", "af"), (".a\\:b", "g"), ("#\\61", "a"),
    ])
    func matches(selector: String, ids: String) throws {
        #expect(try Document(Self.page.bytes).select(CSSSelector(selector)).compactMap { $0["id"] }.joined() == ids)
    }

    @Test(arguments: [
        ("a:hover", 2), ("a::before", 2), ("a >", 4), ("a[href^=user?id=]", 13), ("a[x='y]", 5), (":nth-child(x)", 12),
        ("", 1),
        ("a,", 3), ("a)", 2), ("a[x=“y”]", 5), (":not(a", 7),
    ])
    func anErrorPointsAtItsColumn(selector: String, column: Int) {
        #expect(#expect(throws: SelectorError.self) { try CSSSelector(selector) }?.column == column)
    }

    @Test func refusesSelectorsPastALimit() {
        #expect(refusal { try CSSSelector(String(repeating: "a ", count: 600)) }.contains("limit of 1000"))
        #expect(refusal { try CSSSelector(String(repeating: ":not(", count: 20)) }.contains("limit of 16"))
    }

    @Test(.needsCorpus) func countsWhatAnHTML5ParserCounts() throws {
        let table = Corpus.table("selectors.tsv")
        for (column, name) in table[0].enumerated().dropFirst() {
            let document = try Document(Corpus.bytes(name))
            for row in table.dropFirst() {
                #expect(try document.select(CSSSelector(row[0])).count == Int(row[column]), "\(row[0]) on \(name)")
            }
        }
    }
}
