import Findings
import HNCSupport
import Testing

@testable import HNCContracts
@testable import TestHelpers

struct StoredFixtureCheckTests {
    let sandbox: Sandbox
    let store: FixtureStore

    init() throws {
        sandbox = try Sandbox(["Fixtures/list.html": sample("submitted")])
        store = FixtureStore(fixtures: sandbox["Fixtures"], snapshots: sandbox["Snapshots"])
        for file in try GeneratedFiles(in: store).all {
            try sandbox.write(Paths.relative(file.path, to: sandbox.path), file.content)
        }
    }

    func report(_ kinds: CheckKind...) throws -> Report {
        try FixtureChecker(store: store, scrapers: [], only: Set(kinds)).report(on: store.entries())
    }

    @Test func aGoldenWithAMergeConflictIsAFindingWithTheNextStep() throws {
        let golden = try sandbox.read("Fixtures/list.golden.json")
        try sandbox.write("Fixtures/list.golden.json", "<<<<<<< HEAD\n\(golden)=======\n{}\n>>>>>>> other\n")
        let findings = try report(.goldens).errors
        #expect(findings.map(\.rule) == ["golden.unreadable"])
        #expect(findings.first?.details.last?.text.hasSuffix("hncontract snapshots update") == true)
    }

    @Test func aGoldenInAnotherLayoutStillAgrees() throws {
        let golden = try JSON(file: sandbox["Fixtures/list.golden.json"])
        try sandbox.write("Fixtures/list.golden.json", JSON.text(golden, pretty: false))
        #expect(try report(.goldens).findings == [])
    }

    @Test func aMismatchNamesTheFirstFieldAndCountsTheRest() throws {
        try sandbox.write("Fixtures/list.html", sample("submitted").changing(#"\d+ points?"#, to: "9999 points"))
        let message = try #require(try report(.goldens).errors.first).message
        #expect(message.contains("stories[0].score was "))
        #expect(message.hasSuffix("now 9999 (and 3 other fields)"))
    }

    @Test func aPageThatIsNotHNsFailsAndTheOthersAreStillChecked() throws {
        try sandbox.write("Fixtures/blog.html", "<html><body><h1>My blog</h1></body></html>")
        let checks = try report(.invariants).checks
        #expect(checks.map(\.name) == ["page blog", "invariants list"])
        #expect(checks.map(\.verdict) == [.failed, .passed])
    }

    @Test func aCutFixtureIsNoPassThoughAnErrorPageIs() throws {
        try sandbox.write("Fixtures/other.html", sample("sorry"))
        #expect(try report(.invariants).verdict == .passed)
        try sandbox.write("Fixtures/other.html", String(sample("news").prefix(5000)))
        #expect(try report(.invariants).verdict == .inconclusive)
    }

    @Test func aProfileThatLacksAFixtureIsOnlyAWarningWithoutADiff() throws {
        try sandbox.write("Fixtures/user.html", sample("user"))
        let stale = try #require(try report(.drift).findings.first { finding in finding.rule == "profile.stale" })
        #expect(stale.severity == .warning)
        #expect(stale.diff == nil)
    }

    @Test func checkingOnlyScrapersNeedsOne() {
        #expect(refusal { try report(.scrapers) } == "the config declares no scrapers")
    }

    @Test func aBaselineOfOnlyErrorPagesIsRefused() throws {
        try sandbox.write("old/sorry.html", sample("sorry"))
        let message = refusal { try PageChecker(in: store, scrapers: [], only: [], baseline: [sandbox["old"]]) }
        #expect(message.hasSuffix("old: the baseline has no page of Hacker News to learn from"))
    }
}
