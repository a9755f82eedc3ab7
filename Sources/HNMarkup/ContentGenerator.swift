import HNModel

/// Makes up stories and comments from a seed.
package struct ContentGenerator {
    /// 2026-11-10T20:00:00, when every invented page was served.
    package static let now = 1_794_340_800
    static let origin = "https://news.ycombinator.com/"

    private static let subjects = [
        "tide tables", "a paper computer", "B-trees", "the night train", "sourdough", "ring buffers",
        "lighthouse lenses",
        "a tiny compiler", "map projections", "bicycle gears", "clock drift", "seed libraries", "fountain pens",
        "sundials",
    ]
    private static let openings = [
        "Notes on", "A field guide to", "What I learned from", "The hidden cost of", "Rethinking", "A short history of",
    ]
    private static let claims = [
        "We measured this for a year and the result didn't move.", "It's simpler than it looks once you draw it.",
        "The second half of the article is the interesting part.", "Has anyone tried it with cold caches?",
        "That holds for small inputs, and stops holding at about a million rows.",
        "Café tables make poor test rigs — ask me how I know.",
        "I'd keep the old design and fix the one slow path.", "A \"temporary\" fix of ours lasted nine years.",
        "Both input/output paths share a lock, so x < y && y > z tells you little.",
    ]
    private static let things = ["kettle", "lantern", "compass", "walnut", "anvil", "teapot", "pulley", "thimble"]

    var random: SeededRandom
    private let route: String
    private let isSignedIn: Bool
    private var lastID: Int

    package init(seed: Int, route: String, isSignedIn: Bool = false) {
        random = SeededRandom(seed: seed)
        self.route = route
        self.isSignedIn = isSignedIn
        lastID = 60_000_000 + seed % 1000 * 1000
    }

    /// An item page with a story and `count` comments, whose depths wander as a real thread's do.
    package static func thread(comments count: Int, seed: Int) -> Page {
        var generator = ContentGenerator(seed: seed, route: "item?id=\(60_000_001 + seed % 1000 * 1000)")
        var page = generator.page(.item)
        page.story = generator.story(rank: nil)
        page.story?.commentCount = count
        page.comments = generator.comments(count)
        return page
    }

    package static func list(stories count: Int, seed: Int = 1, route: String = "news", isSignedIn: Bool = false)
        -> Page
    {
        var generator = ContentGenerator(seed: seed, route: route, isSignedIn: isSignedIn)
        var page = generator.page(.stories)
        page.stories = (0..<count).map { generator.story(rank: $0 + 1) }
        return page
    }

    package func page(_ kind: Page.Kind) -> Page {
        var page = Page(kind: kind)
        page.route = route
        page.signedInAs = isSignedIn ? "signedinuser" : nil
        return page
    }

    package mutating func story(rank: Int?) -> Story {
        lastID += 1
        var story = Story(id: lastID)
        let site = "\(random.pick(Self.things)).example"
        story.rank = rank
        story.title = "\(random.pick(Self.openings)) \(random.pick(Self.subjects))"
        story.url = "https://\(site)/posts/\(random.roll(100...999))"
        story.site = site
        story.score = random.roll(2...480)
        story.author = name()
        (story.time, story.age) = moment()
        story.commentCount = random.roll(2...50)
        story.vote = Vote(up: voteLink(story.id, "up"))
        return story
    }

    mutating func job(rank: Int?) -> Story {
        var job = story(rank: rank)
        job.title = "An invented maker of \(random.pick(Self.subjects)) is hiring"
        job.score = nil
        job.author = nil
        job.commentCount = nil
        job.vote = nil
        job.isJob = true
        return job
    }

    package mutating func comments(_ count: Int) -> [Comment] {
        var path: [Int] = []
        return (0..<count).map { _ in
            let depth = random.roll(1...10) <= 4 ? path.count : max(0, path.count - random.roll(1...4))
            path = Array(path.prefix(depth))
            var comment = comment()
            comment.depth = depth
            comment.parent = path.last
            comment.parentLink = path.last
            path.append(comment.id)
            if random.one(in: 40) { Self.remove(&comment, byAuthor: random.one(in: 2)) }
            return comment
        }
    }

    mutating func comment(id: Int? = nil) -> Comment {
        lastID = id ?? lastID + 1
        var comment = Comment(id: lastID)
        comment.author = name()
        (comment.time, comment.age) = moment()
        comment.text = text()
        comment.fade = random.one(in: 15) ? random.roll(1...9) : 0
        comment.isByNewUser = random.one(in: 20)
        comment.isCollapsed = random.one(in: 50)
        comment.vote = Vote(up: voteLink(comment.id, "up"))
        return comment
    }

    static func remove(_ comment: inout Comment, byAuthor: Bool) {
        comment.text = nil
        comment.fade = nil
        comment.vote = nil
        comment.isCollapsed = true
        comment.status.isDeleted = byAuthor
        comment.status.isFlagged = !byAuthor
        if byAuthor {
            comment.author = nil
            comment.isByNewUser = false
        }
    }

    mutating func text() -> RichText {
        RichText(
            (1...random.roll(1...4)).map { _ in
                let words = (1...random.roll(1...3)).map { _ in random.pick(Self.claims) }.joined(separator: " ")
                let url =
                    "https://\(random.pick(Self.things)).example/archive/2026/a-long-path-that-goes-on-and-on?page=2&x=1"
                switch random.roll(1...24) {
                case 1, 2: return .quote([.init(words)])
                case 3: return .code("  if (a < b) {\n\n      swap(&a, &b);\n  }")
                case 4, 5: return .paragraph([.init(words + " "), .init("Really", isItalic: true), .init(".")])
                case 6:
                    return .paragraph([.init(words + " "), .init(url, link: url, shortLabel: url.prefix(60) + "...")])
                case 7:
                    return .paragraph([.init("https://example.org/", link: "https://example.org/"), .init(" " + words)])
                default: return .paragraph([.init(words)])
                }
            })
    }

    package func voteLink(_ id: Int, _ how: String) -> String {
        "\(Self.origin)vote?id=\(id)&how=\(how)\(isSignedIn ? "&auth=scrubbed" : "")&goto=\(PageWriter.encoded(route))"
    }

    private mutating func name() -> String { "\(random.pick(Self.things))_\(random.roll(10...99))" }

    private mutating func moment() -> (Int?, String?) {
        let seconds = random.roll(7200...80_000)
        return (Self.now - seconds, "\(seconds / 3600) hours ago")
    }
}
