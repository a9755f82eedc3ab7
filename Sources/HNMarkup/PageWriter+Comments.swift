import HNModel

extension PageWriter {
    func treeRow(_ comment: Comment) -> String {
        let classes = comment.isCollapsed ? "athing comtr coll" : "athing comtr"
        let indent = style.hasIndentAttribute ? quoted(["indent": "\(comment.depth)"]) : ""
        let link = "<u><a href=\"reply?id=\(comment.id)&amp;goto=\(goto)%23\(comment.id)\">reply</a></u>"
        let reply =
            "\(space(8))<p><font size=\"1\">\(line(22))\(isClosed || comment.vote == nil ? "" : link)\(line(18))</font>"
        return """
            <tr\(quoted(["class": classes, "id": "\(comment.id)"]))><td><table\(quoted(["border": "0"]))>\(space(2))\
            <tr>\(space(4))<td\(quoted(["class": "ind"]))\(indent)>\(Self.pad(comment.depth * 40))</td>\
            \(cells(comment, links: parentInTree(comment), toggle: toggle(comment), reply: reply + line(6)))\
            </tr>\(line(8))</table></td></tr>\(line(16))
            """
    }

    func flatRow(_ comment: Comment) -> String {
        var links = comment.parentLink.map(parentPageLink) ?? ""
        if let story = comment.storyID, style.commentHead != .parent {
            links += " | <a href=\"item?id=\(story)#\(comment.id)\" rel=\"nofollow\">context</a>"
        }
        if page.kind == .item { links += " | <a href=\"fave?id=\(comment.id)\(auth)\">favorite</a>" }
        return """
            <tr\(quoted(["class": "athing", "id": "\(comment.id)"]))>\(space(4))<td\(quoted(["class": "ind"]))></td>\
            \(cells(comment, links: links, toggle: "", reply: ""))</tr>
            """
    }

    private func parentPageLink(_ id: Int) -> String { " | <a href=\"item?id=\(id)\">parent</a>" }

    private func parentInTree(_ comment: Comment) -> String {
        guard let id = comment.parentLink else { return "" }
        guard comment.depth > 0 else { return parentPageLink(id) }
        guard style.commentHead != .parent else { return "" }
        return " | <a href=\"#\(id)\"\(style.hasClicky ? " class=\"clicky\"" : "") aria-hidden=\"true\">parent</a>"
    }

    private func toggle(_ comment: Comment) -> String {
        let attributes =
            if style.hasClicky {
                "class=\"togg clicky\" id=\"\(comment.id)\" n=\"1\" href=\"javascript:void(0)\""
            } else {
                "class=\"togg\" n=\"1\" href=\"javascript:void(0)\" onclick=\"return toggle(event, \(comment.id))\""
            }
        return " <a \(attributes)>\(comment.isCollapsed ? "[2 more]" : "[–]")</a>"
    }

    /// The end of the head: links, the toggle, and the story that the comment is on.
    private func navigation(_ comment: Comment, links: String, toggle: String) -> String {
        let story = comment.storyID.map { id in
            " |  on: <a href=\"item?id=\(id)\" title=\"An invented story\">An invented story</a>"
        }
        let label = "<span class='storyon'>\(story ?? "")</span>"
        let navs = "<span\(quoted(["class": "navs"]))>"
        switch style.commentHead {
        case .parent: return "<span class=\"par\">\(links)</span>\(toggle)\(label)"
        case .navs: return "\(navs)\(links)</span>\(toggle)\(story == nil ? "" : label)"
        case .navsBeforeToggle: return "\(navs)\(links)</span>\(toggle)\(label)"
        case .navsWithToggle: return "\(space(10))\(navs)\(line(12))\(links)\(toggle)\(label)\(space(10))</span>"
        }
    }

    private func cells(_ comment: Comment, links: String, toggle: String, reply: String) -> String {
        let author = comment.author.map { userLink($0, isNew: comment.isByNewUser) + " " } ?? ""
        // A comment without a text shows its marks in the text's place.
        let marks = comment.text == nil ? [] : comment.status.labels.map { " \($0) " }
        return """
            \(voteCell(id: comment.id, comment.vote, isHidden: comment.isCollapsed))<td class="default">\
            <div style="margin-top:2px; margin-bottom:-10px;"><span class="comhead">\(line(10))\(author)\
            \(age(id: comment.id, time: comment.time, label: comment.age)) \(unvote(id: comment.id, comment.vote))\
            \(marks.joined())\(navigation(comment, links: links, toggle: toggle))\(line(18))</span></div>\
            <br>\(style.isIndented ? "" : "\n")<div class="comment\(comment.isCollapsed ? " noshow" : "")">\
            \(line(18))\(text(comment))\(line(14))<div\(quoted(["class": "reply"]))>\(reply)</div></div></td>
            """
    }

    private func text(_ comment: Comment) -> String {
        guard let text = comment.text else { return comment.status.labels.joined() }
        let shade = String(256 + Int(fadeShades[comment.fade ?? 0]), radix: 16, uppercase: style.hasUpperCaseFades)
        let html =
            style.hidesReferrer ? text.html.replacing("\"nofollow\"", with: "\"nofollow noreferrer\"") : text.html
        return "<\(style.commentTag) class=\"commtext c\(shade.dropFirst())\">\(html)</\(style.commentTag)>"
    }
}
