import HTMLDocument
import Testing

@testable import HNCSelectors
@testable import TestHelpers

struct XPathWritingTests {
    @Test(arguments: [(.substring, "abc"), (.word, "ab"), (.whole, "a")] as [(XPathWriter.ClassTest, String)])
    func eachWayToAskForAClassFindsItsOwnElements(test: XPathWriter.ClassTest, ids: String) throws {
        let document = try Document("<p id=a class=title><p id=b class='big title'><p id=c class=titleline>".bytes)
        let path = try #require(XPathWriter(classTest: test).path(for: CSSSelector("p.title")))
        #expect(try Dialect.xpath.compile("//\(path)/@id").matches(in: document).compactMap(\.value).joined() == ids)
    }

    @Test(arguments: [
        "a, b", "a[href$=x]", #"a[title='a "b"']"#, "a:nth-child(odd)", "a:first-of-type", "a:not(b c)",
        "a:not(.b, .c)",
        "a:not(.b:empty)", "a:has(b, c)",
    ])
    func noPathIsWrittenThatWouldSayLessThanTheCSS(css: String) throws {
        #expect(try XPathWriter(classTest: .word).path(for: CSSSelector(css)) == nil)
    }

    @Test(arguments: [
        (Dialect.css, "tr.a:not(.b) > td:has(.c)"), (.parsel, ".a .b::text, .c::attr(id)"), (.jsoup, ".a:has(.b) .c"),
        (.xpath, #"//tr[@class='a b'][@id="x"]/td[contains(@class, "c")]"#),
    ])
    func everyDialectListsItsClassesInOrder(dialect: Dialect, selector: String) throws {
        #expect(try dialect.compile(selector).classNames == ["a", "b", "c"])
    }
}
