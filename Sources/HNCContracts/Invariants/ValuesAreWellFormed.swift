import HNModel

/// Values look like what they are, so that one read from the wrong element stands out.
struct ValuesAreWellFormed: Invariant {
    /// From HN's first month to the year 2100.
    private static let times = 1_159_660_800...4_102_444_800

    let id = "fields.format"

    func violations(in page: Page) -> [String] {
        let stories = page.allStories
        let comments = page.allComments
        func items(_ fault: String, story: (Story) -> Bool, comment: (Comment) -> Bool = { _ in false }) -> [String] {
            message(fault, ids: stories.filter(story).map(\.id) + comments.filter(comment).map(\.id))
        }
        var messages = items(
            "the author is no user name",
            story: { story in !isName(story.author) }, comment: { comment in !isName(comment.author) })
        messages += items(
            "the time is outside HN's lifetime",
            story: { story in !isTime(story.time) }, comment: { comment in !isTime(comment.time) })
        messages += items("the id is 0", story: { story in story.id == 0 }, comment: { comment in comment.id == 0 })
        messages += items("the site is no host name", story: { story in story.site?.contains(" ") == true })
        messages += items("the comment count is negative", story: { story in story.commentCount ?? 0 < 0 })
        if !isName(page.user?.name) { messages.append("the profile's name is no user name") }
        return messages
    }

    private func isTime(_ time: Int?) -> Bool { time.map(Self.times.contains) ?? true }

    private func isName(_ name: String?) -> Bool {
        guard let name else { return true }
        return name.utf8.count <= 40 && !name.utf8.contains { byte in byte <= 32 || "<>[]()|".utf8.contains(byte) }
    }
}
