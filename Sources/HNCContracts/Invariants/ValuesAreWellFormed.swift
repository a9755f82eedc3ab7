import Findings
import HNModel
import HNParser

/// Values look like what they are, so that one read from the wrong element stands out.
struct ValuesAreWellFormed: Invariant {
    /// Unix seconds of HN's first month.
    private static let earliest = 1_159_660_800
    /// Room for a clock that is wrong by a time zone or a day.
    private static let clockSlack = 2 * 86_400
    /// One story may have no points, or link to HN's front page. So it takes over half of at least this many.
    private static let fewestForMost = 5
    private static let longestName = 40

    let id = RuleID.fields.member("format")
    /// Unix seconds.
    let now: Int

    func violations(in page: Page) -> [Violation] {
        let stories = page.allStories
        let comments = page.allComments
        func items(
            _ subject: String, _ fault: String, story: (Story) -> Bool, comment: (Comment) -> Bool = { _ in false }
        ) -> [Violation] {
            violations(
                fault, of: subject, ids: stories.filter(story).map(\.id) + comments.filter(comment).map(\.id),
                misreading: [subject])
        }
        var found = items(
            "author", "the author is no user name", story: { !isName($0.author) }, comment: { !isName($0.author) })
        found += items(
            "time", "the time is outside HN's lifetime", story: { !isTime($0.time) }, comment: { !isTime($0.time) })
        found += items("id", "the id is 0", story: { $0.id == 0 }, comment: { $0.id == 0 })
        found += items("site", "the site is no host name", story: { ($0.site ?? "").contains(" ") })
        found += items("commentCount", "the comment count is negative", story: { $0.commentCount ?? 0 < 0 })
        found += mostOf(stories, "url", "the link leads nowhere") { $0.url.map(leadsNowhere) ?? false }
        found += mostOf(
            stories, "site and url", "the site is not that of the link", misreading: ["site", "url"], isOfAnotherSite)
        found += mostOf(stories, "score", "the score is 0 or less") { $0.score ?? 1 <= 0 }
        if let next = page.nextPage, !next.contains("?") {
            found.append(
                Violation(
                    subject: "nextPage", message: "the More link leads to no later page", misreadFields: ["nextPage"]))
        }
        if !isTime(page.user?.created) {
            found.append(
                Violation(
                    subject: "created", message: "the profile's time is outside HN's lifetime",
                    misreadFields: ["created"]))
        }
        if !isName(page.user?.name) {
            found.append(
                Violation(subject: "name", message: "the profile's name is no user name", misreadFields: ["name"]))
        }
        return found
    }

    private func mostOf(
        _ stories: [Story], _ subject: String, _ fault: String, misreading fields: [String]? = nil,
        _ isFaulty: (Story) -> Bool
    )
        -> [Violation]
    {
        let faulty = stories.filter(isFaulty)
        guard stories.count >= Self.fewestForMost, faulty.count.isOverHalf(of: stories.count) else { return [] }
        return violations(fault, of: subject, ids: faulty.map(\.id), misreading: fields ?? [subject])
    }

    /// HN's label is the end of the host, and for some hosts a part of the path.
    private func isOfAnotherSite(_ story: Story) -> Bool {
        guard let site = story.site?.utf8.split(separator: UInt8(ascii: "/")).first, let url = story.url else {
            return false
        }
        let host = url.utf8.split(maxSplits: 2) { $0.isAny(of: "/?#") }.dropFirst().first ?? ""[...].utf8
        return !host.reversed().lazy.map(\.lowercased).starts(with: site.reversed().map(\.lowercased))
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
        return name.utf8.count <= Self.longestName && !name.utf8.contains { $0 <= 32 || "<>[]()|".utf8.contains($0) }
    }
}
