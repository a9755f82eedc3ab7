import HNCSupport
import HNModel
import HNParser

/// Writes a page as text.
package struct SnapshotWriter: Sendable {
    private static let deepestIndent = 40

    package init() {}

    package func text(of page: Page) -> String {
        let reader = page.signedInAs.map { "signed in as \($0)" }
        let summary = facts([page.kind.rawValue, page.route, page.error?.rawValue, reader])
        var sections = [[SnapshotHeading.current, summary]]
        for kind in [Item.Kind.story, .pollOption, .comment, .user] {
            sections += page.items(kind).map(lines(of:))
        }
        sections += page.problems.map { problem in
            let owner = problem.id.map { " of \($0)" } ?? ""
            return ["unreadable \(problem.field)\(owner): \(problem.message)"]
        }
        if let next = page.nextPage { sections.append(["more: \(next)"]) }
        return Self.text(of: sections)
    }

    private static func text(of sections: [[String]]) -> String {
        // Editors strip spaces at the ends of lines, so there are none.
        let texts = sections.map { lines in lines.map(\.printable.loggable.withoutTrailingSpace).joined(separator: "\n")
        }
        return texts.joined(separator: "\n\n") + "\n"
    }

    private func lines(of item: Item) -> [String] {
        switch item {
        case .story(let story): return [headline(of: story)] + indented(details(of: story), by: 2)
        case .pollOption(let option): return ["( ) \(option.text)"] + indented([details(of: option)], by: 2)
        case .comment(let comment): return indented(lines(of: comment), by: comment.depth)
        case .user(let user): return lines(of: user)
        case .page, .commentForm: return []
        }
    }

    private func headline(of story: Story) -> String {
        let rank = story.rank.map { "\($0)." }
        let site = story.site.map { "(\($0))" }
        return ([rank] + story.status.labels + [story.title, site]).compactMap(\.self).joined(separator: " ")
    }

    private func details(of story: Story) -> [String] {
        let line = facts([
            "id \(story.id)", flag("job", story.isJob), number("score", story.score),
            author(story.author, isNew: story.isByNewUser), time(story.time) ?? story.age,
            number("comments", story.commentCount), vote(story.vote),
        ])
        return [story.url, line].compactMap(\.self) + lines(of: story.text)
    }

    private func details(of option: PollOption) -> String {
        facts(["id \(option.id)", number("score", option.score), vote(option.vote)])
    }

    private func lines(of comment: Comment) -> [String] {
        let head = [
            "id \(comment.id)", "depth \(comment.depth)", author(comment.author, isNew: comment.isByNewUser),
            time(comment.time) ?? comment.age,
        ]
        let states = [
            number("fade", comment.fade == 0 ? nil : comment.fade), flag("collapsed", comment.isCollapsed),
            number("on", comment.storyID), vote(comment.vote),
        ]
        return [facts(head + comment.status.labels + states)] + lines(of: comment.text)
    }

    private func lines(of user: User) -> [String] {
        let created = time(user.created).map { "created \($0)" }
        let line = facts([user.name, flag("new user", user.isNew), number("karma", user.karma), created])
        return [line] + lines(of: user.about)
    }

    private func lines(of text: RichText?) -> [String] {
        (text?.blocks ?? []).flatMap { block in
            switch block {
            case .paragraph(let spans): ["| " + spans.map(wording).joined()]
            case .quote(let spans): ["| > " + spans.map(wording).joined()]
            case .code(let code): code.lines.map { "` " + $0 }
            }
        }
    }

    private func wording(of span: RichText.Span) -> String {
        var text = span.text
        if let link = span.link { text = link == text ? "<\(link)>" : "\(text) <\(link)>" }
        return span.isItalic ? "*\(text)*" : text
    }

    private func indented(_ lines: [String], by levels: Int) -> [String] {
        let indent = String(repeating: "  ", count: min(levels, Self.deepestIndent))
        return lines.map { indent + $0 }
    }

    private func facts(_ items: [String?]) -> String { items.compactMap(\.self).joined(separator: " · ") }

    private func flag(_ word: String, _ isSet: Bool) -> String? { isSet ? word : nil }

    private func number(_ label: String, _ value: Int?) -> String? {
        value.map { "\(label) \($0)" }
    }

    private func author(_ name: String?, isNew: Bool) -> String? {
        guard let name else { return nil }
        return isNew ? "by \(name) (new)" : "by \(name)"
    }

    private func time(_ time: Int?) -> String? {
        time.map { CivilTime.iso($0) + "Z" }
    }

    private func vote(_ vote: Vote?) -> String? {
        guard let vote else { return "no vote link" }
        return vote.state == .notVoted ? nil : vote.state.rawValue
    }
}
