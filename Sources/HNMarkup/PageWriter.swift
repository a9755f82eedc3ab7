import HNModel

/// Writes a model as a page of HN, in the markup of any day.
///
/// The templates are those of September 2018. Later changes come from the `Style`.
package struct PageWriter {
    let page: Page
    let style: Style
    /// A row above the header, which HN shows in mourning.
    package var hasBlackBar = false
    /// A thread that takes no more comments has no form and no reply links.
    package var isClosed = false
    /// Markup above a list, as on `/show`.
    package var notice: String?
    /// The rows of `/leaders`, which no model of a page has.
    package var leaders: [User] = []

    package init(_ page: Page, in markup: Markup = .current) {
        self.page = page
        style = markup.style
    }

    package var html: String { style.finished(frame(around: content)) }

    var route: String { page.route ?? "news" }
    var operation: String { String(route.prefix { $0 != "?" }) }
    var isSignedIn: Bool { page.signedInAs != nil }
    var auth: String { isSignedIn ? "&amp;auth=scrubbed" : "" }
    var goto: String { Self.encoded(route) }

    private var content: String {
        switch page.kind {
        case .stories:
            let rows = page.stories.map { storyRows($0) + spacer(5) + line(16) }
            return box(noticeBox + list(rows))
        case .comments where operation == "threads":
            return box("") + page.comments.map(treeRow).joined() + more
        case .comments:
            return box(list(page.comments.map { flatRow($0) + spacer(15) + line(16) }))
        case .item: return box(item)
        case .user: return box(page.user.map(profile) ?? "")
        case .login, .error, .other: return box(leaders.isEmpty ? noticeBox : leaderTable)
        }
    }

    private var leaderTable: String {
        let rows = leaders.enumerated().map { position, user in
            """
            \(position == 10 ? gapRow(height: 30, formerly: 30) : "")<tr class="athing">\
            <td align="right">\(position + 1).</td><td>\(userLink(user.name, isNew: false))</td>\
            <td align="right">\(user.karma.map(String.init) ?? "")</td></tr>
            """
        }
        return #"<table style="border-spacing: 7px 0px;"><tr><td></td><td></td><td align="right">total</td></tr>"#
            + "\(gapRow(height: 10, formerly: 10))\(rows.joined())</table>"
    }

    private func list(_ rows: [String]) -> String {
        #"<table border="0" cellpadding="0" cellspacing="0" class="itemlist">"#
            + "\(line(12))\(rows.joined())\(more)\(line(2))</table>\(line(0))"
    }

    private func spacer(_ height: Int) -> String {
        "\(line(6))<tr class=\"spacer\" style=\"height:\(height)px\"></tr>"
    }

    private var noticeBox: String {
        guard let notice else { return "" }
        return "<div style=\"margin-left:36px; margin-top:6px; margin-bottom:14px\">\(notice)</div>"
    }

    private var more: String {
        guard let next = page.nextPage else { return "" }
        var target = Self.href(next)
        if style.hasBareNextPage, target.hasPrefix("news?") { target.removeFirst("news".count) }
        let relation = page.kind == .item ? style.threadsMoreRelation : "next"
        let link = quoted(["href": target, "class": "morelink", "rel": relation], by: style.moreQuote)
        let cell = "<td\(quoted(["class": "title"], by: style.moreQuote))><a\(link)>More</a></td>"
        let gap = "<tr class=\"morespace\" style=\"height:10px\"></tr>"
        guard page.kind == .item else { return "\(gap)<tr><td colspan=\"2\"></td>\(cell)</tr>" }
        let pads = "<td>\(Self.pad(0))</td><td>\(Self.pad(14))</td>"
        return "\(gap)<tr><td><table border=\"0\"><tr>\(pads)\(cell)</tr></table></td></tr>"
    }

    private var item: String {
        let top = page.story.map(storyHeader) ?? page.comment.map(flatRow) ?? ""
        let form = isClosed || page.story?.isJob == true ? "" : gapRow(height: 6, formerly: 10) + indented(commentForm)
        let breaks = style.isIndented ? "<br><br>" : "<br>\n"
        return """
            <table class="fatitem" border="0">\(line(8))\(top)\(form)</table>\(breaks)\
            <table border="0"\(quoted(["class": "comment-tree"]))>\(line(12))\
            \(page.comments.map(treeRow).joined())\(more)</table>
            """
    }

    private var commentForm: String {
        let id = page.story?.id ?? page.comment?.id ?? 0
        return """
            <form method="post" action="comment"><input type="hidden" name="parent" value="\(id)">\
            <input type="hidden" name="goto" value="item?id=\(id)"><input type="hidden" name="hmac" value="scrubbed">\
            <textarea name="text" rows="8" cols="80" wrap="virtual" style="vertical-align:bottom"></textarea><br><br>
            <input type="submit" value="add comment"></form>
            """
    }

    private func profile(_ user: User) -> String {
        let created = user.created ?? 0
        let day = CivilTime.day(created)
        var birth = "<a href=\"front?day=\(day)&birth=\(user.name)\">\(Self.spelledOut(day))</a>"
        if style.hasAgeInProfile { birth = "<span class=\"age\">\(birth)</span>" }
        let lists = [("submitted", "submissions"), ("threads", "comments"), ("favorites", "favorites")]
            .map { path, label in "<tr><td></td><td><a href=\"\(path)?id=\(user.name)\"><u>\(label)</u></a></td></tr>" }
        return """
            <table border="0"><tr class="athing"><td valign="top">user:</td><td timestamp="\(created)">\
            \(userLink(user.name, isNew: user.isNew))</td></tr><tr><td valign="top">created:</td><td>\(birth)</td></tr>\
            <tr><td valign="top">karma:</td><td>\(user.karma.map(String.init) ?? "")</td></tr>\
            <tr><td valign="top">about:</td><td style="overflow:hidden">\(user.about?.html ?? "")</td></tr>\
            \(lists.joined())</table><br><br>

            """
    }

    /// "May 13, 2014".
    package static func spelledOut(_ day: String) -> String {
        let parts = day.split(separator: "-").compactMap { Int($0) }
        return "\(CivilTime.monthNames[parts[1] - 1]) \(parts[2]), \(parts[0])"
    }
}
