import HNModel
import Support

/// A page as text for a person to review.
package enum Snapshot {
    static let currentVersion = 1
    private static let heading = "# hncontract snapshot "

    static func version(of text: String) -> Int? {
        let first = text.drop(while: \.isWhitespace).prefix { !$0.isNewline }
        return first.hasPrefix(heading) ? Int(first.dropFirst(heading.count).prefix(while: \.isNumber)) : nil
    }

    package static func text(of page: Page) -> String {
        var sections = [
            [
                heading + "\(currentVersion)",
                facts([
                    page.kind.rawValue, page.route, page.error?.rawValue, page.signedInAs.map { "signed in as \($0)" },
                ]),
            ]
        ]
        sections += page.allStories.map(lines(of:))
        sections += page.pollOptions.map {
            ["( ) \($0.text)", "    " + facts(["id \($0.id)", $0.score.map { "score \($0)" }, vote($0.vote)])]
        }
        sections += page.allComments.map(lines(of:))
        if let user = page.user {
            let created = user.created.map { "created \(CivilTime.iso($0))Z" }
            sections.append(
                [facts([user.name, user.isNew ? "new user" : nil, user.karma.map { "karma \($0)" }, created])]
                    + lines(of: user.about))
        }
        sections += page.problems.map { ["unreadable \($0.field)\($0.id.map { " of \($0)" } ?? ""): \($0.message)"] }
        if let next = page.nextPage { sections.append(["more: \(next)"]) }
        // Editors strip spaces at the ends of lines, so there are none.
        return sections.map { $0.map { trimmingEnd($0.printable.loggable) }.joined(separator: "\n") }.joined(
            separator: "\n\n") + "\n"
    }

    static func trimmingEnd(_ line: some StringProtocol) -> String {
        String(line.dropLast(line.reversed().prefix { $0 == " " || $0 == "\t" }.count))
    }

    private static func lines(of story: Story) -> [String] {
        let headline =
            [story.rank.map { "\($0)." }] + story.status.labels + [story.title, story.site.map { "(\($0))" }]
        let details = facts([
            "id \(story.id)", story.isJob ? "job" : nil, story.score.map { "score \($0)" },
            author(story.author, isNew: story.isByNewUser), time(story.time, story.age),
            story.commentCount.map { "comments \($0)" }, vote(story.vote),
        ])
        return [headline.compactMap(\.self).joined(separator: " ")]
            + ([story.url, details].compactMap(\.self) + lines(of: story.text)).map { "    " + $0 }
    }

    private static func lines(of comment: Comment) -> [String] {
        let states: [String?] = [
            comment.fade.flatMap { $0 > 0 ? "fade \($0)" : nil }, comment.isCollapsed ? "collapsed" : nil,
            comment.storyID.map { "on \($0)" }, vote(comment.vote),
        ]
        let head = [
            "id \(comment.id)", "depth \(comment.depth)", author(comment.author, isNew: comment.isByNewUser),
            time(comment.time, comment.age),
        ]
        let indent = String(repeating: "  ", count: min(comment.depth, 40))
        return ([facts(head + comment.status.labels + states)] + lines(of: comment.text)).map { indent + $0 }
    }

    private static func lines(of text: RichText?) -> [String] {
        func line(_ spans: [RichText.Span]) -> String {
            spans.map { span in
                let text = span.link.map { $0 == span.text ? "<\($0)>" : "\(span.text) <\($0)>" } ?? span.text
                return span.isItalic ? "*\(text)*" : text
            }.joined()
        }
        return (text?.blocks ?? []).flatMap { block in
            switch block {
            case .paragraph(let spans): ["| " + line(spans)]
            case .quote(let spans): ["| > " + line(spans)]
            case .code(let code): code.split(separator: "\n", omittingEmptySubsequences: false).map { "` " + $0 }
            }
        }
    }

    private static func facts(_ items: [String?]) -> String { items.compactMap(\.self).joined(separator: " · ") }

    private static func author(_ name: String?, isNew: Bool) -> String? {
        name.map { "by \($0)\(isNew ? " (new)" : "")" }
    }

    private static func time(_ time: Int?, _ label: String?) -> String? {
        time.map { CivilTime.iso($0) + "Z" } ?? label
    }

    private static func vote(_ vote: Vote?) -> String? {
        guard let vote else { return "no vote link" }
        return vote.state == .notVoted ? nil : vote.state.rawValue
    }
}
