import Testing

@testable import HNCScan
@testable import TestHelpers

struct ScanPatchTests {
    private static let dead = "doc.css('a.storylink')\n"

    @Test func aFileThatWasEditedSinceTheScanIsNotWrittenOver() throws {
        let scanned = try Scanned(["hn.py": Self.dead])
        try scanned.sandbox.write("hn.py", Self.dead + "more()\n")
        #expect(refusal { try scanned.fixed() ?? "" }.hasSuffix("hn.py: it changed while it was scanned; scan again"))
        #expect(try scanned.sandbox.read("hn.py") == Self.dead + "more()\n")
    }

    @Test func repairsOfDifferentLengthsOnOneLineAllLand() throws {
        let scanned = try Scanned(["hn.js": "doc.css('tr#pagespace'); doc.css('é'); doc.css('a.storylink')"])
        #expect(try scanned.fixed() == "doc.css('tr:has(+ #bigbox)'); doc.css('é'); doc.css('.titleline > a')")
    }

    @Test func aDiffNamesItsFileFromTheFolderGiven() throws {
        let scanned = try Scanned(["app/hn.py": Self.dead])
        let diff = try #require(scanned.result.patches.first).diff(from: scanned.sandbox["app"])
        let lines = String(decoding: diff, as: UTF8.self).split(separator: "\n").filter { line in line.first != "@" }
        #expect(lines == ["--- a/hn.py", "+++ b/hn.py", "-doc.css('a.storylink')", "+doc.css('.titleline > a')"])
    }

    @Test func diffsOfSeveralFoldersApplyInTheOneThatHoldsThemAll() throws {
        let scanned = try Scanned(["app/a/hn.py": Self.dead, "app/b/hn.py": Self.dead])
        #expect(Patch.base(of: scanned.result.patches) == scanned.sandbox["app"])
    }
}
