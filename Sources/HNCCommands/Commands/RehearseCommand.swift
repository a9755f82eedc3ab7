import Checks
import HNCContracts

extension Command {
    static let rehearse = Command(
        name: "rehearse", operands: "[PATH…]", operandCount: 0...Int.max,
        summary: "Try your scrapers against the kinds of change that HN has made before",
        options: [all, singly] + Option.reporting
    ) { call in
        let config = try call.config()
        for scraper in config.runScrapers {
            Console.error(
                "warning: \(scraper.label) fetches for itself, so it is not rehearsed; `hncontract run` judges it")
        }
        let checker = call.checker(config)
        let pages = try checker.pagesToRehearse(at: call.operands)
        var rehearsal = try Rehearsal(scrapers: checker.scrapers(reading: pages), pages: pages)
        rehearsal.triesSingly = call.has(singly)
        var report = try rehearsal.report(showing: StatusLine.show)
        report.notices += config.store.reading.notices
        if call.has(all) { report.table?.quietRows = [] }
        return try call.outputs.finish(report)
    }

    private static let all = Option(name: "all", help: "List every change, and not only those that go wrong in silence")
    private static let singly = Option(
        name: "singly", help: "Start a command for each change, and not for groups of them")
}
