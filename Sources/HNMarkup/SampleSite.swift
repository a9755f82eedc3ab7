import HNModel

/// The starter fixtures: one page of each kind, with invented content and the cases that have broken scrapers.
package enum SampleSite {
    package struct Sample {
        package let name: String
        package let route: String
        package let html: String
        /// What the page was written from.
        package let model: Page

        init(_ name: String, _ model: Page, hasBlackBar: Bool = false, notice: String? = nil) {
            var writer = PageWriter(model)
            writer.hasBlackBar = hasBlackBar
            writer.notice = notice
            self.name = name
            self.model = model
            route = writer.route
            html = writer.html
        }

        init(_ name: String, route: String, error: PageError?, html: String) {
            var model = Page(kind: error == nil ? .login : .error)
            model.error = error
            self.name = name
            self.route = route
            self.html = html
            self.model = model
        }
    }

    /// The day whose markup the pages have.
    package static let date = "2026-11-10"
    static let userName = "sample_user"

    package static var samples: [Sample] { lists + items + commentLists + [user, login, throttled] }

    private static var user: Sample {
        var user = User(name: userName)
        user.karma = 1204
        user.created = 1_400_000_000
        user.about = RichText([.paragraph([.init("Sorry.")]), .paragraph([.init("karma: is only a word here.")])])
        var page = Inventor(seed: 1, route: "user?id=\(userName)").page(.user)
        page.user = user
        return Sample("user", page)
    }

    private static var login: Sample {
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
