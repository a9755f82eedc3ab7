import Checks
import HNCContracts
import HNCMonitor
import HNCSupport

extension Command {
    static let accept = Command(
        name: "accept", operands: "PAGE… | --live ROUTE…", operandCount: 1...Int.max,
        summary: "HN has changed: make these pages' markup the standard",
        explanation:
            "It records them, retires the older fixtures and regenerates the snapshots. For one more page in the same markup, use record.",
        options: RecordingSession.options + [.apiURL, force]
    ) { call in
        try call.refuseInCI()
        let session = try RecordingSession(call)
        try Acceptance.requireProfile(in: session.config.store)
        return try await session.run {
            // What one page teaches may be needed to read another.
            var offers: [RecordingSession.Offer] = []
            try await session.offers { offers += $0 }
            let pages = try await witnessedPages(of: offers, call, session.config)
            try Adoption(of: offers, as: pages, in: session, call: call).carryOut()
        }
    }

    private static let force = Option(
        name: Option.force.name, help: "Accept older markup, or leave unreadable fields unjudged; also if CI is set")

    /// Each with what the API says of it: now if it was just fetched, and else when it was kept.
    private static func witnessedPages(of offers: [RecordingSession.Offer], _ call: Invocation, _ config: Config)
        async throws -> [SourcePage]
    {
        let asksAPI = call.has(.live) && config.live.asksAPI
        var api = asksAPI ? APIWitness(try call.api(beside: call.client(config), config)) : nil
        var pages: [SourcePage] = []
        for offer in offers {
            var page = try offer.fetched ?? savedPage(offer, readBy: config.store.reading)
            if let items = try await api?.items(for: page, share: 1 / Double(offers.count - pages.count)) {
                page.apiItems = items
            }
            if let api { page.apiUser = try await api.user(on: page) }
            pages.append(page)
        }
        if let failure = api?.failure { Console.error("warning: not compared with HN's API: \(failure)") }
        return pages
    }

    private static func savedPage(_ offer: RecordingSession.Offer, readBy reading: ProjectReading) throws -> SourcePage
    {
        let file = offer.source
        let kept = KeptItems(besidePage: file)
        var page = try SourcePage(
            offer.bytes, named: Paths.stem(of: file), file: file, origin: .file,
            request: offer.route.map { PageRequest($0) },
            reading: reading, isAsSent: kept.isThere || FailedPages.holds(file))
        try kept.add(to: &page)
        return page
    }
}
