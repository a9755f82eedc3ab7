import HNCSupport
import HNMarkup
import Testing

@testable import TestHelpers

/// Each repair is run by the library that it was written for. On every page, it must find as many elements today as the
/// dead selector did on its last day.
struct RealLibraryTests {
    struct Library: CustomTestStringConvertible {
        let testDescription: String
        let file: String
        let command: String
        /// Reads the pages that it is given, and prints the count for each selector that stands at `SELECTORS`.
        let program: String
        var selectors = RealLibraryTests.css

    }

    /// One or more for each change that took something away.
    static let css = [
        "2020-05-01": ["a[href*=google]"], "2021-10-17": [".storylink", "td.title > a.storylink", ".storyon a"],
        "2021-11-03": ["span.par"], "2022-09-24": ["td.toptext"], "2022-09-26": ["a.titlelink", ".subtext > .score"],
        "2022-11-11": ["table.itemlist", ".itemlist tr.athing"], "2023-04-01": ["img[src='y18.gif']"],
        "2024-05-01": ["span.commtext", "span.commtext.c5a"], "2025-06-28": ["#pagespace"],
        "2026-11-01": ["a.hnuser", ".comhead .hnuser", ".subline > .hnuser"],
    ]
    static let xpath = [
        "2021-10-17": ["//a[@class='storylink']"], "2022-11-11": ["//table[@class='itemlist']"],
        "2024-05-01": ["//span[contains(@class, 'commtext')]"], "2025-06-28": ["//tr[@id='pagespace']"],
        "2026-11-01": ["//a[@class='hnuser']"],
    ]

    static func python(_ name: String, _ imports: String, _ count: String, _ selectors: [String: [String]] = css)
        -> Library
    {
        let program = """
            import sys; \(imports)
            for html in [open(name, encoding="utf-8").read() for name in sys.argv[1:]]:
                print(*[len(\(count)) for query in SELECTORS])
            """
        let list = program.replacing("SELECTORS", with: "[SELECTORS]")
        return Library(
            testDescription: name, file: "hn.py", command: PythonScrapers.python, program: list, selectors: selectors)
    }

    static let libraries = [
        python("soupsieve", "from bs4 import BeautifulSoup", "BeautifulSoup(html, 'lxml').select(query)"),
        python("parsel", "import parsel", "parsel.Selector(html).css(query)"),
        python("lxml", "import lxml.html", "lxml.html.fromstring(html).xpath(query)", xpath),
        python(
            "ElementPath", "import lxml.html", "lxml.html.fromstring(html).findall(query)",
            ["2021-10-17": [".//a[@class='storylink']"], "2022-11-11": [".//table[@class='itemlist']"]]),
        Library(
            testDescription: "Nokogiri", file: "hn.rb", command: "ruby",
            program: """
                require "nokogiri"
                ARGV.each { |name| puts [SELECTORS].map { |query| Nokogiri::HTML(File.read(name)).css(query).size }.join(" ") }
                """),
        Library(
            testDescription: "cheerio", file: "hn.js", command: "env NODE_PATH=/usr/share/nodejs node",
            program: """
                for (const name of process.argv.slice(2)) {
                    const $ = require("cheerio").load(require("fs").readFileSync(name, "utf8"));
                    console.log([SELECTORS].map(query => $(query).length).join(" "));
                }
                """),
        Library(
            testDescription: "jsoup", file: "HN.java", command: "java -cp /usr/share/java/jsoup.jar",
            program: """
                public class HN {
                    public static void main(String[] names) throws Exception {
                        for (var name : names) {
                            var page = org.jsoup.Jsoup.parse(new java.io.File(name), "UTF-8");
                            for (var query : new String[] {SELECTORS}) System.out.print(page.select(query).size() + " ");
                            System.out.println();
                        }
                    }
                }
                """),
    ]

    @Test(arguments: libraries) func repairsFindWhatTheOldSelectorsDid(library: Library) async throws {
        let cases = library.selectors.sorted { $0.key < $1.key }.flatMap { day, selectors in selectors.map { (day, $0) }
        }
        // A call keeps each apart from its neighbours, of which it is no alternative.
        let listed = cases.map { _, selector in "(\"\(selector)\")" }.joined(separator: ",\n")
        let sandbox = try Sandbox([library.file: library.program.replacing("SELECTORS", with: listed)])
        let days = library.selectors.keys.sorted() + ["2030-01-01"]
        let samples = SampleSite.compactSamples
        for (day, (number, sample)) in days.flatMap({ day in samples.enumerated().map { (day, $0) } }) {
            try sandbox.write("\(day)-\(number).html", sample.html(in: try #require(Markup(day: day))))
        }
        func counts() async throws -> [[Int]] {
            let result = await sandbox.shell("\(library.command) \(library.file) *.html")
            try #require(result.code == 0, "\(result)")
            return result.output.lines.map { line in line.words.compactMap { Int($0) } }
        }

        let before = try await counts()
        let (text, mended) = try Scanned([library.file: sandbox.read(library.file)]).suggested
        try sandbox.write(library.file, text)
        let after = Array(try await counts().suffix(samples.count))
        let firstLine = try #require(library.program.lines.firstIndex { $0.contains("SELECTORS") }) + 1
        #expect(mended.count * 3 >= cases.count * 2, "\(text)")
        for column in mended.map({ line in line - firstLine }) {
            let (day, selector) = cases[column]
            let old = before.dropFirst(try #require(days.firstIndex(of: day)) * samples.count).prefix(samples.count)
            #expect(old.contains { row in row[column] > 0 }, "\(selector)")
            #expect(after.map { row in row[column] } == old.map { row in row[column] }, "\(selector)")
        }
    }
}
