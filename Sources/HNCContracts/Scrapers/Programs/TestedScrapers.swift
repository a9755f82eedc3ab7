import Findings
import HNCSupport

/// The scrapers that the user's Swift tests declare. What each reads is known only once its test has been started.
package protocol TestedScrapers: Sendable {
    /// With their answers for these pages at hand. A test is started only if one is lacking.
    func scrapers(reading pages: [SourcePage]) throws -> [Scraper]

    /// The same from a new start, which shows whether a failure comes again.
    func scrapers(rereading pages: [SourcePage]) throws -> [Scraper]
}

/// That a test has handed back nothing, which says nothing for or against its parser.
package struct UnreachedTest: Error, CustomStringConvertible {
    private let scraper: String
    /// The rest of a sentence that begins with "its test".
    private let reason: String
    private let commandLine: String
    /// What the test command has said of it.
    private let words: String?

    package init(of scraper: String, _ reason: String, commandLine: String, words: String? = nil) {
        self.scraper = scraper
        self.reason = reason
        self.commandLine = commandLine
        self.words = words.flatMap { $0.isEmpty ? nil : Secrets.masking(quote: $0).clipped(to: 600) }
    }

    package var description: String { message + (words.map { " (\($0))" } ?? "") }

    private var message: String { "\(scraper) was not run: its test \(reason)" }

    func check(named name: String) -> Check {
        var finding = Finding(.scraperUnreached, .warning, message, cause: scraper)
        finding.add("command", commandLine)
        finding.add("output", words)
        return Check(name, [finding], isInconclusive: true).about(.scraper(scraper))
    }
}
