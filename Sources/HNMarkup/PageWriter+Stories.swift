import HNModel

extension PageWriter {
    func storyRows(_ story: Story) -> String {
        let classes = style.hasSubmissionClass ? "athing submission" : "athing"
        let rank = story.rank.map { "\($0)." } ?? ""
        let jobCell = "<td>\(style.hasSpacerForJobs ? Self.pad(14) : "")</td>"
        return """
            <tr\(quoted(["class": classes, "id": "\(story.id)"]))>\(line(6))\
            <td align="right" valign="top" class="title"><span class="rank">\(rank)</span></td>\(space(6))\
            \(story.isJob ? jobCell : voteCell(id: story.id, story.vote))<td class="title">\(title(story))</td></tr>\
            <tr><td colspan="2"></td><td class="subtext">\(subtext(story))\(space(14))</td></tr>
            """
    }

    func storyHeader(_ story: Story) -> String { storyRows(story) + textRow(story) + poll }

    private func title(_ story: Story) -> String {
        let marks = story.status.labels.map { " \($0) " }.joined()
        let target = story.url.map { "href=\"\(Self.href($0))\"" } ?? "rel=\"nofollow\""
        let classes = style.hasTitleLine ? "" : " class=\"storylink\""
        var title = "\(marks)<a \(target)\(classes)\(relation(of: story))>\(story.title?.escapedAsHN ?? "")</a>"
        if let site = story.site {
            title += """
                <span class="sitebit comhead"> (<a href="from?site=\(site)"><span class="sitestr">\(site)</span></a>)\
                </span>
                """
        }
        return style.hasTitleLine ? "<span class=\"titleline\">\(title)</span>" : title
    }

    /// HN tells search engines not to follow some outside links. The model does not say which, so every fourth is one.
    private func relation(of story: Story) -> String {
        guard story.site != nil, story.url != nil else { return "" }
        let words = (story.id % 4 == 3 ? ["nofollow"] : []) + (style.hidesReferrer ? ["noreferrer"] : [])
        return words.isEmpty ? "" : " rel=\"\(words.joined(separator: " "))\""
    }

    private func subtext(_ story: Story) -> String {
        let age = age(id: story.id, time: story.time, label: story.age)
        if story.isJob { return line(8) + ([age] + hideLink(story)).joined(separator: " | ") }
        let author = story.author.map { " by " + userLink($0, isNew: story.isByNewUser) } ?? ""
        let byline = "\(score(id: story.id, story.score))\(author) \(age) \(unvote(id: story.id, story.vote))"
        let content = line(8) + ([byline] + hideLink(story) + otherLinks(story)).joined(separator: " | ")
        return style.hasTitleLine ? "<span class=\"subline\">\(content)\(space(8))</span>\(line(0))" : content
    }

    private func hideLink(_ story: Story) -> [String] {
        guard ["news", "newest", "item"].contains(operation), !story.status.isDead else { return [] }
        let classes = isSignedIn && page.kind == .stories && style.hasClicky ? " class=\"clicky hider\"" : ""
        return ["<a href=\"hide?id=\(story.id)\(auth)&amp;goto=\(goto)\"\(classes)>hide</a>"]
    }

    private func otherLinks(_ story: Story) -> [String] {
        var links: [String] = []
        if ["newest", "from", "item"].contains(operation) {
            let query = Self.encoded(story.title ?? "")
            links.append("<a href=\"https://hn.algolia.com/?query=\(query)&type=story\" class=\"hnpast\">past</a>")
            if style.hasWebLink { links.append("<a href=\"https://www.google.com/search?q=\(query)\">web</a>") }
        }
        if page.kind == .item { links.append("<a href=\"fave?id=\(story.id)\(auth)\">favorite</a>") }
        if let count = story.commentCount {
            let label = count == 0 ? "discuss" : "\(count)&nbsp;comment\(count == 1 ? "" : "s")"
            links.append("<a href=\"item?id=\(story.id)\">\(label)</a>")
        }
        return links
    }

    private func score(id: Int, _ score: Int?) -> String {
        guard let score else { return "" }
        return "<span class=\"score\" id=\"score_\(id)\">\(score) point\(score == 1 ? "" : "s")</span>"
    }

    private func textRow(_ story: Story) -> String {
        if style.hasRowForText {
            let margin = story.text == nil ? "" : " style=\"margin-top:4px\""
            return markedText(story.text?.html ?? "", attributes: margin)
        }
        guard let text = story.text else { return "" }
        return "\(line(4))<tr style=\"height:2px\"></tr>" + markedText(text.html, attributes: "")
    }

    private func markedText(_ html: String, attributes: String) -> String {
        switch style.storyText {
        case .bare: indented(html)
        case .markedCell: "<tr><td colspan=\"2\"></td><td class=\"toptext\">\(html)</td></tr>"
        case .markedBlock: indented("<div class=\"toptext\"\(attributes)>\(html)</div>")
        }
    }

    private var poll: String {
        guard !page.pollOptions.isEmpty else { return "" }
        let options = page.pollOptions.map { option in
            """
            <tr\(quoted(["class": "athing", "id": "\(option.id)"]))><td></td>\(voteCell(id: option.id, option.vote))\
            <td class="comment"><div style="margin-top:1px;margin-bottom:0px">\
            <font color="#000000">\(option.text.escapedAsHN)</font></div></td></tr>\
            <tr><td colspan="2"></td><td class="default"><span class="comhead">\(score(id: option.id, option.score))\
            \(unvote(id: option.id, option.vote))</span></td></tr>\(gapRow(height: 7, formerly: 7))
            """
        }
        return gapRow(height: 10, formerly: 10) + indented("<table border=\"0\">\(options.joined())</table>")
    }
}
