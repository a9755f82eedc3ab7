import Foundation
import HNScraperTesting
import Testing

/// An app's tests, which `TestEntryTests` has hncontract start. `APP_FAULT` says what is wrong with the app.
@Suite(.enabled(if: ProcessInfo.processInfo.environment["APP_FAULT"] != nil, "only hncontract starts these"))
struct StartedTests {
    struct Row: Encodable {
        let id: Int
    }

    static let fault = ProcessInfo.processInfo.environment["APP_FAULT"]

    static var hasBegun: Bool { getenv("APP_HAS_BEGUN") != nil }

    static func rows(_ name: String, in html: String) throws -> [Row] {
        guard html.contains("hnmain") else { throw CancellationError() }
        let ids = html.components(separatedBy: #"class="athing \#(name)" id=""#).dropFirst()
        return ids.compactMap { Int($0.prefix(while: \.isNumber)) }.map(Row.init)
    }

    @Test func stories() throws {
        let fields = [Self.fault == "declaration" ? "idd" : "id": "id"]
        let scraper = ClosureScraper("stories", kinds: [.stories], fields: fields) { html in
            if html.contains(#"op="newest""#), Self.fault == "trap" { fatalError("no rows here") }
            setenv("APP_HAS_BEGUN", "1", 1)
            while Self.fault == "hang" || Self.fault == "stranger" { sleep(1) }
            return try Self.rows("submission", in: html).dropFirst(Self.fault == "drop" ? 1 : 0).map(\.self)
        }
        try scraper.strict.checkProject().recordIssues()
    }

    @Test(.enabled(if: fault == "trap" || fault == "stranger")) func somethingElse() async throws {
        #expect(Self.fault == "stranger")
        guard Self.fault == "stranger" else { return }
        // The parser has begun by now, unless it is handed no page.
        for _ in 0..<100 where !Self.hasBegun { try await Task.sleep(for: .milliseconds(100)) }
        fatalError("not the parser")
    }

    @Test func comments() async throws {
        let scraper = AsyncScraper("comments", kinds: [.item], fields: ["id": "id"]) { reply in
            try Self.rows("comtr", in: reply.html)
        }
        try await scraper.checkProject().recordIssues()
    }
}
