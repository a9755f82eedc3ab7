import Findings
import Testing

struct FingerprintTests {
    private func finding(_ message: String = "no title", file: String = "news", rule: RuleID = .fields) -> Finding {
        Finding(rule, .error, file: file, message)
    }

    @Test func countsItemsAndLinesDoNotChangeIt() {
        var later = finding("no title in 12 rows: 8, 9")
        later.line = 40
        #expect(later.fingerprint == finding("no title in 1 row: 7").fingerprint)
    }

    @Test func anotherFaultFileOrRuleChangesIt() {
        let all = [finding(), finding("no author"), finding(file: "best"), finding(rule: .rows)]
        #expect(Set(all.map(\.fingerprint)).count == 4)
    }

    @Test func aCauseStandsForBothFileAndMessage() {
        var (first, second) = (finding(), finding("no author", file: "best"))
        (first.cause, second.cause) = ("tr.athing", "tr.athing")
        #expect(first.fingerprint == second.fingerprint)
    }

    @Test func aSubjectStandsForTheMessageButNotTheFile() {
        var all = [finding(), finding("it crashed"), finding(file: "best")]
        for index in all.indices { all[index].subject = "app" }
        #expect(all[0].fingerprint == all[1].fingerprint)
        #expect(all[0].fingerprint != all[2].fingerprint)
    }

    // Each run of the monitor fetches another thread.
    @Test(arguments: [true, false]) func onlyAFetchedPagesQueryIsIgnored(isLive: Bool) {
        var (first, second) = (finding(file: "item?id=1"), finding(file: "item?id=2"))
        first.route = isLive ? "item" : nil
        second.route = first.route
        #expect((first.fingerprint == second.fingerprint) == isLive)
    }
}
