import HNModel

extension SampleSite {
    static var lists: [Sample] {
        let showNotice =
            "Please read the <a href=\"showhn.html\">rules</a> and the <a href=\"item?id=60000000\">tips</a>."
        return [
            Sample("news", news),
            Sample("newest", newest),
            Sample("best", list("best", seed: 3, next: "best?p=2"), hasBlackBar: true),
            Sample("ask", ask),
            Sample("show", list("show", seed: 5, next: "show?p=2"), notice: showNotice),
            Sample("jobs", jobs),
            Sample("past", past, notice: "Stories from November 9"),
            Sample("from", from),
            Sample("submitted", list("submitted?id=\(userName)", seed: 9, count: 4)),
            Sample("favorites", list("favorites?id=\(userName)", seed: 10, count: 9)),
            Sample("favorites-end", list("favorites?id=\(userName)&p=2", seed: 11, count: 0)),
        ]
    }

    private static func list(_ route: String, seed: Int, count: Int = 30, next: String? = nil, isSignedIn: Bool = false)
        -> Page
    {
        var page = ContentGenerator.list(stories: count, seed: seed, route: route, isSignedIn: isSignedIn)
        page.nextPage = next.map { ContentGenerator.origin + $0 }
        return page
    }

    static var news: Page {
        var page = list("news", seed: 1, next: "news?p=2")
        var generator = ContentGenerator(seed: 12, route: "news")
        if var busiest = thread.story {
            busiest.rank = 1
            busiest.vote = Vote(up: generator.voteLink(busiest.id, "up"))
            page.stories[0] = busiest
        }
        page.stories[1].score = 1
        page.stories[1].commentCount = 1
        page.stories[2].commentCount = 0
        page.stories[3].commentCount = nil
        page.stories[4].title = "Why vector<int> prints as &lt;int&gt; in “naïve” logs"
        page.stories[5].url = "https://anvil.example/a b/[draft]?q=100%|x"
        page.stories[6].url = "https://anvil.example/caf%C3%A9?a=1&b=2"
        page.stories[7].title = "[dead] 99 points by nobody | hide | 12 comments"
        page.stories[8].status.isFlagged = true
        page.stories[9].isByNewUser = true
        // Re-upped: the label is younger than the timestamp.
        page.stories[10].time = ContentGenerator.now - 300_000
        page.stories[10].age = "2 hours ago"
        makeText(&page.stories[11])
        page.stories[16] = generator.job(rank: 17)
        // The busiest thread is the one that the samples have.
        makeAwkward(&page, from: 18, mostComments: 50)
        return page
    }

    static var newest: Page {
        var page = list("newest", seed: 2, next: "newest?next=60001999&n=31", isSignedIn: true)
        let generator = ContentGenerator(seed: 2, route: "newest", isSignedIn: true)
        for index in page.stories.indices where index % 3 != 1 {
            page.stories[index].score = 1
            page.stories[index].commentCount = 0
        }
        page.stories[1].vote?.state = .upvoted
        let undo = generator.voteLink(page.stories[1].id, "un")
        page.stories[1].vote?.undo = undo
        page.stories[5].status.isDead = true
        page.stories[5].url = nil
        page.stories[5].vote = nil
        page.stories[5].commentCount = nil
        page.stories[7].status.isDupe = true
        return page
    }

    private static var past: Page {
        var page = list("front", seed: 7, next: "front?day=2026-11-09&p=2")
        makeAwkward(&page, from: 2)
        return page
    }

    private static var ask: Page {
        var page = list("ask", seed: 4, next: "ask?p=2")
        for index in page.stories.indices { makeText(&page.stories[index]) }
        return page
    }

    private static var jobs: Page {
        var generator = ContentGenerator(seed: 6, route: "jobs")
        var page = list("jobs", seed: 6, count: 0, next: "jobs?next=60005999&n=31")
        page.stories = (1...30).map { generator.job(rank: $0) }
        return page
    }

    /// A list without ranks, on which one story stands twice.
    private static var from: Page {
        var page = list("from?site=anvil.example", seed: 8, next: "from?site=anvil.example&next=60007999")
        for index in page.stories.indices {
            let story = page.stories[index]
            page.stories[index].rank = nil
            page.stories[index].site = "anvil.example"
            page.stories[index].url = "https://anvil.example/posts/\(story.id % 1000)"
        }
        page.stories[20].commentCount = nil
        page.stories[20].age = "3 days ago"
        page.stories[29] = page.stories[28]
        return page
    }

    static func makeText(_ story: inout Story, prefix: String = "Ask HN") {
        story.title = "\(prefix): \(story.title ?? "")?"
        story.url = "\(ContentGenerator.origin)item?id=\(story.id)"
        story.site = nil
    }
}
