import Findings
import HNModel
import HNParser

/// Values look like what they are, so that one read from the wrong element stands out.
struct ValuesAreWellFormed: Invariant {
    /// Unix seconds of HN's first month.
    private static let earliest = 1_159_660_800
    /// Room for a clock that is wrong by a time zone or a day.
    private static let clockSlack = 2 * 86_400
    /// One story may have no points, or link to HN's front page. Most of this many do not.
    private static let fewestForMost = 5

    let id = RuleID.fields.member("format")
    /// Unix seconds.
    let now: Int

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
        messages += mostOf(stories, "the link leads nowhere") { story in story.url.map(leadsNowhere) ?? false }
        messages += mostOf(stories, "the score is 0 or less") { story in story.score ?? 1 <= 0 }
        if let next = page.nextPage, !next.contains("?") { messages.append("the More link leads to no later page") }
        if !isTime(page.user?.created) { messages.append("the profile's time is outside HN's lifetime") }
        if !isName(page.user?.name) { messages.append("the profile's name is no user name") }
        return messages
    }

    private func mostOf(_ stories: [Story], _ fault: String, _ isFaulty: (Story) -> Bool) -> [String] {
        let faulty = stories.filter(isFaulty)
        guard stories.count >= Self.fewestForMost, faulty.count.isOverHalf(of: stories.count) else { return [] }
        return message(fault, ids: faulty.map(\.id))
    }

    /// An empty `href` resolves to the front page.
    private func leadsNowhere(_ url: String) -> Bool {
        url == Link.origin + "/" || url.hasPrefix(Link.origin + "/#") || url.lowercased().hasPrefix("javascript:")
    }

    private func isTime(_ time: Int?) -> Bool {
        guard let time else { return true }
        return time >= Self.earliest && time <= now + Self.clockSlack
    }

    private func isName(_ name: String?) -> Bool {
        guard let name else { return true }
        return name.utf8.count <= 40 && !name.utf8.contains { byte in byte <= 32 || "<>[]()|".utf8.contains(byte) }
    }
}
