import Budgets
import HNCContracts
import HNCRun
import HNMarkup
import HNModel

/// Invented pages of any size for one scraper: threads, or lists if it reads no threads.
final class SizedPages {
    enum Shape {
        case thread
        case list(route: String)
    }

    let shape: Shape
    private let markup: AcceptedMarkup
    private var pages: [Int: ReferencePage] = [:]

    init(for scraper: Scraper, in markup: AcceptedMarkup) throws {
        self.markup = markup
        let readsThreads = scraper.runs(on: try markup.reference(for: ContentGenerator.thread(comments: 2, seed: 1)))
        shape = readsThreads ? .thread : .list(route: scraper.firstRoute(of: .stories) ?? "news")
    }

    var isList: Bool { if case .list = shape { true } else { false } }
    var rowName: String { isList ? "story" : "comment" }
    var rowsName: String { isList ? "stories" : "comments" }
    /// The size of a page at HN, for which a `ceiling` is stated.
    var usualRows: Int { isList ? 30 : 500 }
    var fewestRows: Int { isList ? 30 : 125 }
    /// A thread of 16,000 comments has about 20 MB. One in a new markup would take most of a minute to write.
    var mostRows: Int { markup.isNew ? 4000 : 16_000 }

    func page(rows: Int) throws -> ReferencePage {
        if let known = pages[rows] { return known }
        let page =
            switch shape {
            case .thread: ContentGenerator.thread(comments: rows, seed: 1)
            case .list(let route): ContentGenerator.list(stories: rows, route: route)
            }
        let written = try markup.reference(for: page)
        pages[rows] = written
        return written
    }

    /// Only the pages that are measured again are worth their memory.
    func forget(rows: Int) { pages[rows] = nil }
}
