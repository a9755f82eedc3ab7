import HNCContracts
import HNModel
import HNParser

/// A page that a live check fetches.
struct Visit {
    /// A thread with fewer comments may have them all hidden.
    private static let busyThreadSize = 10

    let route: Route
    var expectsComments = false
    /// True for a page that the front page leads to, which is another on each run.
    var isFollowUp = false
    /// The part of the API's remaining items that it may have.
    var shareOfAPI = 1.0

    /// Its name in the monitor's state. A follow-up has only its path, since its id changes from run to run.
    var key: String { isFollowUp ? route.path : route.canonical.description }
    var name: String { Recording.name(for: route) }
    var file: String { "/\(route)" }

    /// The busiest thread of the front page, and its author. What we cannot read of the page is taken from the API, since
    /// the same change may have reached threads too.
    static func all(following frontPage: SourcePage) -> [Visit] {
        let known = frontPage.apiItems.filter { _, item in item.title != nil && item.type != "job" && item.isShown }
        let read = frontPage.model?.stories ?? []
        let stories = (read.isEmpty ? known.keys.sorted().map { Story(id: $0) } : read).map { story in
            let author = story.author == Scrubber.readerName ? story.author : known[story.id]?.by ?? story.author
            return Story(id: story.id, author: author, commentCount: story.commentCount ?? known[story.id]?.descendants)
        }
        let others = stories.filter { $0.author != nil && $0.author != Scrubber.readerName }
        guard let busiest = others.max(by: { $0.commentCount ?? 0 < $1.commentCount ?? 0 }) else {
            return []
        }
        let isBusy = busiest.commentCount ?? 0 >= busyThreadSize
        let thread = Visit(route: Route("item?id=\(busiest.id)"), expectsComments: isBusy, isFollowUp: true)
        guard let author = try? Route(requesting: "user?id=\(busiest.author ?? "")") else { return [thread] }
        return [thread, Visit(route: author, isFollowUp: true)]
    }
}
