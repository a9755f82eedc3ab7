import Checks
import HNCRehearsal

extension Command {
    static let rehearse = Command(
        name: "rehearse", operands: "[PATH…]", operandCount: 0...Int.max,
        summary: "Try your scrapers against the kinds of change that HN has made before",
        options: [all] + Option.reporting
    ) { call in
        let config = try call.config()
        for scraper in config.runScrapers {
            Console.error(
                "warning: \(scraper.label) fetches for itself, so it is not rehearsed; `hncontract run` judges it")
        }
        let rehearsal = try Rehearsal(
            scrapers: config.scrapers, namedPages: Checker(config).namedPages(at: call.operands))
        var report = try rehearsal.report(showing: StatusLine.show)
        if call.has(all) { report.table?.quietRows = [] }
        return try call.outputs.finish(report)
    }

    private static let all = Option(name: "all", help: "List every change, and not only those that go wrong in silence")
}
