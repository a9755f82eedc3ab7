import HNCFiles
import HNCProcesses
import HNCSystem
import HNCText
import HNCTimeline

extension Command {
    static let timeline = Command(
        name: "timeline", operands: "FOLDER", operandCount: 1...1,
        summary: "Replay an archive of pages, and report each change and each scraper's break once",
        options: Option.reporting
    ) { call in
        guard Files.isFolder(call.operands[0]) else { throw InputError(file: call.operands[0], "it is not a folder") }
        let files = try FolderWalk.pages(at: call.operands)
        let config = try call.config()
        let scrapers = config.scrapers
        for scraper in config.runScrapers {
            Console.error(
                "warning: \(scraper.label) fetches for itself, so it is not followed; `hncontract run --page` judges it"
            )
        }
        let timeline = Parallel.reduce(
            files.count, into: Timeline(pageCount: files.count, scrapers: scrapers),
            work: { index in ArchivedPage(contentsOf: files[index], scrapers: scrapers) },
            consume: { timeline, entry in
                timeline.add(entry, file: files[timeline.position])
                StatusLine.show(timeline.position, of: files.count)
            })
        if Subprocess.wereEnded { throw CancellationError() }
        return try call.outputs.finish(timeline.report)
    }
}
