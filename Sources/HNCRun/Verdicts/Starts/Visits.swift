import HNCBytes
import HNCSupport
import HNModel
import HNParser

/// Serves the site to one start of a program, and remembers what that was shown.
final class Visits: Sendable {
    struct Record: Sendable {
        /// Each once, with those of the API.
        fileprivate(set) var pages: [Page] = []
        /// Those of the pages that were in HN's markup.
        fileprivate(set) var routes: [Route] = []
        fileprivate(set) var realPages: [String] = []
        /// What it asked for, and the site does not have.
        fileprivate(set) var unknown: [String] = []
        /// The name under which it has seen a page signed in.
        fileprivate(set) var reader: String?
        /// When it last got rows that it had not had.
        fileprivate(set) var lastNews: Double?
        /// How many pages it has asked for since.
        fileprivate(set) var idleRequests = 0
        fileprivate var targets: Set<String> = []
    }

    private let site: InventedSite
    private let state = Locked(Record())

    init(to site: InventedSite) { self.site = site }

    var record: Record { state.withLock { $0 } }

    @Sendable func answer(to request: Request) -> Response {
        let answer = site.answer(to: request)
        state.withLock { record in
            if answer.page != nil {
                record.idleRequests += 1
                record.reader = record.reader ?? request.signedInName
            }
            guard record.targets.insert(request.target).inserted else { return }
            if answer.response.status == 404 { record.unknown.append(request.target) }
            record.routes += [answer.route].compactMap(\.self)
            guard let page = answer.page else { return }
            record.pages.append(page)
            record.realPages += [answer.realPage].compactMap(\.self)
            let hasRows = !page.allStories.isEmpty || !page.allComments.isEmpty || page.user != nil
            if hasRows {
                record.lastNews = Platform.steadySeconds
                record.idleRequests = 0
            }
        }
        return answer.response
    }
}
