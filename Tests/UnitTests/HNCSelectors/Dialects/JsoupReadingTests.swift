import HNCSelectors
import HTMLDocument
import Testing

@testable import TestHelpers

struct JsoupReadingTests {
    private static let page = """
        <div id="a">One<p id="b" title=" Big Cat ">two  <b id="c">th</b>ree</p>four<br>five</div>
        <pre id="d">x  y</pre><p id="e" lang="en">f(x)<script id="f">var Hidden</script></p>
        """

    private func ids(_ selector: String) throws -> String {
        let document = try Document(Self.page.bytes)
        let matches = try Dialect.jsoup.compile(selector).matches(in: document)
        return matches.compactMap { match in document.attribute(named: "id", of: match.node) }.joined()
    }

    @Test func blocksAndLineBreaksPartWordsAndInlineTagsDoNot() throws {
        #expect(try ids(":matches(^One two three four five$)") == "a")
    }

    @Test func ownTextLeavesChildrenOut() throws {
        #expect(try ids(":matchesOwn(^two ree$)") == "b")
    }

    @Test func onlyCodeKeepsItsSpaces() throws {
        #expect(try ids(#":matches(\w\s{2}\w)"#) == "d")
    }

    @Test(arguments: [
        (":containsWholeText(two  three)", "ab"), (":containsWholeText(TWO)", ""),
        (":containsWholeOwnText(two  ree)", "b"), (#":matchesWholeOwnText(four\nfive)"#, "a"),
    ])
    func wholeTextIsAsWritten(selector: String, expected: String) throws {
        #expect(try ids(selector) == expected)
    }

    @Test func aScriptIsDataAndNoText() throws {
        #expect(try ids(":contains(hidden)") == "")
        #expect(try ids(":containsData(hidden)") == "ef")
    }

    @Test(arguments: [":contains(f(x))", #":contains(x\))"#])
    func aSoughtTextMayHoldBalancedOrEscapedBrackets(selector: String) throws {
        #expect(try ids(selector) == "e")
    }

    @Test(arguments: [("[title=big cat]", "b"), ("[TITLE*='G C']", "b"), ("[lang$=N]", "e"), ("p[lang!=EN]", "b")])
    func attributesAreComparedInAnyLetterCase(selector: String, expected: String) throws {
        #expect(try ids(selector) == expected)
    }

    @Test(arguments: [
        ("a[href=]", "expected a name, an operator and a value"), ("a[ ]", "expected a name"),
        ("a:contains()", "expected a text to look for"), ("td:eq(-1)", "expected a number from 0"),
        ("a:matches([)", "[ is not a valid regular expression"), ("a:contains(b", "expected \")\""),
        ("a:where(b)", ":where is not supported in jsoup's dialect"),
        (String(repeating: ":has(", count: 7), "over the limit of 6 nested lists"),
    ])
    func aFaultySelectorIsRefusedWithItsReason(selector: String, reason: String) {
        #expect(#expect(throws: SelectorError.self) { try Dialect.jsoup.compile(selector) }?.reason == reason)
    }

    @Test(arguments: ["tr:has(> td)", "tr:has(+ tr)", "p:containsWholeText(a)"])
    func swiftSoupIsRefusedWhatOnlyJsoupRuns(selector: String) throws {
        _ = try Dialect.jsoup.compile(selector)
        let error = #expect(throws: SelectorError.self) { try Dialect.swiftsoup.compile(selector) }
        #expect(error?.reason.hasPrefix("SwiftSoup") == true)
    }
}
