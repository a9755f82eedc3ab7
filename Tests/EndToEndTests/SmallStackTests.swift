import Budgets
import Checks
import Foundation
import HNParser
import HTMLDocument
import Testing

@testable import TestHelpers

/// Input at the limits of nesting, on the 512 KB of stack that Apple's systems give a thread.
struct SmallStackTests {
    static let endlessCalls = """
        func names(_ n: Int) -> [Target] { [n].flatMap { n in names(n + 1) } }
        let package = Package(name: "P", targets: names(0))
        """

    static func json(levels: Int) -> String {
        String(repeating: #"{"a":"#, count: levels) + "1" + String(repeating: "}", count: levels)
    }

    func onSmallStack<Output: Sendable>(_ work: @escaping @Sendable () throws -> Output) async throws -> Output {
        try await withCheckedThrowingContinuation { continuation in
            let thread = Thread { continuation.resume(with: Result(catching: work)) }
            thread.stackSize = 512 << 10
            thread.start()
        }
    }

    @Test(arguments: [
        (500, "wrote Snapshots/scrapers/app/user.output.json"), (512, "is nested too deeply to be stored"),
    ])
    func aScrapersDeepOutputIsStoredOrRefused(levels: Int, message: String) async throws {
        let sandbox = try Sandbox([
            "Fixtures/user.html": sample("user"), "out.json": Self.json(levels: levels),
            "hncontract.json": #"{"scrapers": [{"name": "app", "command": ["cat", "out.json"]}]}"#,
        ])
        let result = await sandbox.shell("ulimit -s 512; hncontract snapshots update")
        #expect(result.description.contains(message), "\(result)")
    }

    @Test func theLibraryReadsDeepFiles() async throws {
        let deep = Self.json(levels: 500)
        let sandbox = try Sandbox([
            "config.json": #"{"fixtures": \#(deep)}"#, "run.json": #"{"version": 1, "setting": \#(deep)}"#,
            "Package.swift": Self.endlessCalls, "Sources/A/a.swift": "",
        ])
        let messages = try await onSmallStack {
            [
                refusal { try Checker(configFile: sandbox["config.json"]) },
                refusal { try Bench().comparing(with: sandbox["run.json"], slowdown: 2) },
                try Boundaries(root: sandbox.path).check().description,
            ]
        }
        #expect(messages[0].contains("fixtures: expected a text"))
        #expect(messages[1].hasSuffix(#""setting" has a value of the wrong kind"#))
        #expect(messages[2].contains("its calls nest deeper than the limit of 120"))
    }

    @Test func theParserReadsTheDeepestPage() async throws {
        let nested = String(repeating: "<i>", count: 230) + "deep" + String(repeating: "</i>", count: 230)
        let page = sample("item-comment").changing(#"(class="commtext[^>]*>)"#, to: "$1" + nested)
        let text = try await onSmallStack { try PageParser.parse(Array(page.utf8)).comment?.text?.plain }
        #expect(text?.hasPrefix("deep") ?? false)
    }

    @Test(arguments: [
        (String(repeating: "b ", count: 240) + "b", 10), (String(repeating: "b>", count: 240) + "b", 10),
        (String(repeating: ":has(", count: 16) + "b" + String(repeating: ")", count: 16), 236),
    ])
    func theLongestSelectorsMatchInTheDeepestPage(selector: String, count: Int) async throws {
        let page = "<html><body>" + String(repeating: "<b>", count: 250)
        let found = try await onSmallStack { try Document(Array(page.utf8)).select(CSSSelector(selector)).count }
        #expect(found == count)
    }
}
