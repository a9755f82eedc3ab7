import HNModel

/// Values look like what they are, so that one read from the wrong element stands out.
struct ValuesAreWellFormed: Invariant {
    let id = "fields.format"

    /// From HN's first month to the year 2100.
    private static let times = 1_159_660_800...4_102_444_800

    func violations(in page: Page) -> [String] {
        let stories = page.allStories
        let comments = page.allComments
        func items(_ fault: String, story: (Story) -> Bool, comment: (Comment) -> Bool = { _ in false }) -> [String] {
            message(fault, ids: stories.filter(story).map(\.id) + comments.filter(comment).map(\.id))
        }
        return items("the author is no user name", story: { !isName($0.author) }, comment: { !isName($0.author) })
            + items("the time is outside HN's lifetime", story: { !isTime($0.time) }, comment: { !isTime($0.time) })
            + items("the id is 0", story: { $0.id == 0 }, comment: { $0.id == 0 })
            + items("the site is no host name", story: { $0.site?.utf8.contains(32) == true })
            + items("the comment count is negative", story: { $0.commentCount ?? 0 < 0 })
            + (isName(page.user?.name) ? [] : ["the profile's name is no user name"])
    }

    private func isTime(_ time: Int?) -> Bool { time.map(Self.times.contains) ?? true }

    private func isName(_ name: String?) -> Bool {
        name.map { $0.utf8.count <= 40 && !$0.utf8.contains { $0 <= 32 || "<>[]()|".utf8.contains($0) } } ?? true
    }
}
