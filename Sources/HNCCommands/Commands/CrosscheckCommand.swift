import Findings
import HNCContracts
import HNCMonitor
import HNCSupport
import HNParser

extension Command {
    static let crosscheck = Command(
        name: "crosscheck", operands: "ITEM", operandCount: 1...1, summary: "Compare a thread's page with HN's API",
        options: [.apiURL, savedPage] + Option.fetching + Option.reporting
    ) { call in
        let config = try call.config()
        guard let id = Int(call.operands[0]), id > 0 else { throw call.usage("ITEM must be an item's number") }
        let site = try call.client(config)
        let api = try call.api(beside: site, config)

        return try await Interrupt.cancelling {
            var site = site
            let name = "crosscheck \(id)"
            do {
                let bytes =
                    if let file = call.value(savedPage) { try Files.read(file, of: "page") } else {
                        try await site.page(Route("item?id=\(id)")).body
                    }
                let file = call.value(savedPage)
                let page = try SourcePage(
                    bytes, named: name, file: file ?? "the page", origin: file == nil ? .live : .file,
                    reading: config.store.reading)
                guard let parsed = page.parsed else {
                    let unknown = Finding(.pageUnknown, .error, ParseError.unknownPage.description)
                    return try call.outputs.finish(Report([Check(name, [unknown])], summary: "Compared nothing."))
                }
                if let refusal = parsed.refusal { throw PoliteClient.Unavailable(stoppedBy: refusal.explanation) }
                var report = try await CrossCheck.report(
                    item: id, page: parsed.page, unjudged: parsed.unjudged, api: api)
                report.notices += config.store.reading.notices
                return try call.outputs.finish(report)
            } catch let reason as PoliteClient.Unavailable {
                return try call.outputs.finish(
                    Report(
                        [.inconclusive(name, rule: .liveUnavailable, file: nil, "could not look: \(reason)")],
                        summary: "Compared nothing."))
            }
        }
    }

    private static let savedPage = Option(name: "page", value: "FILE", help: "Use this saved page in place of a fetch")
}
