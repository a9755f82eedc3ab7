import Findings
import HNModel

/// Each rank is higher than the one above it.
struct RanksRise: Invariant {
    let id = RuleID.stories.member("rank")

    func violations(in page: Page) -> [Violation] {
        let ranked = page.stories.filter { $0.rank != nil }
        let fallen = zip(ranked, ranked.dropFirst())
            .filter { above, story in story.rank ?? 0 <= above.rank ?? 0 }
            .map { _, story in story.id }
        return violations("the rank is no higher than the one above", ids: fallen, misreading: ["rank"])
    }
}
