import Testing

@testable import HNParser
@testable import TestHelpers

struct OutlineTests {
    private func outline(ofFirstRowIn html: String) throws -> String {
        let parsed = try ParsedPage(html.bytes)
        return OutlineWriter(parsed).outline(of: parsed.rows[0])
    }

    @Test func aRowKeepsItsShapeAndLosesItsContent() throws {
        let expected =
            #"row(tr.athing.submission(td.title(span.rank("N.")) td.title(span.titleline(a[…]("…") "#
            + #"span.sitebit.comhead?("(" a[from?site=](span.sitestr("…")) ")")))) "#
            + #"tr(td td.subtext(span.age(a[item?id=]("N hours ago")))))"#
        #expect(try outline(ofFirstRowIn: sample("jobs")) == expected)
    }

    @Test(arguments: [#"<b class='a(b) "c'>"#, #"<b id='x") ['>"#, #"<a href='a](?b"=1'>") ["#, "<é>\u{A0}ü \"</é>"])
    func whateverAPageHoldsCanBeReadBack(markup: String) throws {
        let page = try sample("best").changingFirst("</span> by ", to: "</span>\(markup) by ")
        #expect(Outline(spelling: try outline(ofFirstRowIn: page)) != nil)
    }

    @Test(arguments: ["", "a(", "a(b", "a[b", "\"a", "a b", "a()", String(repeating: "a(", count: 100_000)])
    func refusesWhatIsNoOutline(spelling: String) {
        #expect(Outline(spelling: spelling) == nil)
    }
}
