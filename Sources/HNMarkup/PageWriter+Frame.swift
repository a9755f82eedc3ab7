import HNModel

/// What stands around the content of every page.
extension PageWriter {
    package static let blackBar = ##"<tr><td bgcolor="#000000"><img src="s.gif" height="5" width="0"></td></tr>"##

    func frame(around content: String) -> String {
        let title = storyTitle.map { "\($0) | " } ?? ""
        return """
            <html op="\(operation)"><head><meta name="referrer" content="origin">\
            <meta name="viewport" content="width=device-width, initial-scale=1.0"><link rel="icon" href="y18.svg">\
            <link rel="stylesheet" type="text/css" href="news.css">\(line(8))<title>\(title)Hacker News</title></head>\
            <body><center>\
            <table id="hnmain" border="0" cellpadding="0" cellspacing="0" width="85%" bgcolor="#f6f6ef">\(line(8))\
            \(hasBlackBar ? Self.blackBar : "")\(header)\(line(0))\(gap)\(content)\(line(0))\
            \(page.kind == .user ? "" : Self.footer)</table></center></body>\
            <script\(quoted(["type": "text/javascript", "src": "hn.js"]))></script></html>
            """
    }

    /// The row of the outer table that holds the content.
    func box(_ content: String) -> String {
        "<tr\(style.gap == .bigbox ? " id=\"bigbox\"" : "")><td>\(content)</td></tr>"
    }

    private var storyTitle: String? { page.story?.title?.escapedAsHN }

    private var gap: String {
        guard style.gap == .pagespace else { return gapRow(height: 10, formerly: 10) }
        return "<tr id=\"pagespace\" title=\"\(storyTitle ?? "")\" style=\"height:10px\"></tr>"
    }

    private var header: String {
        """
        <tr><td bgcolor="#ff6600"><table border="0" cellpadding="0" cellspacing="0" width="100%" style="padding:2px">\
        <tr><td style="width:18px;padding-right:4px"><a href="https://news.ycombinator.com">\
        <img src="y18.gif" width="18" height="18" style="border:1px white solid;"></a></td>\(line(18))\
        <td style="line-height:12pt; height:10px;"><span class="pagetop"><b class="hnname">\
        <a href="news">Hacker News</a></b>\(line(28))\(menu)\(space(12))</span></td>\
        <td style="text-align:right;padding-right:4px;"><span class="pagetop">\(line(30))\(account)\(line(26))</span>\
        </td>\(line(14))</tr></table></td></tr>
        """
    }

    private var menu: String {
        let threads = page.signedInAs.map { [("threads?id=\($0)", "threads")] } ?? []
        let entries =
            [("newest", "new")] + threads + [("front", "past"), ("newcomments", "comments")]
            + ["ask", "show", "jobs", "submit"].map { ($0, $0) }
        let links = entries.map { target, label in
            let link = "<a href=\"\(target)\">\(label)</a>"
            return target == route ? "<span class=\"topsel\">\(link)</span>" : link
        }
        return links.joined(separator: " | ")
    }

    private var account: String {
        guard let name = page.signedInAs else { return "<a href=\"login?goto=\(goto)\">login</a>" }
        let karma = style.hasKarmaSpan ? "<span\(quoted(["id": "karma"]))>1</span>" : "1"
        return """
            <a\(quoted(["id": "me"])) href="user?id=\(name)">\(name)</a> (\(karma)) | \
            <a\(quoted(["id": "logout"])) rel="nofollow" href="logout?auth=scrubbed&amp;goto=\(goto)">logout</a>
            """
    }

    private static let footer = """
        <tr><td><img src="s.gif" height="10" width="0"><table width="100%" cellspacing="0" cellpadding="1"><tr>\
        <td bgcolor="#ff6600"></td></tr></table><br>
        <center><span class="yclinks"><a href="newsguidelines.html">Guidelines</a> | <a href="newsfaq.html">FAQ</a> | \
        <a href="mailto:hn@ycombinator.com">Support</a> | <a href="https://github.com/HackerNews/API">API</a> | \
        <a href="security.html">Security</a> | <a href="lists">Lists</a> | \
        <a href="bookmarklet.html" rel="nofollow">Bookmarklet</a> | \
        <a href="http://www.ycombinator.com/legal/">Legal</a> | \
        <a href="http://www.ycombinator.com/apply/">Apply to YC</a> | <a href="mailto:hn@ycombinator.com">Contact</a>\
        </span><br><br>
        <form method="get" action="//hn.algolia.com/">Search: <input type="text" name="q" size="17" autocorrect="off" \
        spellcheck="false" autocapitalize="off" autocomplete="off"></form></center></td></tr>
        """
}
