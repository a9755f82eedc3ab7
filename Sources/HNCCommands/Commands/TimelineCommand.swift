import Checks
import HNCContracts
import HNCRun
import HNCSupport

extension Command {
    static let timeline = Command(
        name: "timeline", operands: "FOLDER", operandCount: 1...1,
        summary: "Find each change and break in an archive of pages",
        options: Option.reporting
    ) { call in
        guard Files.isFolder(call.operands[0]) else { throw InputError(file: call.operands[0], "it is not a folder") }
        let files = try FolderWalk.pages(at: call.operands)
        let config = try call.config()
        let tested = try call.checker(config).tests?.scrapers { scraper in
            let inputs = try Parallel.map(files) { file in
                try (try? SourcePage(contentsOf: file, reading: config.store.reading)).map(scraper.inputs(for:)) ?? []
            }
            return Array(inputs.joined())
        }
        let scrapers = config.scrapers + (tested ?? [])
        for scraper in config.runScrapers {
            Console.error(
                "warning: \(scraper.label) fetches for itself, so it is not followed; `hncontract run --page` judges it"
            )
        }
        let (timeline, failure) = Parallel.reduce(
            files.count,
            into: (timeline: Timeline(pageCount: files.count, scrapers: scrapers), failure: (any Error)?.none),
            work: { index in
                Result { try ArchivedPage(contentsOf: files[index], scrapers: scrapers, reading: config.store.reading) }
            },
            consume: { state, page in
                do {
                    state.timeline.add(try page.get(), file: files[state.timeline.position])
                    StatusLine.show(state.timeline.position, of: files.count)
                } catch {
                    state.failure = state.failure ?? error
                }
            })
        if let failure { throw failure }
        var report = timeline.report
        report.notices += config.store.reading.notices
        return try call.outputs.finish(report)
    }
}
