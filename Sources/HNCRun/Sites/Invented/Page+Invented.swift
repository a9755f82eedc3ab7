import HNMarkup
import HNModel
import HNParser

/// What the invented site does to a page before it writes it.
extension Page {
    /// A thread has far fewer comments than it announces, which only a link to a further page can account for.
    mutating func keepPartOfThread(at route: Route) {
        guard kind == .item else { return }
        guard let story, story.commentCount ?? 0 > comments.count, let last = comments.last else {
            if !route.isFirstPage { comments = [] }
            return
        }
        if route.isFirstPage {
            comments.removeLast()
            nextPage = "\(Link.origin)/item?id=\(story.id)&p=2"
        } else {
            comments = route.parameters["p"] == "2" ? [last] : []
        }
    }

    /// Gives each row the vote link that it has on this page.
    mutating func addVoteLinks() {
        let generator = ContentGenerator(seed: 0, route: route ?? "", isSignedIn: signedInAs != nil)
        func votable(_ story: Story) -> Story {
            var story = story
            if !story.isJob, !story.status.isDead { story.vote = Vote(up: generator.voteLink(story.id, "up")) }
            return story
        }
        func votable(_ comment: Comment) -> Comment {
            var comment = comment
            if !comment.isRemoved, !comment.status.isDead {
                comment.vote = Vote(up: generator.voteLink(comment.id, "up"))
            }
            return comment
        }
        stories = stories.map(votable)
        story = story.map(votable)
        comments = comments.map(votable)
        comment = comment.map(votable)
        for index in pollOptions.indices {
            pollOptions[index].vote = Vote(up: generator.voteLink(pollOptions[index].id, "up"))
        }
    }

    /// HN shows a dead story to a reader who asks for those, and then without its links.
    mutating func unlinkDeadStories() {
        for index in stories.indices where stories[index].status.isDead {
            stories[index].url = nil
            stories[index].commentCount = nil
        }
    }
}
