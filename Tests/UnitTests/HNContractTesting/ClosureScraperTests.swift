import Findings
import Foundation
import HNContractTesting
import HNParser
import Testing

@testable import HNCContracts

struct ClosureScraperTests {
    struct Post: Encodable {
        struct Person: Encodable { let name: String }

        let headline: String?
        let posted: Date?
        let user: Person?
    }

    static let fields = ["title": "headline", "time": "posted", "author": "user.name"]

    /// Like most parsers, it knows an author only by the class that HN dropped in November 2026.
    static func stories(in html: String) throws -> [Story] {
        try PageParser.parse(html).stories.map {
            Story(id: $0.id, title: $0.title, author: html.contains("hnuser") ? $0.author : nil, time: $0.time)
        }
    }

    static let mapped = ClosureScraper("app", kinds: [.stories], fields: fields) { html in
        try stories(in: html).map { story in
            Post(
                headline: story.title, posted: story.time.map { Date(timeIntervalSince1970: Double($0)) },
                user: story.author.map(Post.Person.init))
        }
    }
    static let native = ClosureScraper("app", kinds: [.stories], read: stories)

    @Test(arguments: [mapped, native])
    func passesInAugustAndFailsInNovember(scraper: ClosureScraper) throws {
        let checker = try Checker(scrapers: [scraper])
        #expect(try checker.check(SamplePage.all(markup: "2026-08-01")).verdict == .passed)
        #expect(
            try checker.check([.named("news")]).findings.map(\.message) == [
                #"app can no longer read "author" (0 of 29 rows)"#
            ])
    }

    @Test func aThrownErrorIsAFinding() throws {
        let scraper = ClosureScraper("app") { _ throws -> [Story] in throw CocoaError(.fileReadCorruptFile) }
        #expect(
            try Checker(scrapers: [scraper]).check([.named("news")]).findings.first?.message == "app threw an error")
    }

    @Test func aClosureIsRehearsed() throws {
        let report = try Checker(scrapers: [Self.mapped]).rehearse(on: [.named("news", markup: "2026-08-01")])
        #expect(report.findings.contains { $0.isError && $0.message.contains("a.hnuser loses its class") })
    }

    @Test func wrongInputThrowsThePublicError() {
        #expect(throws: CheckerError.self) {
            try Checker(scrapers: [ClosureScraper("app", fields: ["autor": "by"]) { _ in 1 }])
        }
        #expect(throws: CheckerError.self) { try Checker(configFile: "/nonexistent.json") }
        #expect(throws: CheckerError.self) { try SamplePage.all(markup: "August") }
    }

    @Test func eachFindingIsAnIssueAtItsPlace() throws {
        let report = Report(
            [
                Check(
                    "a",
                    [
                        Finding(.architecture("a"), .error, file: #filePath, line: 3, "one"),
                        Finding(.architecture("b"), .error, "two"),
                    ])
            ],
            summary: "")
        let call = SourceLocation(fileID: #fileID, filePath: #filePath, line: 7, column: 1)
        for (text, line) in [("one", 3), ("two", 7)] {
            withKnownIssue {
                withKnownIssue {
                    report.recordIssues(sourceLocation: call)
                } matching: {
                    !$0.comments.description.contains(text)
                }
            } matching: {
                $0.sourceLocation?.line == line
            }
        }
    }

    @Test func aCheckThatCouldNotLookFailsTheTest() throws {
        let report = try Checker().check(html: Array("Sorry.".utf8))
        withKnownIssue { report.recordIssues() }
    }

    @Test func aPassRecordsNothing() throws {
        let report = try Checker(scrapers: [Self.mapped]).check(SamplePage.all(markup: "2026-08-01"))
        #expect(report.verdict == .passed)
        report.recordIssues()
    }
}
