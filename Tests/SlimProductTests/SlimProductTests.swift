import Foundation
import HNScraperTesting
import Testing

/// Sees `HNScraperTesting` as an app's tests do.
struct SlimProductTests {
    @Test func passesInAugustAndFailsInNovember() throws {
        let august = try appScraper.check([.named("item-poll", markup: "2026-08-01")])
        #expect(august.verdict == .passed, "\(august)")
        august.recordIssues()
        let november = try appScraper.check([.named("item-poll")])
        #expect(
            november.findings.map { finding in finding.message.prefix(31) } == [#"app can no longer read "author""#])
    }

    @Test func checksSavedPages() throws {
        let fixtures = URL(fileURLWithPath: #filePath).deletingLastPathComponent().path + "/../../Fixtures"
        #expect(try appScraper.check(paths: [fixtures + "/item-poll.html"]).verdict == .failed)
        #expect(try appScraper.check(paths: [fixtures + "/throttled.html"]).verdict == .inconclusive)
    }

    @Test func rehearses() throws {
        let report = try appScraper.rehearse(on: [.named("item-poll", markup: "2026-08-01")])
        #expect(report.findings.contains { finding in finding.message.contains("silently wrong under class hnuser") })
    }

    @Test func nothingToCompareIsNoPass() {
        #expect(throws: CheckerError.self) { try appScraper.check([]) }
        #expect(throws: CheckerError.self) { try appScraper.check([.named("user")]) }
        #expect(throws: CheckerError.self) { try appScraper.rehearse(on: [.named("user")]) }
    }
}
