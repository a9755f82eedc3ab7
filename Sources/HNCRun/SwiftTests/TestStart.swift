import Foundation
import HNCContracts
import HNCProcesses
import HNCSupport

/// One start of a test command, in the project's real folder. It may declare several scrapers.
struct TestStart {
    /// What went on with one scraper.
    struct Call {
        let exchange: TestExchange
        let declaration: JSON
        let pages: [ProgramInput]
        /// For the first of the `pages`.
        fileprivate(set) var answers: [Result<JSON, ProgramFailure>] = []

        /// True while it is reading a page, or if the command ended there.
        var isUnfinished: Bool { answers.count < pages.count }
    }

    /// Gives the pages for a scraper of this declaration, and throws an `InputError` if that is wrong.
    typealias PageChoice = (TestEntry, _ declaration: JSON) throws -> [ProgramInput]

    /// By the scraper's name.
    private(set) var calls: [String: Call] = [:]
    private let entries: [TestEntry]
    /// Why a declaration was of no use, by the scraper's name. Under the empty name it holds for all.
    private var refusals: [String: String] = [:]
    /// The declared scrapers that are none of the `entries`.
    private var otherNames: Set<String> = []
    private var knownFolders: Set<String> = []
    private var lastProgress = Platform.steadySeconds
    private var outcome: Subprocess.Outcome?
    /// It may be megabytes, and is read only after a failure.
    private var output: Lazy<TestOutput>?
    private var startFailure: String?

    /// - Parameters:
    ///   - entries: They have one command.
    ///   - folder: Where it starts.
    ///   - choosePages: Is called for each of them that the test declares.
    /// - Throws: If we are interrupted, or cannot write the pages.
    init(of entries: [TestEntry], in folder: String, handing choosePages: PageChoice) throws {
        self.entries = entries
        startFailure = Self.reasonNotToStart
        guard startFailure == nil else { return }
        try Scratch.withFolder { try run(in: folder, exchangingThrough: $0, handing: choosePages) }
    }

    private static var reasonNotToStart: String? {
        if TestVariable.exchange.value != nil { return "would start itself again, since it has started hncontract" }
        guard ProcessInfo.processInfo.environment["HNCONTRACT_PLUGIN"] != nil else { return nil }
        return "would wait for the lock that `swift package hncontract` holds; run the binary itself"
    }

    /// True if the command has ended by itself, and so may get further on another start.
    var hasEndedItself: Bool { outcome?.stopReason == nil }

    /// True if it has ended by itself while a scraper was reading a page.
    var wasCutShort: Bool { hasEndedItself && calls.values.contains(where: \.isUnfinished) }

    /// What it has said of its end. Nil if it exited with 0, or was stopped.
    var crashWords: String? { outcome?.crash == nil ? nil : output?.value.trap }

    /// Set if it crashes in the same way when it is handed no page.
    var isCrashOfOtherTest = false

    /// What to say of a page that a scraper was reading when the command ended.
    var failureOnPage: ProgramFailure {
        if let reason = outcome?.stopReason { return ProgramFailure(reason, excerpt: nil, kind: .stopped) }
        return ProgramFailure("crashed", excerpt: output?.value.trap)
    }

    /// Nil if the test has declared this scraper, and so was handed its pages.
    func obstacle(for entry: TestEntry) -> UnreachedTest? {
        if let refusal = refusals[entry.name] ?? refusals[""] {
            return UnreachedTest(of: entry.name, "cannot be used: \(refusal)", commandLine: entry.commandLine)
        }
        if isCrashOfOtherTest {
            let reason = "crashes even if it is handed no page; filter out the other tests that the command runs"
            return UnreachedTest(of: entry.name, reason, commandLine: entry.commandLine, words: crashWords)
        }
        guard calls[entry.name] == nil else { return nil }
        let words = otherNames.isEmpty || outcome?.crash != nil ? output?.value.cause : nil
        return UnreachedTest(of: entry.name, reasonForNoCall, commandLine: entry.commandLine, words: words)
    }

    private var timeout: Double { entries.map(\.timeout).max() ?? 0 }

    private var reasonForNoCall: String {
        if let startFailure { return startFailure }
        if let reason = outcome?.stopReason { return "\(reason), and had not yet called checkProject()" }
        if !otherNames.isEmpty {
            return "calls checkProject() only for \(listed(otherNames.sorted().map { "\"\($0.clipped(to: 60))\"" }))"
        }
        guard let crash = outcome?.crash, let output, !output.value.hasRunNoTest else {
            return "never called checkProject(); the command may filter it out, or keep variables from it"
        }
        return "did not build, or failed before it called checkProject(): the command \(crash)"
    }

    private mutating func run(in folder: String, exchangingThrough root: String, handing choosePages: PageChoice) throws
    {
        var process = Subprocess(entries[0].words, folder: folder, timeout: .infinity)
        process.variables = Self.variables(exchangingThrough: root)
        // SwiftPM gives its children process groups of their own, and ends them only if it is asked politely.
        process.grace = 3
        var failure: (any Error)?
        func stop(_: borrowing Subprocess.Outcome) -> Subprocess.Stop? {
            do {
                try attend(to: root, handing: choosePages)
            } catch {
                failure = error
                return .cutShort("was no longer needed")
            }
            guard Platform.steadySeconds - lastProgress > timeout else { return nil }
            return .cutShort("took longer than its \"timeout\" of \(timeout.plain) s")
        }
        do {
            outcome = try process.watch(input: [], stop: stop)
        } catch {
            guard error.kind != .interrupted else { throw CancellationError() }
            startFailure = error.description
        }
        if let failure { throw failure }
        output = outcome.map { ended in Lazy { TestOutput(ended) } }
        collectAnswers()
    }

    private static func variables(exchangingThrough root: String) -> [String: String?] {
        // Swift takes seconds to word a backtrace.
        var variables: [String: String?] = ["SWIFT_BACKTRACE": "enable=no"]
        // A check writes no snapshot, whichever other tests the command runs.
        let values: [TestVariable: String?] = [.exchange: root, .ci: TestVariable.ci.value, .update: nil]
        for (variable, value) in values {
            for name in variable.names { variables.updateValue(value, forKey: name) }
        }
        return variables
    }

    private mutating func attend(to root: String, handing choosePages: PageChoice) throws {
        for exchange in TestExchange.all(in: root) where knownFolders.insert(exchange.folder).inserted {
            try exchange.hand(pages(for: exchange, by: choosePages))
            lastProgress = Platform.steadySeconds
        }
        collectAnswers()
    }

    /// Every call gets a list, even an empty one, since it waits for it.
    private mutating func pages(for exchange: TestExchange, by choosePages: PageChoice) throws -> [ProgramInput] {
        var name = ""
        do {
            let declaration = try exchange.declaredScraper()
            name = declaration["name"]?.string ?? ""
            guard let entry = entries.first(where: { $0.name == name }) else {
                otherNames.insert(name)
                return []
            }
            guard calls[name] == nil else {
                throw InputError("it calls checkProject() twice under this name; give each parser a name of its own")
            }
            let pages = try choosePages(entry, declaration)
            calls[name] = Call(exchange: exchange, declaration: declaration, pages: pages)
            return pages
        } catch let refusal as InputError {
            refusals[name] = refusal.description
            return []
        }
    }

    private mutating func collectAnswers() {
        for name in calls.keys {
            while let call = calls[name], call.isUnfinished,
                let answer = call.exchange.answer(to: call.answers.count)
            {
                calls[name]?.answers.append(answer)
                lastProgress = Platform.steadySeconds
            }
        }
    }
}
