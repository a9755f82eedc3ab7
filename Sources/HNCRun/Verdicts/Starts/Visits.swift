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
        fileprivate(set) var manners = Manners()
        fileprivate(set) var requestCount = 0
        fileprivate var targets: Set<String> = []

        /// True if the text has a value of these pages that is no mere number.
        func hasValues(in text: [UInt8]) -> Bool {
            let words = Words(text)
            guard !words.all.isEmpty else { return false }
            return SoughtValues(on: pages).distinctCells(in: words).contains {
                ![.number, .id].contains($0.field.form)
            }
        }
    }

    private let site: InventedSite
    private let state = Locked(Record())

    init(to site: InventedSite) { self.site = site }

    var record: Record { state.withLock { $0 } }

    /// Takes back what it has asked for in vain since it had asked for so many such pages.
    func forgetUnknown(after count: Int) { state.withLock { $0.unknown = Array($0.unknown.prefix(count)) } }

    @Sendable func answer(to request: Request) -> Response {
        let answer = site.answer(to: request)
        state.withLock { record in
            record.requestCount += 1
            record.manners.note(request, answer, at: Platform.steadySeconds)
            if answer.page != nil {
                record.idleRequests += 1
                record.reader = record.reader ?? request.signedInName
            }
            guard record.targets.insert(request.target).inserted else { return }
            if answer.response.status == 404 { record.unknown.append(request.target) }
            record.routes += [answer.route].compactMap(\.self)
            let pages = answer.page.map { [$0] } ?? answer.leaders.map { Page(kind: .user, user: $0) }
            guard let page = pages.first else { return }
            record.pages += pages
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
