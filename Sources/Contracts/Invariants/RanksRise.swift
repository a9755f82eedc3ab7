import HNModel

/// Each rank is higher than the one above it.
struct RanksRise: Invariant {
    let id = "stories.rank"

    func violations(in page: Page) -> [String] {
        let ranked = page.stories.compactMap { story in story.rank.map { (id: story.id, rank: $0) } }
        let fallen = zip(ranked, ranked.dropFirst()).filter { above, story in story.rank <= above.rank }
        return message("the rank is no higher than the one above", ids: fallen.map(\.1.id))
    }
}
