import Checks
import HNCContracts
import HNCMonitor
import HNCSupport
import HNModel
import HNParser

/// What `record` and `accept` share: from operands to scrubbed fixtures.
struct RecordingSession: Sendable {
    /// A page that is to become a fixture.
    struct Offer: Sendable {
        /// A file, or a route.
        let source: String
        let bytes: [UInt8]
        /// With none, the one that the page names.
        let route: Route?
        /// A name for the fixture.
        var suggestion: String?
        /// Set if it comes from the site, and not from a file.
        var fetched: SourcePage?
    }

    static let options = [.live] + Option.fetching + [name, route, date, replace]

    private static let name = Option(
        name: "name", value: "NAME", help: "The fixture's name (default: the file's, or the route)")
    private static let route = Option(
        name: "route", value: "ROUTE", help: "The page's route (default: the one that it names)")
    private static let date = Option(
        name: "date", value: "DAY", help: "When the page was saved (default: today, in UTC)")
    private static let replace = Option(name: "replace", help: "Replace a fixture of the same name")

    let config: Config
    let day: String
    private let call: Invocation

    init(_ call: Invocation) throws {
        self.call = call
        config = try call.config()
        day = try call.day(Self.date) ?? CivilTime.day(Platform.unixSeconds)
        if let name = call.value(Self.name), Recording.name(for: name) == nil {
            throw call.usage("--name needs a letter or a digit")
        }
        if !call.has(.live) { try call.refuseFetchingOptions() }
    }

    /// Returns the exit code.
    func run(_ work: @escaping @Sendable () async throws -> Void) async throws -> Int32 {
        let guarded: @Sendable () async throws -> Int32 = {
            do {
                try await work()
                return 0
            } catch let error where error is Recording.Unfit || error is PoliteClient.Unavailable {
                Console.error("hncontract: \(error)")
                return 3
            }
        }
        return call.has(.live) ? try await Interrupt.cancelling(guarded) : try await guarded()
    }

    /// Hands over all the files at once, or each live page as soon as it is fetched.
    func offers(to take: ([Offer]) async throws -> Void) async throws {
        guard call.has(.live) else { return try await take(savedPages()) }
        try requireOnePage(count: call.operands.count)
        let routes = try call.operands.map(Route.init(requesting:))
        var client = try call.client(config)
        for route in routes {
            let source = "/\(route)"
            call.log.progress("fetching \(source)")
            let fetched = try await SourcePage(fetching: route, by: &client, reading: config.store.reading)
            if let model = fetched.model, let mismatch = fetched.request?.mismatch(model) {
                throw Recording.Unfit(source, because: mismatch.message)
            }
            try await take([
                Offer(source: source, bytes: fetched.bytes, route: fetched.request?.route, fetched: fetched)
            ])
        }
    }

    func recording(of offer: Offer, readBy reading: ProjectReading) throws -> Recording {
        try Recording(offer.bytes, from: offer.source, route: offer.route, date: day, reading: reading)
    }

    var recorder: Recorder { Recorder(store: config.store, replaces: call.has(Self.replace)) }

    /// Returns the new fixtures' names.
    @discardableResult
    func store(_ recordings: [Recording], of offers: [Offer], by recorder: inout Recorder) throws -> [String] {
        var names: [String] = []
        let wishes = offers.map { call.value(Self.name) ?? $0.suggestion }
        try recorder.add(Array(zip(recordings, wishes))) { name, recording in
            try Console.say("recorded \(config.store.pagePath(name)) as /\(recording.metadata.route)")
            names.append(name)
        }
        return names
    }

    private func savedPages() throws -> [Offer] {
        let files = try FolderWalk.pages(at: call.operands)
        try requireOnePage(count: files.count)
        let route = try call.value(Self.route).map { typed in
            Route(typed).has(.form) ? Route(typed) : try Route(requesting: typed)
        }
        return try files.map { file in
            Offer(source: file, bytes: try Files.read(file, of: "page"), route: route, suggestion: Paths.stem(of: file))
        }
    }

    private func requireOnePage(count: Int) throws {
        if count > 1, call.has(Self.name) || call.has(Self.route) {
            throw call.usage("--name and --route go with one page")
        }
    }
}
