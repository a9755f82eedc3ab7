import HNCFiles
import HNCSelectors
import HNParser
import Testing

@testable import TestHelpers

struct ScanRepairTests {
    @Test(arguments: [
        ("py", "f('.storylink')", "f('.titleline > a')"),
        ("py", "f('span.commtext.c00 p')", "f('.commtext.c00 p')"),
        ("py", "f(\"td.subtext > a.hnuser::text\")", "f(\"td.subtext a[href^='user?id=']::text\")"),
        ("py", "f('.storylink, .titlelink')", "f('.titleline > a')"),
        ("py", "f(f'#{id} a.storylink')", "f(f'#{id} .titleline > a')"),
        ("py", #"f("//a[@class='storylink']/@href")"#, #"f("//*[contains(@class, 'titleline')]/a/@href")"#),
        ("py", #"f('string(.//span[@class="commtext c00"])')"#, #"f('string(.//*[@class="commtext c00"])')"#),
        ("js", "f('table.itemlist a.storylink')", "f('#bigbox > td > table[cellpadding] .titleline > a')"),
        ("js", "f('tr#pagespace')", "f('tr:has(+ #bigbox)')"),
        ("js", "f(`.subline .hnuser:hover`)", "f(`.subline a[href^=\"user?id=\"]:hover`)"),
        ("js", "f(`a.hnuser[href$=\"${name}\"]`)", "f(`a[href^=\"user?id=\"]:not(#me)[href$=\"${name}\"]`)"),
        ("go", "`selector:\"a.hnuser\" attr:\"href\"`", "`selector:\"a[href^='user?id=']:not(#me)\" attr:\"href\"`"),
        (
            "cs", #"f(@"//td//a[@class=""hnuser""]")"#,
            #"f(@"//td//a[starts-with(@href, 'user?id=') and not(@id='me')]")"#
        ),
        (
            "swift", #"f("document.querySelector('a.hnuser')")"#,
            #"f("document.querySelector('a[href^=\"user?id=\"]:not(#me)')")"#
        ),
    ])
    func rewritesOnlyWhatDied(language: String, source: String, mended: String) throws {
        #expect(try Scanned(language, source).fixed() == mended)
        #expect(try Scanned(language, mended).errors == [])
    }

    @Test func aRenamedClassIsMendedInABareName() throws {
        #expect(
            try Scanned("py", "find('a', class_='storylink')", on: "2022-01-31").fixed()
                == "find('a', class_='titlelink')")
    }

    @Test(arguments: ["find('a', class_='hnuser')", "find('span', class_='commtext')", "f\"{g('.hnuser')}\""])
    func whatNoLiteralCanMendIsLeftWithAdvice(source: String) throws {
        let scanned = try Scanned("py", source)
        #expect(scanned.errors.first?.suggestion != nil)
        #expect(try scanned.fixed() == source)
    }

    /// The repairs are found on invented pages. Here they meet real ones, whose elements the parser has found.
    @Test(.needsCorpus, arguments: [("a.hnuser", Part.author), ("a.storylink", .title), ("span.commtext", .text)])
    func aRepairSelectsTheSameElementsOnRealPages(selector: String, part: Part) throws {
        let repair = try #require(Scanned("py", "f('\(selector)')").errors.first?.suggestion)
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
