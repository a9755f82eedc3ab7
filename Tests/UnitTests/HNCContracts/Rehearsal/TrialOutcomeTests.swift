import Findings
import HNParser
import Testing

@testable import HNCContracts

struct TrialOutcomeTests {
    let crash = Fault.command(ProgramFailure("crashes", excerpt: nil))

    func extra(_ count: Int, in list: ItemGroup = .stories) -> Fault { .extra(count, in: list, example: "<tr>") }

    func trial(_ faults: Fault..., known: [Fault] = [], file: String = "a.html") -> Trial {
        Trial(faults, known: known, file: file)
    }

    func matrix(_ changes: OutcomeMatrix.Line...) -> OutcomeMatrix {
        OutcomeMatrix(
            scraperNames: ["app"], unchanged: .init(change: "no change", scrapers: [Trial()]), changes: changes)
    }

    @Test func aChangeIsBlamedOnlyForWhatThePageDidNotShowBefore() {
        #expect(trial(extra(2), known: [extra(2)]).outcome == .survives)
        #expect(trial(extra(3), known: [extra(2)]).outcome == .silentlyWrong)
        #expect(trial(extra(2, in: .comments), known: [extra(2)]).outcome == .silentlyWrong)
    }

    @Test func aKnownCrashIsStillNoSurvival() {
        #expect(trial(crash, known: [crash]).outcome == .failsLoudly)
    }

    @Test func onlyAnUnmetRequirementKeepsAMisreadingFromBeingSilent() {
        #expect(trial(crash, extra(1)).outcome == .silentlyWrong)
        #expect(trial(.unmet("#hnmain"), extra(1)).outcome == .failsLoudly)
    }

    @Test func theFirstPageWithTheWorstOutcomeIsKept() {
        var all = trial(crash, file: "a.html")
        for other in [trial(extra(1), file: "b.html"), trial(extra(2), file: "c.html"), trial(), Trial()] {
            all.add(other)
        }
        #expect(all.outcome == .silentlyWrong)
        #expect(all.file == "b.html")
    }

    @Test func loudFailuresAreOneWarningThatNamesEachClassOnce() {
        let findings = matrix(
            .init(change: "renaming .score", scrapers: [trial(crash)], hook: ".score"),
            .init(change: "dropping .score", scrapers: [trial(crash)], hook: ".score"),
            .init(change: "dropping .rank", scrapers: [trial()], hook: ".rank"),
            .init(change: "dropping .age", scrapers: [trial(crash)], hook: ".age"),
            .init(change: "the black bar", scrapers: [trial(crash)])
        ).findings(forScraper: 0)
        #expect(findings.map(\.severity) == [.warning])
        #expect(
            findings.first?.message
                == "app rests on .age, .score, and fails loudly if one changes; it also fails loudly under the black bar"
        )
    }

    @Test func ourOwnParsersSilentFailureIsNotLaidOnAScraper() {
        var parser = Trial()
        parser.record(.silentlyWrong, "loses a title", file: "b.html")
        let outcomes = matrix(.init(change: "a wrapper", scrapers: [trial()], parser: parser))
        #expect(outcomes.findings(forScraper: 0) == [])
        #expect(
            outcomes.parserFindings.map(\.message) == ["hncontract is silently wrong under a wrapper: it loses a title"]
        )
    }
}
