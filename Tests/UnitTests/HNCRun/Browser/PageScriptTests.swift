import HNCSupport
import Testing

@testable import HNCRun
@testable import TestHelpers

struct PageScriptTests {
    static let routes = ["", "news", "item?id=1", "user?id=a"]

    @Test(arguments: [
        ("@match https://news.ycombinator.com/*", routes), ("@match *://*.ycombinator.com/item", ["item?id=1"]),
        ("@match https://news.ycombinator.com/", [""]), ("@match http://news.ycombinator.com/*", []),
        ("@include http*://news.ycombinator.com/*\r\n//   @exclude */item*", ["", "news", "user?id=a"]),
        (#"@include /^https:\/\/news\.ycombinator\.com\/(news|user)/"#, ["news", "user?id=a"]),
        ("@name Everywhere", routes),
    ])
    func aUserscriptRunsWhereItsHeaderSays(lines: String, expected: [String]) throws {
        let sandbox = try Sandbox(["a.js": "\u{FEFF}// ==UserScript==\r\n// \(lines)\r\n// ==/UserScript==\r\n"])
        #expect(try Self.routes.filter(PageScript(.userscript, at: sandbox["a.js"]).runs) == expected)
    }

    @Test func aRequiredFileIsSuppliedOnlyFromThisMachine() throws {
        let header = "// ==UserScript==\n// @require lib.js\n// @require https://cdn.example/x.js\n// ==/UserScript==\n"
        let sandbox = try Sandbox(["a.js": header, "lib.js": "var lib;"])
        let script = try PageScript(.userscript, at: sandbox["a.js"])
        #expect(script.missing == ["@require https://cdn.example/x.js"])
        #expect(script.madeFiles.values.contains("var lib;"))
    }

    @Test func aSourceMapIsFollowedAcrossLinesAndSources() throws {
        // The second line starts in b.ts, 20 lines on; from its column 5 it is back in a.ts, 18 lines earlier.
        let map = try #require(SourceMap(["sources": ["a.ts", "b.ts"], "mappings": "AAAA;ACoBA,KDlBA"], in: "."))
        let places = [(1, 9), (2, 5), (2, 6), (3, 1)].map { line, column in map.original(line: line, column: column) }
        #expect(places.map { $0.map { "\($0.source):\($0.line)" } } == ["a.ts:1", "b.ts:21", "a.ts:3", nil])
    }
}
