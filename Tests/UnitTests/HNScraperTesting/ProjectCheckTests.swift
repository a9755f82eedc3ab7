import Foundation
import HNCSupport
import HNContractTesting
import HNParser
import Testing

@testable import TestHelpers

/// `checkProject()` and its kin, in a test that the team has started.
struct ProjectCheckTests {
    struct Row: Encodable {
        let id: Int
        var score: Int?
    }

    static let reading =
        #""reading": {"stories": {"fields": {"score": {"select": ".score", "pattern": "(\\d+) pts"}}}}"#
    static let entry = #""scrapers": [{"name": "app", "test": ["false"]}]"#
    static let canWrite = TestVariable.ci.value == nil

    let sandbox: Sandbox
    var testFile: String { sandbox["Tests/AppTests/AppTests.swift"] }

    init() throws {
        sandbox = try Sandbox([
            "hncontract.json": "{\(Self.reading), \(Self.entry)}",
            "Fixtures/news.html": FutureChange.points(sample("news")),
            "Tests/AppTests/AppTests.swift": "",
        ])
    }

    func scraper(knowing label: String, adding extra: [Row] = []) -> ClosureScraper {
        ClosureScraper("app", kinds: [.stories], fields: ["id": "id", "score": "score"]) { html in
            let stories = try PageParser.parse(html.replacing(" \(label)<", with: " points<")).stories
            return extra + stories.map { Row(id: $0.id, score: $0.score) }
        }
    }

    @Test func theProjectsReadingDecides() throws {
        #expect(try scraper(knowing: "pts").checkProject(file: testFile).verdict == .passed)
        #expect(try scraper(knowing: "points").checkProject(file: testFile).verdict == .failed)
        #expect(try scraper(knowing: "pts").check(paths: [sandbox["Fixtures"]], file: testFile).verdict == .passed)
    }

    @Test func aStoredOutputIsCompared() throws {
        let stored = #"{"version": 1, "scraper": "app", "source": "test", "output": []}"#
        try sandbox.write("Snapshots/scrapers/app/news.output.json", stored)
        let report = try scraper(knowing: "pts").checkProject(file: testFile)
        #expect(report.findings.map(\.message) == ["what app prints differs: rows: 30 of 30 are new"])
        #expect(report.findings.first?.details.last?.text.hasSuffix("HNCONTRACT_UPDATE=1") == true)
    }

    @Test func aParserWithoutAnEntryIsToldSo() throws {
        try sandbox.write("hncontract.json", "{\(Self.reading)}")
        #expect(try scraper(knowing: "pts").checkProject(file: testFile).findings.last?.rule == "scraper.unreached")
    }

    @Test(arguments: ["hncontract.json", "Fixtures/news.html"]) func nothingToCompareIsNoPass(lacking: String) throws {
        try Files.remove(sandbox[lacking])
        #expect(throws: CheckerError.self) { try scraper(knowing: "pts").checkProject(file: testFile) }
    }

    @Test func theLibraryStartsNoTest() throws {
        let config = sandbox["hncontract.json"]
        let alone = try Checker(configFile: config).checkFixtures(only: [.invariants])
        #expect(alone.findings.map(\.message) == ["app is left to its own test, and was not checked here"])
        let checker = try Checker(configFile: config, scrapers: [scraper(knowing: "points")])
        #expect(try checker.checkFixtures(only: [.scrapers]).verdict == .failed)
    }

    @Test(arguments: [(0, Verdict.passed), (1, .passed), (2, .failed)])
    func anAllowanceExcusesOneAddedRow(count: Int, verdict: Verdict) throws {
        let adding = scraper(knowing: "pts", adding: (0..<count).map { Row(id: -1 - $0) })
        #expect(try adding.allowing(row: "added", because: "a header").checkProject(file: testFile).verdict == verdict)
        let dropsAllowed = try adding.allowing(field: "rows", because: "a filter").checkProject(file: testFile)
        #expect((dropsAllowed.verdict == .passed) == (count == 0))
    }

    @Test func aSavedPageHasASnapshot() throws {
        func verdict(knowing label: String, update: Bool = false) throws -> Verdict {
            let pages = [sandbox["Fixtures/news.html"]]
            return try scraper(knowing: label).checkSnapshots(
                paths: pages, in: sandbox["Own"], update: update, file: testFile
            ).verdict
        }
        #expect(try verdict(knowing: "pts") == .failed)
        guard Self.canWrite else { return }
        #expect(try verdict(knowing: "pts", update: true) == .passed)
        #expect(try verdict(knowing: "points") == .failed)
    }

    @Test(arguments: [("other/NEWS.html", sample("ask")), ("sorry.html", "Sorry.")])
    func aSavedPageThatCannotHaveASnapshotIsRefused(name: String, text: String) throws {
        try sandbox.write(name, text)
        #expect(throws: CheckerError.self) {
            try scraper(knowing: "pts").checkSnapshots(paths: [sandbox["Fixtures"], sandbox[name]], in: sandbox["Own"])
        }
    }
}
