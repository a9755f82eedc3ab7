import Foundation
import HNCBytes
import HNCContracts
import HNCSupport

/// Starts the config's test commands, and keeps what their scrapers have answered.
///
/// Entries with one command share its start. Commands run one after the other, since SwiftPM locks its build folder.
package final class SwiftTests: TestedScrapers {
    /// All that a scraper is told of a page.
    private struct Question: Hashable {
        let bytes: [UInt8]
        let route: String
        let status: Int

        init(_ page: ProgramInput) {
            bytes = page.bytes
            route = page.route
            status = page.status
        }
    }

    /// What is known of one entry.
    private struct Record {
        var declaration: JSON?
        var answers: [Question: Result<JSON, ProgramFailure>] = [:]
        /// Why the last start has left pages unanswered.
        var obstacle: UnreachedTest?
    }

    private struct TestProgram: BatchProgram {
        let entry: TestEntry
        let tests: SwiftTests

        /// It is judged as the closure that it stands for.
        var commandLine: String? { nil }

        func answer(_ pages: [ProgramInput]) throws {
            try tests.turn.withLock { try tests.start([entry]) { _ in pages } }
            if let obstacle = tests.record(of: entry).obstacle { throw obstacle }
        }

        func output(for page: ProgramInput) throws -> JSON {
            let record = tests.record(of: entry)
            if let known = record.answers[Question(page)] { return try known.get() }
            if let obstacle = record.obstacle { throw obstacle }
            try answer([page])
            return try output(for: page)
        }
    }

    package typealias PageChoice = (Scraper) throws -> [ProgramInput]

    private let entries: [TestEntry]
    private let folder: String
    private let store: FixtureStore
    private let progress: @Sendable (String) -> Void
    private let records = Locked<[String: Record]>([:])
    /// The words of those that have been shown to need a page.
    private let parsersCrashes = Locked<Set<String>>([])
    private let turn = NSLock()

    /// Nil without entries. The commands start in `folder`.
    package init?(
        _ entries: [TestEntry], in folder: String, store: FixtureStore, progress: @escaping @Sendable (String) -> Void
    ) {
        guard !entries.isEmpty else { return nil }
        self.entries = entries
        self.folder = folder
        self.store = store
        self.progress = progress
    }

    package func scrapers(reading pages: [SourcePage]) throws -> [Scraper] {
        try scrapers { try pages.flatMap($0.inputs(for:)) }
    }

    /// The fixtures go along, since they tell whether a failure is older than the page.
    package func scrapers(rereading pages: [SourcePage]) throws -> [Scraper] {
        let fixtures = ((try? store.fixtures()) ?? []).map(\.page)
        return try scrapers(starting: entries) { try (pages + fixtures).flatMap($0.inputs(for:)) }
    }

    /// For more pages than can be held in memory whole.
    package func scrapers(asked choosePages: PageChoice) throws -> [Scraper] {
        let lacking = try entries.filter { entry in
            let record = record(of: entry)
            guard record.obstacle == nil else { return false }
            guard record.declaration != nil else { return true }
            return try choosePages(scraper(for: entry)).contains { record.answers[Question($0)] == nil }
        }
        return try scrapers(starting: lacking, asked: choosePages)
    }

    private func scrapers(starting chosen: [TestEntry], asked choosePages: PageChoice) throws -> [Scraper] {
        let commands = Dictionary(grouping: chosen, by: \.words)
        for entry in chosen {
            guard let sharing = commands[entry.words], sharing[0].name == entry.name else { continue }
            try turn.withLock { try start(sharing, asking: choosePages) }
        }
        return try entries.map { try scraper(for: $0) }
    }

    private func record(of entry: TestEntry) -> Record { records.withLock { $0[entry.name] } ?? Record() }

    /// One that was never declared reads every page, and so is inconclusive on each.
    private func scraper(for entry: TestEntry, declaredAs declaration: JSON? = nil) throws -> Scraper {
        var scraper = try Scraper(
            declared: declaration ?? record(of: entry).declaration ?? ["name": .string(entry.name)],
            program: TestProgram(entry: entry, tests: self))
        scraper.hasTestEntry = true
        return scraper
    }

    /// A trap ends the test's process, so the pages after it take another start.
    private func start(_ sharing: [TestEntry], asking choosePages: PageChoice) throws {
        let first = try startOnce(sharing, asking: choosePages)
        for entry in sharing {
            var rest = take(first, for: entry)
            // Another scraper's trap may have come before this one's turn.
            if first.wasCutShort, !first.isCrashOfOtherTest, first.calls[entry.name] == nil {
                rest = take(try startOnce([entry], asking: choosePages), for: entry)
            }
            while !rest.isEmpty { rest = take(try startOnce([entry]) { [rest] _ in rest }, for: entry) }
        }
    }

    /// All tests share a process, so a crash is a parser's only if it needs a page.
    private func startOnce(_ sharing: [TestEntry], asking choosePages: PageChoice) throws -> TestStart {
        var start = try launch(sharing, asking: choosePages)
        guard start.wasCutShort, let words = start.crashWords, !parsersCrashes.withLock({ $0.contains(words) }) else {
            return start
        }
        start.isCrashOfOtherTest = try launch(sharing) { _ in [] }.crashWords == words
        if !start.isCrashOfOtherTest { parsersCrashes.withLock { $0.insert(words) } }
        return start
    }

    private func launch(_ sharing: [TestEntry], asking choosePages: PageChoice) throws -> TestStart {
        progress("starting \(sharing[0].commandLine)")
        return try TestStart(of: sharing, in: folder) { entry, declaration in
            var seen: Set<Question> = []
            return try choosePages(scraper(for: entry, declaredAs: declaration)).filter {
                seen.insert(Question($0)).inserted
            }
        }
    }

    /// Keeps what a start has brought for an entry. Returns the pages that are worth another start.
    private func take(_ start: TestStart, for entry: TestEntry) -> [ProgramInput] {
        var record = record(of: entry)
        defer { records.withLock { $0[entry.name] = record } }
        record.obstacle = start.obstacle(for: entry)
        guard record.obstacle == nil, let call = start.calls[entry.name] else {
            // An earlier answer must not pass for this start's.
            record.answers = [:]
            return []
        }
        record.declaration = call.declaration
        var answers = call.answers
        // Of two scrapers that were both at work, either may have ended the process.
        if call.isUnfinished, start.calls.values.count(where: \.isUnfinished) == 1 {
            answers.append(.failure(start.failureOnPage))
        }
        for (number, page) in call.pages.enumerated() {
            record.answers[Question(page)] = number < answers.count ? answers[number] : nil
        }
        let rest = Array(call.pages.dropFirst(answers.count))
        let hasHung = !start.hasEndedItself && answers.count > call.answers.count
        guard hasHung, !rest.isEmpty else { return rest }
        // Each further page might cost the whole timeout.
        record.obstacle = UnreachedTest(
            of: entry.name, "was stopped on an earlier page", commandLine: entry.commandLine)
        return []
    }
}
