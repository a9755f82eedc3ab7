import HNModel

/// The one table of HN's routes.
enum Routes {
    struct Entry {
        let kind: Page.Kind?
        let traits: Route.Traits
        /// The list of the Firebase API that holds the same stories.
        var apiList: String?
    }

    /// Other names that people use, and HN's own for the front page.
    static let aliases = ["": "news", "top": "news", "new": "newest", "past": "front"]

    static let table: [String: Entry] = [
        "news": Entry(kind: .stories, traits: [.mainList, .endless, .inMenu], apiList: "topstories"),
        "newest": Entry(kind: .stories, traits: [.mainList, .endless, .byTime, .inMenu], apiList: "newstories"),
        "best": Entry(kind: .stories, traits: [.mainList, .endless], apiList: "beststories"),
        "ask": Entry(kind: .stories, traits: [.mainList, .inMenu], apiList: "askstories"),
        "show": Entry(kind: .stories, traits: [.mainList, .inMenu], apiList: "showstories"),
        "asknew": Entry(kind: .stories, traits: [.mainList, .endless, .byTime]),
        "shownew": Entry(kind: .stories, traits: [.mainList, .endless, .byTime]),
        "active": Entry(kind: .stories, traits: .mainList),
        "jobs": Entry(kind: .stories, traits: [.neverEmpty, .inMenu], apiList: "jobstories"),
        "front": Entry(kind: .stories, traits: .inMenu),
        "from": stories, "invited": stories, "pool": stories, "launches": stories, "classic": stories,
        "noobstories": stories, "over": stories,
        "submitted": usersStories, "favorites": usersStories, "upvoted": usersStories, "hidden": usersStories,

        "newcomments": Entry(kind: .comments, traits: [.endless, .byTime, .inMenu]),
        "threads": Entry(kind: .comments, traits: [.aboutUser, .linkedSometimes]),
        "bestcomments": comments, "noobcomments": comments, "highlights": comments,

        "item": Entry(kind: .item, traits: .linkedSometimes),
        "user": Entry(kind: .user, traits: [.aboutUser, .linkedSometimes]),
        "welcome": Entry(kind: nil, traits: .linkedSometimes),

        "submit": Entry(kind: nil, traits: [.action, .form, .inMenu]),
        "login": Entry(kind: nil, traits: [.action, .form, .linkedSometimes]),
        "vote": rareAction, "reply": rareAction, "flag": rareAction, "vouch": rareAction, "edit": rareAction,
        "delete-confirm": rareAction, "logout": rareAction, "votex": rareAction, "replyx": rareAction,
        "hide": action, "fave": action, "comment": action, "collapse": action, "context": action, "forgot": action,
        "submitlink": action, "xedit": action, "xdelete": action, "xuser": action, "changepw": action,
        "snip-story": action, "r": action, "x": action,
    ]

    private static let stories = Entry(kind: .stories, traits: [])
    private static let usersStories = Entry(kind: .stories, traits: .aboutUser)
    private static let comments = Entry(kind: .comments, traits: [])
    private static let action = Entry(kind: nil, traits: .action)
    private static let rareAction = Entry(kind: nil, traits: [.action, .linkedSometimes])
}
