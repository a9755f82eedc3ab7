import Foundation
import HNCSupport
import Testing

@testable import HNCRun
@testable import TestHelpers

struct ScriptLinesTests {
    private static let map = #"{"sources": ["webpack://app/./src/main.ts"], "mappings": "AACA"}"#

    /// "file:line text" for a place in an extension that has these files.
    private func place(_ url: String, line: Int = 1, in files: [String: String]) throws -> String? {
        let sandbox = try Sandbox(files.merging(["dist/manifest.json": "{}"]) { own, _ in own })
        return try withExtendedLifetime(sandbox) {
            let lines = ScriptLines(of: try PageScript(.extension, at: sandbox["dist"]))
            return lines.line(of: Trace.Frame(url: url, line: line, column: 1)).map { found in
                "\(Paths.name(of: found.file)):\(found.number) \(found.isForeign ? "(library)" : lines.text(of: found))"
            }
        }
    }

    @Test func aFrameLeadsToItsLineThoughTheNameIsEscaped() throws {
        let files = ["dist/my code.js": "one()\n    two()\n"]
        #expect(try place("chrome-extension://id/my%20code.js", line: 2, in: files) == "my code.js:2 two()")
    }

    @Test func thePagesOwnScriptIsNoneOfTheUsers() throws {
        #expect(try place("https://hn.invalid/hn.js", in: ["dist/hn.js": "one()"]) == nil)
    }

    @Test func aPlacePastTheEndOfTheFileHasNoLine() throws {
        #expect(try place("chrome-extension://id/a.js", line: 3, in: ["dist/a.js": "one()"]) == nil)
    }

    @Test(arguments: [("Zepto.min.js", "one()"), ("vendor.js", "/*! jQuery v3.7.1 */")])
    func aLibraryIsKnownByItsNameOrItsBanner(name: String, text: String) throws {
        #expect(try place("chrome-extension://id/\(name)", in: ["dist/\(name)": text]) == "\(name):1 (library)")
    }

    @Test(arguments: [
        ["dist/a.js": "b()", "dist/a.js.map": map],
        ["dist/a.js": "b()\n//# sourceMappingURL=maps/b.map", "dist/maps/b.map": map],
        ["dist/a.js": "b()\n//# sourceMappingURL=data:application/json;base64," + Data(map.utf8).base64EncodedString()],
    ])
    func aSourceMapMayBeBesideNamedOrInline(files: [String: String]) throws {
        let all = files.merging(["src/main.ts": "one()\ntwo()\n"]) { own, _ in own }
        #expect(try place("chrome-extension://id/a.js", in: all) == "main.ts:2 two()")
    }

    @Test(arguments: ["{", "{}", #"{"sources": [], "mappings": "AAAA"}"#])
    func aSpoiledMapLeavesTheBuiltLine(map: String) throws {
        #expect(
            try place("chrome-extension://id/a.js", in: ["dist/a.js": "b()", "dist/a.js.map": map]) == "a.js:1 b()")
    }

    @Test func anExceptionHasItsFirstLineAndItsPlacesOutsideTheProbe() throws {
        let details = """
            {"text": "Uncaught", "exception": {"description": "TypeError: no row\\n    at a.js"},
             "stackTrace": {"callFrames": [{"url": "MAIN-\(Probe.file)", "lineNumber": 9},
                                           {"url": "a.js", "lineNumber": 0, "columnNumber": 4}]}}
            """
        let exception = Trace.Exception(try JSON(parsing: details.utf8))
        #expect(exception.message == "TypeError: no row")
        #expect(exception.frames == [Trace.Frame(url: "a.js", line: 1, column: 5)])
    }
}
