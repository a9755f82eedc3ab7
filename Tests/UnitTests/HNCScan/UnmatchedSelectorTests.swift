import Findings
import Testing

@testable import TestHelpers

struct UnmatchedSelectorTests {
    private func findings(_ language: String, _ line: String) throws -> [Finding] {
        let comment = language == "py" ? "#" : "//"
        return try Scanned(language, "\(comment) news.ycombinator.com\nrows = page.select(\"tr.athing\");\n\(line)\n")
            .findings
    }

    @Test(arguments: [
        ("swift", #"try row.select("span.titelline > a")"#, "span.titleline > a"),
        ("py", #"row.select("span.TitleLine > a")"#, "span.titleline > a"),
        ("py", #"row.select_one(".commtxt")"#, ".commtext"),
        ("py", #"row.find("td", class_="subtxet")"#, "subtext"),
        ("py", #"row.xpath("//span[@class='titlline']/a")"#, "//span[@class='titleline']/a"),
        ("js", #"row.querySelector(".subline .scroe")"#, ".subline .score"),
    ])
    func aMisspeltNameIsAnError(language: String, line: String, suggestion: String) throws {
        let found = try findings(language, line)
        #expect(found.map { [$0.rule, "\($0.severity)", $0.suggestion] } == [["scan.unmatched", "error", suggestion]])
    }

    @Test(arguments: ["tr.athing .score", "div.titleline", ".subtext .votes", ".scroe"])
    func anyOtherThatNeverMatchedIsAWarning(selector: String) throws {
        #expect(try findings("py", "row.select('\(selector)')").map(\.severity) == [.warning])
    }

    @Test(arguments: [
        ("js", #"row.querySelector(".subtext .my-button")"#), ("js", #"row.querySelector(".title-line")"#),
        ("js", #"a.className = "sublime"; row.querySelector(".sublime")"#),
        ("py", #"row.select(".titleline a[href*='github']")"#), ("py", #"row.select(".comments")"#),
        ("py", #"row.select("tr.comtr.noshow")"#),
        ("py", #"row.select("a.story-link")"#),
        ("py", #"row.select_one(".titleline > a") or row.select_one(".titelline")"#), ("py", #"name = "subtest""#),
    ])
    func whatMayBeMeantIsLeftAlone(language: String, line: String) throws {
        #expect(try findings(language, line).map(\.message) == [])
    }

    @Test func theSoundSelectorsCanBeListed() throws {
        let result = try Scanned("py", "# Hacker News\npage.select('tr.athing')\npage.select('a.hnuser')\n").result
        #expect(result.soundSelectors.map { "\($0.line ?? 0) \($0.message)" } == ["2 tr.athing matches"])
    }
}
