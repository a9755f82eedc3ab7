import Checks
import Foundation
import HNCClient
import HNCRecordings
import HNCSupport
import HNModel
import HNParser

extension Command {
    static let record = Command(
        name: "record", operands: "FILE… | --live ROUTE…", operandCount: 1...Int.max,
        summary: "Add scrubbed pages as fixtures",
        options: [.live] + Option.fetching + [name, route, date, replace]
    ) { call in
        let config = try call.config()
        guard call.operands.count == 1 || !(call.has(name) || call.has(route)) else {
            throw call.usage("--name and --route go with one page")
        }
        let day = call.value(date) ?? String(CivilTime.iso(Int(Date().timeIntervalSince1970)).prefix(10))
        guard ISO8601DateFormatter().date(from: day + "T00:00:00Z") != nil, day.count == 10 else {
            throw call.usage("--date must be a day such as 2026-11-10")
        }
        @Sendable func store(_ recording: Recording, as suggestion: String) throws {
            let base = Recording.name(forRoute: call.value(name) ?? suggestion)
            // An earlier recording is never lost, unless that is asked for.
            let choices = [base, "\(base)-\(day)"] + (2...1000).map { "\(base)-\(day)-\($0)" }
            let free = choices.first { name in
                let path = config.store.pagePath(name)
                return call.has(replace) || !Files.exists(path) || (try? Files.read(path)) == recording.bytes
            }
            guard let free else {
                throw InputError(file: config.store.pagePath(base), "the name is taken; give another with --name")
            }
            for file in try config.store.files(named: free, page: recording.bytes, recording.metadata) {
                try Files.write(file.bytes, to: file.path)
            }
            try Console.say("recorded \(config.store.pagePath(free)) as /\(recording.metadata.route)")
        }
        @Sendable func finish(_ work: () async throws -> Void) async throws -> Int32 {
            do {
                try await work()
            } catch let error where error is Recording.Unfit || error is PoliteClient.Unavailable {
                Console.error("hncontract: \(error)")
                return 3
            }
            Console.error("Next: hncontract snapshots update")
            return 0
        }

        guard call.has(.live) else {
            try call.refuseFetchingOptions()
            let given = try call.value(route).map { typed in
                Route(typed).has(.form) ? typed : try Route(requesting: typed).description
            }
            return try await finish {
                let recordings = try call.operands.map {
                    try Recording(Files.read($0, of: "page"), from: $0, route: given, date: day)
                }
                for (file, recording) in zip(call.operands, recordings) {
                    try store(recording, as: file == "-" ? recording.metadata.route : Files.stem(of: file))
                }
            }
        }
        let routes = try call.operands.map(Route.init(requesting:))
        return try await Interrupt.cancelling {
            var client = try call.client(config)
            return try await finish {
                for route in routes {
                    call.log.progress("fetching /\(route)")
                    let page = Scrubber.scrub(try await client.page(route).body, secrets: client.secrets)
                    try store(
                        Recording(page, from: "/\(route)", route: route.description, date: day), as: route.description)
                }
            }
        }
    }

    private static let name = Option(
        name: "name", value: "NAME", help: "The fixture's name (default: the file's, or the route)")
    private static let route = Option(
        name: "route", value: "ROUTE", help: "The page's route (default: the one that it names)")
    private static let date = Option(
        name: "date", value: "DAY", help: "When the page was saved (default: today, in UTC)")
    private static let replace = Option(name: "replace", help: "Replace a fixture of the same name")
}
