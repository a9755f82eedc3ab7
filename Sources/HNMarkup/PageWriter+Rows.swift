import HNModel

extension PageWriter {
    func storyRows(_ story: Story) -> String {
        let marks = story.status.labels.map { " \($0) " }.joined()
        let target = story.url.map { "href=\"\(Self.href($0))\"" } ?? "rel=\"nofollow\""
        let site = story.site.map {
            "<span class=\"sitebit comhead\"> (<a href=\"from?site=\($0)\"><span class=\"sitestr\">\($0)</span>"
                + "</a>)</span>"
        }
        return """
            <tr class="athing submission" id="\(story.id)"><td align="right" valign="top" class="title">\
            <span class="rank">\(story.rank.map { "\($0)." } ?? "")</span></td>\
            \(story.isJob ? "<td>\(Self.pad(14))</td>" : voteCell(id: story.id, story.vote))<td class="title">\
            <span class="titleline">\(marks)<a \(target)>\(story.title?.escapedAsHN ?? "")</a>\(site ?? "")</span>\
            </td></tr>\
            <tr><td colspan="2"></td><td class="subtext">\(subtext(story))</td></tr>
            """
    }

    func storyHeader(_ story: Story) -> String {
        let style = story.text == nil ? "" : " style=\"margin-top:4px\""
        let options = page.pollOptions.map { option in
            """
            <tr class="athing" id="\(option.id)"><td></td>\(voteCell(id: option.id, option.vote))<td class="comment">\
            <div style="margin-top:1px;margin-bottom:0px"><font color="#000000">\(option.text.escapedAsHN)</font>\
            </div></td></tr>\
            <tr><td colspan="2"></td><td class="default"><span class="comhead">\(score(id: option.id, option.score))\
            \(unvote(id: option.id, option.vote))</span></td></tr><tr style='height:7px'/>
            """
        }
        let poll =
            options.isEmpty
            ? "" : "<tr style='height:10px'/>" + indented("<table border=\"0\">\(options.joined())</table>")
        return storyRows(story) + indented("<div class=\"toptext\"\(style)>\(story.text?.html ?? "")</div>") + poll
    }

    func treeRow(_ comment: Comment) -> String {
        let parent = comment.parentLink.map { id in
            comment.depth > 0
                ? " | <a href=\"#\(id)\" class=\"clicky\" aria-hidden=\"true\">parent</a>"
                : " | <a href=\"item?id=\(id)\">parent</a>"
        }
        let toggle =
            " <a class=\"togg clicky\" id=\"\(comment.id)\" n=\"1\" href=\"javascript:void(0)\">"
            + "\(comment.isCollapsed ? "[2 more]" : "[–]")</a>"
        let link =
            comment.vote == nil
            ? ""
            : "<u><a href=\"reply?id=\(comment.id)&amp;goto=\(goto)%23\(comment.id)\" rel=\"nofollow\">reply</a></u>"
        return """
            <tr class="athing comtr\(comment.isCollapsed ? " coll" : "")" id="\(comment.id)"><td><table border="0"><tr>\
            <td class="ind" indent="\(comment.depth)">\(Self.pad(comment.depth * 40))</td>\
            \(cells(comment, navigation: (parent ?? "") + toggle, reply: "<p><font size=\"1\">\(link)</font>"))\
            </tr></table></td></tr>
            """
    }

    func flatRow(_ comment: Comment) -> String {
        let parent = comment.parentLink.map { " | <a href=\"item?id=\($0)\">parent</a>" } ?? ""
        let context = comment.storyID.map { " | <a href=\"item?id=\($0)#\(comment.id)\" rel=\"nofollow\">context</a>" }
        let favorite = page.kind == .item ? " | <a href=\"fave?id=\(comment.id)\(auth)\">favorite</a>" : ""
        return "<tr class=\"athing\" id=\"\(comment.id)\"><td class=\"ind\"></td>"
            + cells(comment, navigation: parent + (context ?? "") + favorite, reply: "") + "</tr>"
    }

    private func score(id: Int, _ score: Int?) -> String {
        score.map { "<span class=\"score\" id=\"score_\(id)\">\($0) point\($0 == 1 ? "" : "s")</span>" } ?? ""
    }

    private func subtext(_ story: Story) -> String {
        var links: [String] = []
        if ["news", "newest", "item"].contains(operation), !story.status.isDead {
            let classes = isSignedIn && page.kind == .stories ? " class=\"clicky hider\"" : ""
            links.append("<a href=\"hide?id=\(story.id)\(auth)&amp;goto=\(goto)\"\(classes)>hide</a>")
        }
        let age = age(id: story.id, time: story.time, label: story.age)
        if story.isJob { return ([age] + links).joined(separator: " | ") }
        if ["newest", "from", "item"].contains(operation) {
            let query = Self.encoded(story.title ?? "")
            links.append("<a href=\"https://hn.algolia.com/?query=\(query)&type=story\" class=\"hnpast\">past</a>")
        }
        if page.kind == .item { links.append("<a href=\"fave?id=\(story.id)\(auth)\">favorite</a>") }
        if let count = story.commentCount {
            let label = count == 0 ? "discuss" : "\(count)&nbsp;comment\(count == 1 ? "" : "s")"
            links.append("<a href=\"item?id=\(story.id)\">\(label)</a>")
        }
        let author = story.author.map { " by " + userLink($0, isNew: story.isByNewUser) } ?? ""
        let byline = "\(score(id: story.id, story.score))\(author) \(age) \(unvote(id: story.id, story.vote))"
        return "<span class=\"subline\">\(([byline] + links).joined(separator: " | "))</span>"
    }

    private func cells(_ comment: Comment, navigation: String, reply: String) -> String {
        let marks = comment.status.labels
        let shade = String(fadeShades[comment.fade ?? 0], radix: 16, uppercase: true)
        let text = comment.text.map { "<div class=\"commtext c\(shade == "0" ? "00" : shade)\">\($0.html)</div>" }
        let story = comment.storyID.map {
            " |  on: <a href=\"item?id=\($0)\" title=\"An invented story\">An invented story</a>"
        }
        return """
            \(voteCell(id: comment.id, comment.vote, isHidden: comment.isCollapsed))<td class="default">\
            <div style="margin-top:2px; margin-bottom:-10px;"><span class="comhead">\
            \(comment.author.map { userLink($0, isNew: comment.isByNewUser) + " " } ?? "")\
            \(age(id: comment.id, time: comment.time, label: comment.age)) \(unvote(id: comment.id, comment.vote))\
            \(text == nil ? "" : marks.map { " \($0) " }.joined())<span class="navs">\(navigation)\
            <span class="onstory">\(story ?? "")</span></span></span></div><br>
            <div class="comment\(comment.isCollapsed ? " noshow" : "")">\(text ?? marks.joined())\
            <div class="reply">\(reply)</div></div></td>
            """
    }
}
