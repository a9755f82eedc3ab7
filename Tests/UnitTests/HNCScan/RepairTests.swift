import HNCSelectors
import HNCSupport
import HNParser
import Testing

@testable import TestHelpers

struct ScanRepairTests {
    @Test(arguments: [
        ("py", "doc.css('.storylink')", "doc.css('.titleline > a')"),
        ("py", "doc.css('span.commtext.c00 p')", "doc.css('.commtext.c00 p')"),
        ("py", "doc.css(\"td.subtext > a.hnuser::text\")", "doc.css(\"td.subtext a[href^='user?id=']::text\")"),
        ("py", "doc.css('.storylink, .titlelink')", "doc.css('.titleline > a')"),
        ("py", #"doc.css("//a[@class='storylink']/@href")"#, #"doc.css("//*[contains(@class, 'titleline')]/a/@href")"#),
        (
            "py", #"doc.css('string(.//span[@class="commtext c00"])')"#,
            #"doc.css('string(.//*[@class="commtext c00"])')"#
        ),
        ("js", "doc.css('table.itemlist a.storylink')", "doc.css('#bigbox > td > table[cellpadding] .titleline > a')"),
        ("js", "doc.css('tr#pagespace')", "doc.css('tr:has(+ #bigbox)')"),
        ("js", #"doc.css('#hnmain img[src="y18.gif"]')"#, #"doc.css('#hnmain img[src="y18.svg"]')"#),
        ("vue", #"<i @click="$('.hnuser')">"#, #"<i @click="$('a[href^=\'user?id=\']:not(#me)')">"#),
        ("js", "row.querySelector('.hnuser')", #"row.querySelector('a[href^="user?id="]')"#),
        ("py", "doc.css('span.commtext.c5a')", "doc.css('.commtext.c5A')"),
        ("py", #"t.find(".//a[@class='storylink']")"#, #"t.find(".//*[@class='titleline']/a")"#),
        (
            "py", #"x.xpath("//a[@class='storylink'][contains(., 'the')]")"#,
            #"x.xpath("//*[contains(@class, 'titleline')]/a[contains(., 'the')]")"#
        ),
        ("rb", "row.css(%q[a.hnuser])", #"row.css(%q[a[href^="user?id="]])"#),
        ("py", #"row.find("a", class_="hnuser")"#, #"row.select_one("a[href^='user?id=']")"#),
        ("py", "s.find_all(\n  'a', attrs={'class': 'storylink'},\n)", "s.select('.titleline > a')"),
        ("py", "d.find_elements(By.CLASS_NAME, 'storylink')", "d.find_elements(By.CSS_SELECTOR, '.titleline > a')"),
        ("js", "d.getElementById('pagespace')", "d.querySelector('tr:has(+ #bigbox)')"),
        ("js", "a.classList.contains('storylink')", "a.matches('.titleline > a')"),
        ("java", #"d.getElementsByClass("storylink")"#, #"d.select(".titleline > a")"#),
        ("ipynb", #"{"source": "s.find(class_=\"storylink\")"}"#, #"{"source": "s.select_one(\".titleline > a\")"}"#),
        ("go", #"e.ChildText("a.storylink")"#, #"e.ChildText(".titleline > a")"#),
        ("css", ".hnuser:hover {}", #":where(a)[href^="user?id="]:where(:not(#me)):hover {}"#),
        ("css", "span.commtext p {}", "div.commtext p {}"), ("css", "a.storylink {}", ".titleline > a {}"),
        ("js", "doc.css(`.subline .hnuser:hover`)", "doc.css(`.subline a[href^=\"user?id=\"]:hover`)"),
        (
            "cs", #"doc.css(@"//td//a[@class=""hnuser""]")"#,
            #"doc.css(@"//td//a[starts-with(@href, 'user?id=') and not(@id='me')]")"#
        ),
        (
            "swift", #"doc.css("document.querySelector('a.hnuser')")"#,
            #"doc.css("document.querySelector('a[href^=\"user?id=\"]:not(#me)')")"#
        ),
    ])
    func rewritesOnlyWhatDied(language: String, source: String, mended: String) throws {
        #expect(try Scanned(["hn.\(language)": source]).fixed() == mended)
        #expect(try Scanned(["hn.\(language)": mended]).findings == [])
    }

    @Test(arguments: [
        ("py", "doc.css(f'#{id} a.storylink')", "doc.css(f'#{id} .titleline > a')"),
        ("js", "doc.css(`#${id} .hnuser.mine`)", #"doc.css(`#${id} a[href^="user?id="]:not(#me).mine`)"#),
        ("yml", "title: a.storylink", "title: .titleline > a"),
        (
            "js", "doc.css(`a.hnuser[href$=\"${name}\"]`)",
            "doc.css(`a[href^=\"user?id=\"]:not(#me)[href$=\"${name}\"]`)"
        ),
        ("go", "`selector:\"a.hnuser\" attr:\"href\"`", "`selector:\"a[href^='user?id=']:not(#me)\" attr:\"href\"`"),
        ("js", "d.getElementsByClassName('storylink')", "d.querySelectorAll('.titleline > a')"),
    ])
    func suggestsOnlyWhatDied(language: String, source: String, mended: String) throws {
        let scanned = try Scanned(["hn.\(language)": source])
        #expect(scanned.result.patches.isEmpty)
        #expect(scanned.suggested.text == mended)
    }

    @Test(arguments: ["//a[@class='hnuser' or @class='storylink']", ":is(.storylink, .hnuser)"])
    func noBranchOfAChoiceIsDropped(selector: String) throws {
        let scanned = try Scanned("py", "doc.css(\"\(selector)\")")
        #expect(scanned.errors.count == 1 && scanned.result.patches.isEmpty)
    }

    @Test func aRenamedClassIsMendedInABareName() throws {
        #expect(
            try Scanned(["hn.py": "find('a', class_='storylink')"], on: "2022-01-31").fixed()
                == "find('a', class_='titlelink')")
    }

    @Test(arguments: [
        ("py", "s.find('a', class_='hnuser', href=True)"), ("py", "s.find_next('span', class_='commtext')"),
        ("py", "f\"{doc.css('.hnuser')}\""), ("py", #"t.find(".//a[@class='hnuser']")"#),
        ("php", #"<?php str_get_html($a)->find("a.hnuser");"#), ("json", #"["a.hnuser"]"#),
        ("swift", #"import Kanna; doc.css("a.hnuser[href$=x]")"#), ("java", ##"doc.select("#pagespace")"##),
        ("js", "$(cell).children('.storylink')"), ("js", "$(tag + '.hnuser')"), ("js", "$('.hnuser' + rest)"),
        ("yml", "list: table.itemlist"),
        ("js", "const S = '.storylink'\n$(td).children(S)"), ("js", "const S = '.storylink'\n$(`a${S}`)"),
        ("js", "x = {'.storylink': 1}"), ("py", "s.select('a.storylink')[0].parent.parent"),
        ("js", "document.getElementById('pagespace').title"),
        ("py", "s.css('a.storylink')[0].xpath('../../@id')"), ("go", #"d.Find("a.storylink").Parent()"#),
        ("py", "for a in t.cssselect('a.storylink'): a.getparent()"),
        ("py", "[a['class'] for a in s.select('.hnuser')]"),
        ("py", "import gazpacho\nsoup.find('a', {'class': 'storylink'})"),
        ("sh", "curl $url | htmlq --text a.storylink"), ("sh", "pup a.hnuser | sort"),
        ("clj", "(html/select page [:a.hnuser])"),
        ("scss", ".hnuser { &-card { color: red } }"),
    ])
    func whatCannotBeProvedIsLeftWithAdvice(language: String, source: String) throws {
        let scanned = try Scanned(["hn.\(language)": source])
        #expect(scanned.findings.first?.suggestion != nil)
        #expect(scanned.findings.first?.details.map(\.label).contains("by hand") == true)
        #expect(try scanned.fixed() == source)
    }

    /// The repairs are found on invented pages. Here they meet real ones, whose elements the parser has found.
    @Test(.needsCorpus, arguments: [("a.hnuser", Part.author), ("a.storylink", .title), ("span.commtext", .text)])
    func aRepairSelectsTheSameElementsOnRealPages(selector: String, part: Part) throws {
        let repair = try #require(Scanned(["hn.py": "doc.css('\(selector)')"]).errors.first?.suggestion)
        var compared = 0
        for file in try FolderWalk.pages(at: Corpus.folder + "/pages") {
            guard let bytes = try? Files.read(file), let parsed = try? ParsedPage(bytes) else { continue }
            let html = String(decoding: bytes, as: UTF8.self)
            guard html.contains(literal: "id=\"bigbox\""), html.contains(literal: "href=\"item?id=") else { continue }
            let rows = parsed.rows.filter { $0.kind != .pollOption && (part != .text || $0[.title] == nil) }
            let expected = rows.compactMap { $0[part] }.filter { !parsed.document.isText($0) }
            let found = try Dialect.css.compile(repair).matches(in: parsed.document).map(\.node)
            #expect(Set(expected).isSubset(of: found), "\(file)")
            #expect(found.count <= parsed.rows.count, "\(file)")
            compared += expected.count
        }
        #expect(compared > 100)
    }
}
