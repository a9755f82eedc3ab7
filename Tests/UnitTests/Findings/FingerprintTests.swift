import Findings
import Testing

struct FingerprintTests {
    private func finding(_ subject: String = "title", file: String = "news", rule: RuleID = .fields) -> Finding {
        Finding(rule, .error, file: file, "no \(subject) in 1 row", subject: subject)
    }

    @Test func theWordingAndTheLineDoNotChangeIt() {
        var later = finding()
        later.message = "12 headlines are missing"
        later.line = 40
        #expect(later.fingerprint == finding().fingerprint)
    }

    @Test func anotherSubjectFileOrRuleChangesIt() {
        let all = [finding(), finding("titles"), finding(file: "best"), finding(rule: .rows)]
        #expect(Set(all.map(\.fingerprint)).count == 4)
    }

    @Test func aCauseStandsForBothFileAndSubject() {
        var all = [finding(), finding("author", file: "best")]
        for index in all.indices { all[index].cause = "tr.athing" }
        #expect(all[0].fingerprint == all[1].fingerprint)
    }

    // Each run of the monitor fetches another thread, and keeps it under another name.
    @Test func aFetchedPageIsKnownByItsRoute() {
        var all = [finding(file: "failed/item-1.html"), finding(file: "failed/item-2.html")]
        #expect(all[0].fingerprint != all[1].fingerprint)
        for index in all.indices { all[index].route = "item" }
        #expect(all[0].fingerprint == all[1].fingerprint)
    }
}
