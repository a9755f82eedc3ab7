import Findings
import Foundation
import HNCContracts
import HNCProcesses
import HNCSupport

/// Stores and checks what the config's programs give on the invented site, so that any change of their own code shows.
package struct RunSnapshots: CodeCheck {
    /// The site's clock. It is years ago, so that no date on a page is today's.
    private static let moment = 1_700_000_000
    /// It differs in each part of a date.
    private static let earlierMoment = moment - 70_000_000
    /// A value that is left to chance may well be the same in two starts.
    private static let repeatCount = 4
    /// For plain text from threads, it is enough that one of so many starts has the stored lines.
    private static let startsForMixedLines = 10

    private let scrapers: [RunScraper]
    private let store: FixtureStore
    private let log: Log

    /// Nil if none of them is a program.
    package init?(of scrapers: [RunScraper], in store: FixtureStore, log: Log) {
        self.scrapers = scrapers.filter(\.isProgram)
        guard !self.scrapers.isEmpty else { return nil }
        self.store = store
        self.log = log
    }

    package func observe(_ page: SourcePage) {}

    package func add(to report: inout Report) throws {
        let update = OwnCommand.line("snapshots update")
        for scraper in scrapers {
            guard OutputSnapshots.areStarted(for: scraper.label, in: store.outputsFolder) else {
                report.notices.append(OutputSnapshots.invitation(to: scraper.label, advising: update))
                continue
            }
            let advice = store.isOwn(store.outputsFolder) ? "if the new output is right: \(update)" : nil
            var finding: Finding?
            do {
                finding = try withRunner(for: scraper) { try mismatch(by: $0, advising: advice) }
            } catch let failure as ProgramFailure {
                let message = "\(scraper.label) \(failure.descriptionWithExcerpt), so its output could not be compared"
                finding = Finding(
                    .snapshot.member("unreadable"), .error, file: path(of: scraper), message, cause: message)
            }
            report.checks.append(Check("snapshot \(scraper.label)", [finding].compactMap(\.self)).ofUsersCode)
        }
    }

    /// One for each program: its snapshot, nothing if that is up to date or would hold no row, or why it failed.
    package func files(warning warn: (String) -> Void) throws -> [Result<OutputSnapshot?, InputError>] {
        try scrapers.map { scraper in
            let opening = "no snapshot of \(scraper.label) was made: it"
            do {
                return .success(try withRunner(for: scraper) { try file(by: $0) })
            } catch let failure as ProgramFailure where failure.kind == .silent && !Files.exists(path(of: scraper)) {
                warn("\(opening) \(failure)")
                return .success(nil)
            } catch let failure as ProgramFailure {
                return .failure(InputError("\(opening) \(failure.descriptionWithExcerpt)"))
            }
        }
    }

    /// Nil if any start gives what is stored. A program whose threads may run lines together gets several.
    private func mismatch(by runner: Runner, advising advice: String? = nil) throws -> Finding? {
        var outputs: [RunOutput] = []
        while true {
            let latest = try output(by: runner, at: Self.moment)
            guard let mismatch = try snapshot(of: latest.json, by: runner.scraper).mismatch(advising: advice) else {
                return nil
            }
            let mayMixLines = outputs.isEmpty || outputs.contains { latest.values.isShuffledText(of: $0.values) }
            outputs.append(latest)
            guard mayMixLines, outputs.count < Self.startsForMixedLines else { return mismatch }
        }
    }

    private func file(by runner: Runner) throws -> OutputSnapshot? {
        guard try !Files.exists(path(of: runner.scraper)) || mismatch(by: runner) != nil else { return nil }
        let first = try output(by: runner, at: Self.moment)
        let aged = try? output(by: runner, at: Self.earlierMoment)
        // The repeats must show another second on the clock.
        Thread.sleep(forTimeInterval: 1)
        let repeats = try (0..<Self.repeatCount).map { _ in try output(by: runner, at: Self.moment) }
        let isShuffled = first.values.isShuffledText(of: repeats[0].values)
        // Lines that ran together must not be masked, so the other starts of shuffled text only test the snapshot.
        let json = first.masked(against: isShuffled ? [repeats[0]] : repeats, aged: aged ?? repeats[0])
        let masked = try json.map { try snapshot(of: $0, by: runner.scraper) }
        if isShuffled {
            guard repeats.allSatisfy({ $0.wordCounts == first.wordCounts && masked?.admits($0.json) != false }) else {
                throw ProgramFailure(
                    "prints from several threads, which run their lines together", excerpt: nil, kind: .silent)
            }
        }
        guard let masked else {
            throw ProgramFailure(
                "gives other rows, or names its file otherwise, each time", excerpt: nil, kind: .silent)
        }
        return masked
    }

    private func withRunner<Output>(for scraper: RunScraper, _ work: (Runner) throws -> Output) throws -> Output {
        var check = RunCheck(of: scraper)
        check.acceptedPages = store.currentPages
        check.log = log
        do {
            return try check.withRunner { runner, _ in try work(runner) }
        } catch let failure as Subprocess.Failure where failure.kind != .interrupted {
            throw ProgramFailure("\(failure)", excerpt: nil, kind: .couldNotStart)
        }
    }

    private func output(by runner: Runner, at moment: Int) throws -> RunOutput {
        var setup = runner.setup
        setup.now = moment
        let scene = setup.today(in: .current)
        let start = try runner.start(on: setup.site(for: scene))
        let run = runner.observation(of: start, in: scene)
        if let crash = run.crash { throw ProgramFailure(crash, excerpt: run.ending.ownWords) }
        guard run.stopReason == nil else {
            throw ProgramFailure("does not end by itself", excerpt: nil, kind: .silent)
        }
        guard run.values.hasResults else {
            throw ProgramFailure("gives no row of a site whose stories are years old", excerpt: nil, kind: .silent)
        }
        return RunOutput(
            of: OutputText.all(in: start, folder: setup.enclosure.folder, served: run.served), in: run)
    }

    private func path(of scraper: RunScraper) -> String {
        OutputSnapshots.path(ofRun: scraper.label, in: store.outputsFolder)
    }

    private func snapshot(of output: JSON, by scraper: RunScraper) throws -> OutputSnapshot {
        try OutputSnapshot(of: output, by: scraper.label, source: .run, on: [], at: path(of: scraper))
    }
}
