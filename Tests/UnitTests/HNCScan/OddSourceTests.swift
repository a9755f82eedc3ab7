import Findings
import Foundation
import HNMarkup
import Testing

@testable import TestHelpers

/// Source code that no compiler would take, which an editor's buffer or a template may still hold.
struct OddSourceTests {
    private static let pieces = [
        #"doc.css("a.storylink")"#, "'tr.athing'", "`.age`", #"find("a", class_="hnuser")"#, #".attr("title")"#,
        "/class=.hnuser/", "a.hnuser {", ":", "=", " ?? ", ",", "(", ")", "{", "}", "\"", "\n", "\r\n", "\u{FEFF}", "é",
        "x",
        "<<A", "<b>", "${", "// hncontract:allow scan.dead ",
    ]

    @Test func aFileMayOpenWithAColon() throws {
        let scanned = try Scanned("rb", #":title => doc.css("a.storylink"), :row => doc.css("tr.athing")"#)
        #expect(scanned.errors.map(\.column) == [19])
    }

    @Test func aScopeBeforeScrapsOfXPathIsNoSelector() throws {
        #expect(try Scanned("js", "$(':scope >..@ .age'); $('a.hnuser')").errors.map(\.column) == [26])
    }

    @Test func aByteOrderMarkChangesNoFinding() throws {
        let source =
            "FORMAT = '%Y-%m-%dT%H:%M:%S.%fZ'; doc.css('a.hnuser')\nstrptime(row.select_one('.age')['title'], FORMAT)"
        let places = try ["", "\u{FEFF}"].map { mark in
            try Scanned("py", mark + source).errors.map { [$0.line, $0.column] }
        }
        #expect(places[0].count == 2 && places[0] == places[1])
    }

    @Test(arguments: ["rb", "py", "js", "swift", "yml", "scss", "vue"])
    func everyFindingIsOnALineOfItsFile(language: String) throws {
        var random = SeededRandom(seed: 1)
        let sources = (0..<60).map { _ in (0..<10).map { _ in random.pick(Self.pieces) }.joined() }
        let names = sources.indices.map { number in "hn-\(number).\(language)" }
        let scanned = try Scanned(Dictionary(uniqueKeysWithValues: zip(names, sources)))
        let placed = scanned.findings.filter { finding in finding.line != nil }
        #expect(!placed.isEmpty)
        for finding in placed {
            let source = try String(contentsOfFile: try #require(finding.file), encoding: .utf8)
            #expect(finding.line ?? 0 <= source.count(where: \.isNewline) + 1, "\(source)")
        }
    }
}
