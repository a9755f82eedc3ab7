import HNModel

/// Writes a model as a page in HN's markup of November 2026.
package struct PageWriter {
    let page: Page
    /// A row above the header, which HN shows in mourning.
    package var hasBlackBar = false
    /// Markup above a list, as on `/show`.
    package var notice: String?

    package init(_ page: Page) { self.page = page }

    var route: String { page.route ?? "news" }
    var operation: String { String(route.prefix { $0 != "?" }) }
    var isSignedIn: Bool { page.signedInAs != nil }
    var auth: String { isSignedIn ? "&amp;auth=scrubbed" : "" }
    var goto: String { Self.encoded(route) }

    package var html: String {
        let content: String
        switch page.kind {
        case .stories:
            content = bigbox(noticeBox + table(page.stories.map { storyRows($0) + spacer(5) }.joined() + more))
        case .comments where operation == "threads": content = bigbox("") + page.comments.map(treeRow).joined() + more
        case .comments: content = bigbox(table(page.comments.map { flatRow($0) + spacer(15) }.joined() + more))
        case .item: content = bigbox(item)
        case .user: content = bigbox(page.user.map(profile) ?? "")
        case .login, .error, .other: content = bigbox(noticeBox)
        }
        let title = page.story?.title.map { "\($0.escapedAsHN) | " } ?? ""
        return """
            <html lang="en" op="\(operation)"><head><meta name="referrer" content="origin">\
            <meta name="viewport" content="width=device-width, initial-scale=1.0"><link rel="icon" href="y18.svg">\
            <link rel="stylesheet" type="text/css" href="news.css"><title>\(title)Hacker News</title></head><body>\
            <center>\
            <table id="hnmain" border="0" cellpadding="0" cellspacing="0" width="85%" bgcolor="#f6f6ef">\
            \(hasBlackBar ? Self.blackBar : "")\(header)<tr style='height:10px'/>\(content)\
            \(page.kind == .user ? "" : Self.footer)</table></center></body>\
            <script type="text/javascript" src="hn.js"></script></html>
            """
    }

    package static let blackBar = ##"<tr><td bgcolor="#000000"><img src="s.gif" height="5" width="0"></td></tr>"##

    static func encoded(_ text: String) -> String {
        text.utf8.map { byte in
            let character = Character(Unicode.Scalar(byte))
            let isPlain = byte < 128 && (character.isLetter || character.isNumber || "-._".contains(character))
            return isPlain ? String(character) : "%\(byte < 16 ? "0" : "")\(String(byte, radix: 16, uppercase: true))"
        }.joined()
    }

    /// An `href` as HN writes it: relative if it leads to HN, with `&` escaped.
    static func href(_ url: String) -> String {
        let origin = "https://news.ycombinator.com/"
        return (url.hasPrefix(origin) ? String(url.dropFirst(origin.count)) : url)
            .map { ["&": "&amp;", "\"": "&quot;", "'": "&#x27;"][$0] ?? String($0) }.joined()
    }

    func userLink(_ name: String, isNew: Bool) -> String {
        "<a href=\"user?id=\(name)\">\(isNew ? "<font color=\"#3c963c\">\(name)</font>" : name)</a>"
    }

    func age(id: Int, time: Int?, label: String?) -> String {
        let title = time.map { " title=\"\(CivilTime.iso($0))\"" } ?? ""
        return "<span class=\"age\"\(title)><a href=\"item?id=\(id)\">\(label ?? "1 hour ago")</a></span>"
    }

    func voteCell(id: Int, _ vote: Vote?, isHidden: Bool = false) -> String {
        let classes = isSignedIn ? " class='clicky\(vote?.state == .notVoted ? "" : " nosee")'" : ""
        let up = vote?.up.map {
            "<a id='up_\(id)'\(classes) href='\(Self.href($0))'><div class='votearrow' title='upvote'></div></a>"
        }
        let down = vote?.down.map {
            "<a id='down_\(id)'\(classes) href='\(Self.href($0))'><div class='votearrow rotate180' "
                + "title='downvote'></div></a>"
        }
        return "<td valign=\"top\" class=\"votelinks\(isHidden ? " nosee" : "")\"><center>"
            + "\(up ?? Self.pad(14))\(down ?? "")</center></td>"
    }

    func unvote(id: Int, _ vote: Vote?) -> String {
        let label = vote?.state == .downvoted ? "undown" : "unvote"
        let link = vote?.undo.map { " | <a id='un_\(id)' class='clicky' href='\(Self.href($0))'>\(label)</a>" }
        return "<span id=\"unv_\(id)\">\(link ?? "")</span>"
    }

    static func pad(_ width: Int) -> String { "<img src=\"s.gif\" height=\"1\" width=\"\(width)\">" }

    func indented(_ content: String) -> String { "<tr><td colspan=\"2\"></td><td>\(content)</td></tr>" }

    private func bigbox(_ content: String) -> String { "<tr id=\"bigbox\"><td>\(content)</td></tr>" }

    private func table(_ rows: String) -> String {
        "<table border=\"0\" cellpadding=\"0\" cellspacing=\"0\">\(rows)</table>"
    }

    private func spacer(_ height: Int) -> String { "<tr class=\"spacer\" style=\"height:\(height)px\"></tr>" }

    private var noticeBox: String {
        notice.map { "<div style=\"margin-left:36px; margin-top:6px; margin-bottom:14px\">\($0)</div>" } ?? ""
    }

    private var more: String {
        guard let next = page.nextPage else { return "" }
        let target = Self.href(next)
        return """
            <tr class="morespace" style="height:10px"></tr><tr><td colspan="2"></td><td class='title'>\
            <a href='\(target.hasPrefix("news?") ? String(target.dropFirst(4)) : target)' class='morelink' \
            rel='next'>More</a>\
            </td></tr>
            """
    }

    private var item: String {
        let id = page.story?.id ?? page.comment?.id ?? 0
        let form = """
            <form action="comment" method="post"><input type="hidden" name="parent" value="\(id)">\
            <input type="hidden" name="goto" value="item?id=\(id)"><input type="hidden" name="hmac" value="scrubbed">\
            <textarea name="text" rows="8" cols="80" wrap="virtual" style="vertical-align:bottom"></textarea><br><br>
            <input type="submit" value="add comment"></form>
            """
        let top = page.story.map(storyHeader) ?? page.comment.map(flatRow) ?? ""
        let reply = page.story?.isJob == true ? "" : "<tr style='height:6px'/>" + indented(form)
        return "<table class=\"fatitem\" border=\"0\">\(top)\(reply)</table><br>\n"
            + "<table border=\"0\" class=\"comment-tree\">\(page.comments.map(treeRow).joined())\(more)</table>"
    }

    private func profile(_ user: User) -> String {
        let created = user.created ?? 0
        let day = CivilTime.iso(created).prefix(10)
        let lists = [("submitted", "submissions"), ("threads", "comments"), ("favorites", "favorites")]
            .map { "<tr><td></td><td><a href=\"\($0)?id=\(user.name)\"><u>\($1)</u></a></td></tr>" }
        return """
            <table border="0"><tr class="athing"><td valign="top">user:</td><td timestamp="\(created)">\
            \(userLink(user.name, isNew: user.isNew))</td></tr><tr><td valign="top">created:</td><td><span class="age">\
            <a href="front?day=\(day)&birth=\(user.name)">\(day)</a></span></td></tr><tr><td valign="top">karma:</td>\
            <td>\(user.karma.map(String.init) ?? "")</td></tr><tr><td valign="top">about:</td>\
            <td style="overflow:hidden">\(user.about?.html ?? "")</td></tr>\(lists.joined())</table><br><br>

            """
    }

    private var header: String {
        let threads = page.signedInAs.map { [("threads?id=\($0)", "threads")] } ?? []
        let routes =
            [("newest", "new")] + threads + [("front", "past"), ("newcomments", "comments")]
            + ["ask", "show", "jobs", "submit"].map { ($0, $0) }
        let links = routes.map { target, label in
            let link = "<a href=\"\(target)\">\(label)</a>"
            return target == route ? "<span class=\"topsel\">\(link)</span>" : link
        }
        let account = page.signedInAs.map {
            "<a id=\"me\" href=\"user?id=\($0)\">\($0)</a> (<span id=\"karma\">1</span>) | "
                + "<a id=\"logout\" rel=\"nofollow\" href=\"logout?auth=scrubbed&amp;goto=\(goto)\">logout</a>"
        }
        return """
            <tr><td bgcolor="#ff6600"><table border="0" cellpadding="0" cellspacing="0" width="100%" \
            style="padding:2px">\
            <tr><td style="width:18px;padding-right:4px"><a href="https://news.ycombinator.com">\
            <img src="y18.svg" width="18" height="18" style="border:1px white solid; display:block"></a></td>\
            <td style="line-height:12pt; height:10px;"><span class="pagetop"><b class="hnname"><a href="news">Hacker \
            News</a>\
            </b>\(links.joined(separator: " | "))</span></td><td style="text-align:right;padding-right:4px;">\
            <span class="pagetop">\(account ?? "<a href=\"login?goto=\(goto)\">login</a>")</span></td></tr></table>\
            </td></tr>
            """
    }

    private static let footer = """
        <tr><td><img src="s.gif" height="10" width="0"><table width="100%" cellspacing="0" cellpadding="1"><tr>\
        <td bgcolor="#ff6600"></td></tr></table><br>
        <center><span class="yclinks"><a href="newsguidelines.html">Guidelines</a> | <a href="newsfaq.html">FAQ</a> | \
        <a href="lists">Lists</a> | <a href="https://github.com/HackerNews/API">API</a> | \
        <a href="security.html">Security</a> | <a href="https://www.ycombinator.com/legal/">Legal</a> | \
        <a href="https://www.ycombinator.com/apply/">Apply to YC</a> | <a href="mailto:hn@ycombinator.com">Contact</a>\
        </span><br><br>
        <form method="get" action="//hn.algolia.com/">Search: <input type="text" name="q" size="17" autocorrect="off" \
        spellcheck="false" autocapitalize="off" autocomplete="off"></form></center></td></tr>
        """
}
