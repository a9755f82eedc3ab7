import HNModel

extension SampleSite {
    /// Pages that hold every kind of row, signed in and out, and little more: they are written in many markups.
    /// The commonest kinds come first.
    package static var compactSamples: [Sample] {
        [
            Sample("story lists", news),
            Sample("story lists", shortened(newest, to: [0, 1]), hasBlackBar: true),
            Sample("threads", shortThread(seed: 30, from: askThread)),
            Sample("threads", shortThread(seed: 31, from: poll)),
            Sample("comments' own pages", shortThread(seed: 32, from: permalink)),
            Sample("comment lists", shortened(newComments)),
            Sample("comment lists", shortened(threads)),
            Sample("profiles", user.model),
        ]
    }

    /// The compact ones, and a job's own page, whose header is of a sort that no other page has.
    package static var samplesOfEveryScope: [Sample] { compactSamples + [Sample("jobs' own pages", job)] }

    /// A list without any awkward row.
    package static var plainList: Sample { Sample("best", ContentGenerator.list(stories: 30, seed: 3, route: "best")) }

    /// The sample of a kind that has the most fields.
    package static func fullest(of kind: Page.Kind) -> Sample? {
        let model = [news, askThread, newComments, user.model].first { $0.kind == kind }
        return model.map { Sample("\(kind)", $0) }
    }

    private static func shortened(_ page: Page, to stories: [Int] = []) -> Page {
        var short = page
        short.stories = stories.map { page.stories[$0] }
        short.comments = Array(page.comments.prefix(2))
        // The last page of a list has no More link.
        if page.signedInAs != nil { short.nextPage = nil }
        return short
    }

    /// A comment with every kind of text, a faded reply, and a dead comment that is collapsed.
    private static func shortThread(seed: Int, from page: Page) -> Page {
        var generator = ContentGenerator(seed: seed, route: page.route ?? "", isSignedIn: page.signedInAs != nil)
        var first = generator.comment()
        var reply = generator.comment()
        var dead = generator.comment()
        let link = ContentGenerator.origin + "item?id=60000001"
        first.text = RichText([
            .paragraph([.init("See "), .init(link, link: link), .init(" "), .init("too", isItalic: true)]),
            .quote([.init("As was said.")]), .code("  let a = 1"), .paragraph([.init("And more.")]),
        ])
        first.fade = 0
        reply.depth = 1
        reply.parent = first.id
        reply.parentLink = first.id
        reply.fade = 1
        dead.status.isDead = true
        dead.fade = 9
        dead.vote = nil
        dead.isCollapsed = true
        var short = page
        short.comments = [first, reply, dead]
        if !page.pollOptions.isEmpty { short.nextPage = ContentGenerator.origin + (page.route ?? "") + "&p=2" }
        short.story?.text = page.story?.text == nil ? nil : first.text
        return short
    }
}
