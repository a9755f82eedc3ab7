import HNModel

/// Content in the shapes that real pages have, and that looks like HN's own words and links. `SampleShapeTests` holds it
/// to the corpus.
extension SampleSite {
    private struct AwkwardStory {
        let title: String
        let url: String
        let site: String
        let author: String
        var score = 57
        var commentCount = 8
        var age = "5 hours ago"
    }

    private static let awkwardStories = [
        AwkwardStory(
            title: "Who is hiring, 3 points and 12 comments later (2019) [pdf]",
            url: "http://www.kettle.example/notes.pdf",
            site: "kettle.example", author: "tide-table", score: 1286, commentCount: 1043, age: "1 day ago"),
        AwkwardStory(
            title: "Show HN: A 🦆 that reads C++/C# – 100% free, $0 + tax!",
            url: "https://code.example/duck_2/reader#read-me",
            site: "code.example/duck_2", author: "comments", commentCount: 512, age: "1 minute ago"),
        AwkwardStory(
            title: "More", url: "https://forum.walnut.example:8443/item?id=4242", site: "walnut.example",
            author: "Points99",
            age: "47 minutes ago"),
        AwkwardStory(
            title: "\"discuss\": it's ~2*3 = 6; or is it?", url: "https://Lantern-Works.example/~ada/user?id=ada+b",
            site: "lantern-works.example", author: "hide", age: "1 hour ago"),
        AwkwardStory(
            title: "Ask HN-style polls, R&D and other things that Ångström’s lab — 東京 — gave up on…",
            url: "https://pulley.example", site: "pulley.example", author: "_x", age: "2 days ago"),
        AwkwardStory(
            title: "Tell HN: @home, `make` and snake_case {1} \\ ^ 2",
            url: "https://thimble.example/wiki/Gear_(bicycle),_@a:b;c!d'e*$/"
                + String(repeating: "a-long-path/", count: 12), site: "thimble.example", author: "a_very_long_name",
            age: "3 months ago"),
        AwkwardStory(
            title: "Zero comments, by ago." + String(repeating: " Then it went on.", count: 4), url: "http://a.io",
            site: "a.io",
            author: "2024", age: "on May 13, 2014"),
    ]

    private static let awkwardNames = ["night-train", "parent", "Reply", "_7", "next", "root", "flag"]

    package static let awkwardQuestion = RichText([
        .paragraph([
            .init("Is 2 + 2 = 4 "), .init("always", isItalic: true), .init("? Last time: "),
            link("https://news.ycombinator.com/item?id=4242"),
        ]),
        .paragraph([.init(String(repeating: "It's been on my mind, and I can't let it go. ", count: 16) + "Thanks.")]),
    ])

    /// They look like HN's own answers, or are easily misread.
    package static let misleadingTexts: [[RichText.Block]] = [
        [.paragraph([.init("Sorry.")])],
        [.paragraph([.init("[flagged]")])],
        [.paragraph([.init("No such item. Validation required | parent | 3 points | More </html>")])],
        [.paragraph([.init("Use vector<int>, and write &amp; for an ampersand.")])],
        [
            .code("  let a = 1\n\n      let b = 2"), .paragraph([.init("Straight after the code.")]),
            .paragraph([.init("And more.")]),
        ],
    ]

    package static let awkwardTexts: [[RichText.Block]] = [
        [.paragraph([.init("Ducks 🦆 and flags 🇳🇿 aside, 東京’s cafe\u{301} costs $5 (+10%) — ~½ less… “really”!")])],
        [
            .paragraph([.init("See "), link("https://news.ycombinator.com/item?id=4242"), .init(" and")]),
            .paragraph([
                link("https://news.ycombinator.com/user?id=ada"), .init(" "), link("http://plain.example/a_(b)#c"),
            ]),
        ],
        [.paragraph([.init("reply")])],
        [
            .quote([.init("A quote with "), .init("italics", isItalic: true), .init(" in it.")]),
            .paragraph([.init("1 point by nobody 3 hours ago")]),
        ],
        [
            .code("  def f(a):\n      if a: # [1]\n          return {\"<b>\": a * 2} | `x` @ y\n  \tf(\\n) ^ _z;"),
            .paragraph([.init("Done?")]),
        ],
        [.paragraph([.init(String(repeating: "A long comment goes on, and on, and on. ", count: 60) + "The end.")])],
        [.paragraph([.init(String(repeating: "Some say much. ", count: 110) + "Enough.")])],
    ]

    private static func link(_ url: String) -> RichText.Span { RichText.Span(url, link: url) }

    /// From this position on, each story gets awkward values. Their ids are in no order.
    static func makeAwkward(_ page: inout Page, from start: Int, mostComments: Int = .max) {
        for (index, awkward) in zip(page.stories.indices.dropFirst(start), awkwardStories) {
            var story = page.stories[index]
            story.title = awkward.title
            story.url = awkward.url
            story.site = awkward.site
            story.author = awkward.author
            story.score = awkward.score
            story.commentCount = min(awkward.commentCount, mostComments)
            story.age = awkward.age
            page.stories[index] = story
        }
        page.stories.swapAt(start, start + 3)
        page.stories[start].rank = start + 1
        page.stories[start + 3].rank = start + 4
    }

    /// A chain of replies down to a depth of 12, and then comments that are older than those above them.
    static func addAwkwardComments(to page: inout Page) {
        var generator = ContentGenerator(seed: 20, route: page.route ?? "")
        let depths = Array(0...12) + [1, 0]
        var path: [Int] = []
        for (position, depth) in depths.enumerated() {
            var comment = generator.comment(
                id: 60_020_000 + (position <= 12 ? 800 + position * 10 : depth == 1 ? 805 : 700))
            path = Array(path.prefix(depth))
            comment.depth = depth
            comment.parent = path.last
            comment.parentLink = path.last
            comment.isCollapsed = false
            if position < awkwardTexts.count {
                comment.author = awkwardNames[position]
                comment.text = RichText(awkwardTexts[position])
                comment.age = awkwardStories[position].age
            }
            path.append(comment.id)
            page.comments.append(comment)
        }
        page.story?.commentCount = page.comments.count
    }
}
