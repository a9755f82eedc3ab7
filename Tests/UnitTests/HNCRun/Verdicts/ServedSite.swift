import HNCContracts
import HNCSupport
import HNModel
import HNParser

@testable import HNCProcesses
@testable import HNCRun

/// Some invented pages, and what `run` makes of an output for them.
struct ServedSite {
    let pages: [Page]

    init(_ routes: [String] = ["news"], oddities: Set<Oddity> = []) {
        let items = InventedItems(now: 1_794_340_800, oddities: oddities)
        pages = routes.compactMap { items.page(at: Route($0)) }
    }

    init(stories: [Story]) { pages = [Page(kind: .stories, route: "news", stories: stories)] }

    var stories: [Story] { pages.flatMap(\.stories) }
    var comments: [Comment] { pages.flatMap(\.comments) }

    func read(_ text: String, config: JSON = [:], keys: RecordTable.Keys? = nil) throws -> FoundValues {
        try read(files: ["/out": text], config: config, keys: keys)
    }

    func read(
        files: [String: String] = [:], messages: [Message] = [], config: JSON = [:], keys: RecordTable.Keys? = nil
    ) throws -> FoundValues {
        let written = files.sorted(by: <).map { WrittenText(path: $0, table: nil, bytes: Array($1.utf8)) }
        let result = Enclosure.Result(
            outcome: Subprocess.Outcome(), files: written, traffic: Traffic.Summary(), messages: messages)
        let served = ServedRows(on: pages)
        let entry = (config.object ?? [:]).merging(["name": "app", "run": ["true"]]) { own, _ in own }
        return FoundValues(
            of: OutputText.all(in: Runner.Start(result: result, visits: Visits.Record()), folder: "/", served: served),
            served: served,
            by: try RunScraper(Settings(.object(entry), keys: nil), folder: "/"), knownKeys: keys)
    }
}

extension FoundValues {
    var counts: [String: Int] { Dictionary(grouping: cells, by: \.field.name).mapValues(\.count) }
    var messages: [String] { faults.map(\.message) }
}
