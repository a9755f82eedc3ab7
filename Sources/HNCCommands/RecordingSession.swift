import Checks
import Foundation
import HNCContracts
import HNCMonitor
import HNCSupport
import HNModel
import HNParser

/// What `record` and `accept` share: from operands to scrubbed fixtures.
struct RecordingSession: Sendable {
    /// Looks at a recording before it is stored. It may change it, or throw.
    typealias Review = @Sendable (_ source: String, inout Recording) throws -> Void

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

    /// Returns the exit code. `finish` gets the new fixtures' names.
    func run(review: @escaping Review, finish: @escaping @Sendable ([String]) throws -> Void) async throws -> Int32 {
        let work: @Sendable () async throws -> Int32 = {
            do {
                try finish(call.has(.live) ? try await recordRoutes(review) : try recordFiles(review))
                return 0
            } catch let error where error is Recording.Unfit || error is PoliteClient.Unavailable {
                Console.error("hncontract: \(error)")
                return 3
            }
        }
        return call.has(.live) ? try await Interrupt.cancelling(work) : try await work()
    }

    /// Nothing is stored unless every file is fit.
    private func recordFiles(_ review: Review) throws -> [String] {
        let files = try FolderWalk.pages(at: call.operands)
        try requireOnePage(count: files.count)
        let route = try call.value(Self.route).map { typed in
            Route(typed).has(.form) ? Route(typed) : try Route(requesting: typed)
        }
        let recordings = try files.map { file in
            var recording = try Recording(
                Files.read(file, of: "page"), from: file, route: route, date: day, scrubber: Scrubber())
            try review(file, &recording)
            return recording
        }
        var recorder = Recorder(store: config.store, replaces: call.has(Self.replace))
        return try store(recordings, as: files.map(Paths.stem), by: &recorder)
    }

    private func recordRoutes(_ review: Review) async throws -> [String] {
        try requireOnePage(count: call.operands.count)
        let routes = try call.operands.map(Route.init(requesting:))
        var client = try call.client(config)
        var recorder = Recorder(store: config.store, replaces: call.has(Self.replace))
        var names: [String] = []
        for route in routes {
            let source = "/\(route)"
            call.log.progress("fetching \(source)")
            let fetched = try await SourcePage(fetching: route, by: &client)
            if let model = fetched.model, let mismatch = fetched.request?.mismatch(model) {
                throw Recording.Unfit(source, because: mismatch.message)
            }
            var recording = try Recording(
                fetched.bytes, from: source, route: fetched.request?.route, date: day, scrubber: Scrubber())
            try review(source, &recording)
            names += try store([recording], as: [nil], by: &recorder)
        }
        return names
    }

    private func requireOnePage(count: Int) throws {
        if count > 1, call.has(Self.name) || call.has(Self.route) {
            throw call.usage("--name and --route go with one page")
        }
    }

    private func store(_ recordings: [Recording], as suggestions: [String?], by recorder: inout Recorder) throws
        -> [String]
    {
        var names: [String] = []
        let wishes = suggestions.map { call.value(Self.name) ?? $0 }
        try recorder.add(Array(zip(recordings, wishes))) { name, recording in
            try Console.say("recorded \(config.store.pagePath(name)) as /\(recording.metadata.route)")
            names.append(name)
        }
        return names
    }
}
