import HNModel

extension SampleSite {
    static var items: [Sample] {
        [
            Sample("item-story", thread), Sample("item-ask", askThread), Sample("item-job", job),
            Sample("item-poll", poll), Sample("item-comment", permalink),
        ]
    }

    static var commentLists: [Sample] { [Sample("newcomments", newComments), Sample("threads", threads)] }

    static var thread: Page {
        var page = ContentGenerator.thread(comments: 60, seed: 20)
        page.story?.author = userName
        let live = page.comments.indices.filter { !page.comments[$0].isRemoved }
        for (index, blocks) in zip(live, misleadingTexts) { page.comments[index].text = RichText(blocks) }
        let answered = live.dropFirst(misleadingTexts.count).filter { index in
            page.comments.contains { $0.parent == page.comments[index].id }
        }
        ContentGenerator.remove(&page.comments[answered[0]], byAuthor: true)
        ContentGenerator.remove(&page.comments[answered[3]], byAuthor: false)
        page.comments[answered[5]].isCollapsed = true
        addAwkwardComments(to: &page)
        return page
    }

    /// Signed in, with dead comments shown and votes cast.
    static var askThread: Page {
        var generator = ContentGenerator(seed: 21, route: "item?id=60021001", isSignedIn: true)
        var page = generator.page(.item)
        var story = generator.story(rank: nil)
        makeText(&story)
        story.text = generator.text()
        story.commentCount = 16
        page.story = story
        page.comments = generator.comments(16)
        let live = page.comments.indices.filter { !page.comments[$0].isRemoved }
        for (index, state) in zip(live, [Vote.State.upvoted, .downvoted, .voted]) {
            let id = page.comments[index].id
            page.comments[index].vote = Vote(
                state: state, up: generator.voteLink(id, "up"), down: generator.voteLink(id, "down"),
                undo: state == .voted ? nil : generator.voteLink(id, "un"))
        }
        for index in live.suffix(2) {
            page.comments[index].status.isDead = true
            page.comments[index].fade = 9
            page.comments[index].vote = nil
            page.comments[index].status.isFlagged = index == live.last
        }
        return page
    }

    static var job: Page {
        var generator = ContentGenerator(seed: 22, route: "item?id=60022001")
        var page = generator.page(.item)
        page.story = generator.job(rank: nil)
        return page
    }

    static var poll: Page {
        var page = ContentGenerator.thread(comments: 8, seed: 23)
        let generator = ContentGenerator(seed: 23, route: page.route ?? "")
        if var story = page.story {
            makeText(&story, prefix: "Poll")
            story.text = awkwardQuestion
            page.story = story
        }
        page.pollOptions = [("Tabs", 41), ("Spaces & more spaces", 17), ("Neither", 1)].enumerated().map {
            index, option in
            let id = 60_023_900 + index
            return PollOption(id: id, text: option.0, score: option.1, vote: Vote(up: generator.voteLink(id, "up")))
        }
        return page
    }

    static var permalink: Page {
        var generator = ContentGenerator(seed: 24, route: "item?id=60024001")
        var page = generator.page(.item)
        page.comment = onStory(generator.comment())
        page.comments = generator.comments(5)
        return page
    }

    static var newComments: Page {
        var generator = ContentGenerator(seed: 25, route: "newcomments")
        var page = generator.page(.comments)
        page.comments = (1...30).map { _ in onStory(generator.comment()) }
        page.nextPage = ContentGenerator.origin + "newcomments?next=60024999"
        return page
    }

    static var threads: Page {
        var generator = ContentGenerator(seed: 26, route: "threads?id=\(userName)")
        var page = generator.page(.comments)
        page.comments = generator.comments(14).map { comment in
            guard comment.depth == 0 else { return comment }
            var own = onStory(comment)
            own.author = userName
            return own
        }
        return page
    }

    private static func onStory(_ comment: Comment) -> Comment {
        var comment = comment
        comment.parentLink = 60_019_002
        comment.storyID = 60_019_001
        comment.isCollapsed = false
        return comment
    }
}
