import HNModel

/// The starter fixtures: one page of each kind, with invented content and the cases that have broken scrapers.
package enum SampleSite {
    package struct Sample: Sendable {
        package let name: String
        package let route: String
        /// What the page is written from.
        package let model: Page
        private var hasBlackBar = false
        private var notice: String?
        /// A page outside HN's frame is the same in every markup.
        private var fixedHTML: String?

        init(_ name: String, _ model: Page, hasBlackBar: Bool = false, notice: String? = nil) {
            self.name = name
            self.model = model
            self.hasBlackBar = hasBlackBar
            self.notice = notice
            route = model.route ?? "news"
        }

        init(_ name: String, route: String, error: PageError?, html: String) {
            var model = Page(kind: error == nil ? .login : .error)
            model.error = error
            self.name = name
            self.route = route
            self.model = model
            fixedHTML = html
        }

        package var html: String { html(in: .current) }

        package func html(in markup: Markup) -> String {
            if let fixedHTML { return fixedHTML }
            var writer = PageWriter(model, in: markup)
            writer.hasBlackBar = hasBlackBar
            writer.notice = notice
            return writer.html
        }
    }

    /// The day of the pages' content, and of the current markup.
    package static let date = "2026-11-10"
    static let userName = "sample_user"

    package static var samples: [Sample] { lists + items + commentLists + [user, login, throttled] + bareErrors }

    /// Those that are stored as files. "Sorry." is a real reply byte for byte, so it is no page of our own to store.
    package static var fixtures: [Sample] { samples.filter { $0.name != "sorry" } }

    private static let bareErrors = [
        Sample("sorry", route: "sorry", error: .throttled, html: "Sorry."),
        Sample("no-such-item", route: "no-such-item", error: .notFound, html: "No such item."),
    ]

    static var user: Sample {
        var user = User(name: userName)
        user.karma = 1204
        user.created = 1_400_000_000
        user.about = RichText([.paragraph([.init("Sorry.")]), .paragraph([.init("karma: is only a word here.")])])
        var page = ContentGenerator(seed: 1, route: "user?id=\(userName)").page(.user)
        page.user = user
        return Sample("user", page)
    }

    package static var login: Sample {
        Sample(
            "login", route: "login", error: nil,
            html: """
                <html lang="en"><head><meta name="referrer" content="origin"><link rel="icon" href="y18.svg"></head>\
                <body>\
                <b>Login</b><br><br>
                <form action="login" method="post"><table border="0"><tr><td>username:</td><td>\
                <input type="text" name="acct" size="20"></td></tr><tr><td>password:</td><td>\
                <input type="password" name="pw" size="20"></td></tr></table><br>
                <input type="submit" value="login"></form><a href="forgot">Forgot your password?</a></body></html>
                """)
    }

    private static var throttled: Sample {
        Sample(
            "throttled", route: "throttled", error: .throttled,
            html: """
                <html><head><title>Hacker News</title></head><body><center><table><tr><td>\
                Sorry, we're not able to serve your requests this quickly.\
                </td></tr></table></center></body></html>
                """)
    }
}
