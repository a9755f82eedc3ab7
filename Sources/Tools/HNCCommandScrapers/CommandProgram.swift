import Foundation
import HNCEnclosure
import HNCFiles
import HNCProcesses
import HNCScrapers
import HNCSelectorScrapers
import HNCServer
import HNCText
import HNParser
import Synchronization

/// A scraper's command. It gets the page on standard input, and as `{file}` or `{url}` if a word names one.
package struct CommandProgram: Program {
    private static let urlVariable = "HNCONTRACT_PAGE_URL"

    private static let statusVariable = "HNCONTRACT_PAGE_STATUS"

    package let words: [String]
    /// With none, it runs in the real folder.
    var enclosure: Enclosure?
    private let folder: String
    private let timeout: Double

    init(_ words: [String], folder: String, timeout: Double) {
        self.words = words
        self.folder = folder
        self.timeout = timeout
    }

    /// Nil if the settings have no command.
    init?(_ settings: Settings, folder: String) throws {
        let timeout = try settings.number("timeout", in: 0.1...600) ?? 10
        guard let words = try settings.command("command", in: folder) else { return nil }
        self.init(words, folder: folder, timeout: timeout)
    }

    package var commandLine: String? { words.map(\.shellQuoted).joined(separator: " ") }

    package func output(for page: ProgramInput) throws -> JSON {
        let (bytes, origin) = try printed(for: page)
        let output = try JSON.printed(bytes)
        // Code that resolves links does so against the address that it was given.
        return origin.map { origin in output.replacing(origin, with: Link.origin) } ?? output
    }

    /// Runs it and drops its output, for timing.
    package func run(on page: ProgramInput) throws { _ = try printed(for: page) }

    private func names(_ placeholder: String) -> Bool { words.contains { word in word.contains(placeholder) } }

    /// With where it was served the page, if it was.
    private func printed(for page: ProgramInput) throws -> (bytes: [UInt8], origin: String?) {
        let answer = Self.answering(with: page)
        var server: LoopbackServer?
        if names("{url}"), enclosure == nil {
            server = try LoopbackServer { request, connection in connection.respond(to: request, with: answer(request))
            }
        }
        defer { server?.stop() }
        let origin = names("{url}") ? server?.url ?? "http://\(Enclosure.address)" : nil
        func run(file: String) throws -> [UInt8] {
            let filled = words.map { word in
                word.replacing(literal: "{file}", with: file).replacing(
                    literal: "{url}", with: "\(origin ?? "")/\(page.route)")
            }
            do {
                return try outcome(of: filled, on: page, answering: answer).successfulOutput()
            } catch let failure as Subprocess.Failure {
                throw try ProgramFailure(failure)
            }
        }
        guard names("{file}") else { return (try run(file: ""), origin) }
        return try Scratch.withFolder { scratch in
            try Files.write(page.bytes, to: scratch + "/page.html")
            return (try run(file: scratch + "/page.html"), origin)
        }
    }

    private func outcome(
        of words: [String], on page: ProgramInput, answering answer: @escaping @Sendable (Request) -> Response
    )
        throws -> Subprocess.Outcome
    {
        guard let enclosure else {
            var process = Subprocess(words, folder: folder, timeout: timeout)
            process.variables[Self.urlVariable] = page.url
            process.variables[Self.statusVariable] = String(page.status)
            if names("{url}") {
                process.variables.merge(Proxy.loopbackExemption.mapValues(Optional.some)) { _, new in new }
            }
            return try process.watch(input: page.bytes)
        }
        var job = Enclosure.Job(words, input: page.bytes, timeout: timeout)
        job.variables = [Self.urlVariable: page.url, Self.statusVariable: String(page.status)]
        let hasAsked = Atomic(false)
        let result = try enclosure.run(job) { request in
            guard request.host != Enclosure.address else { return answer(request) }
            hasAsked.store(true, ordering: .relaxed)
            return Response(503, text: "")
        } watcher: { _ in
            hasAsked.load(ordering: .relaxed) ? "asked for Hacker News" : nil
        }
        if hasAsked.load(ordering: .relaxed) { throw FetchesForItself() }
        return result.outcome
    }

    /// The first address that is asked for has the page. So a scraper may add a query, and cannot page for ever.
    private static func answering(with page: ProgramInput) -> @Sendable (Request) -> Response {
        let address = Mutex<String?>(nil)
        return { request in
            let isAside = request.path.contains(".")
            let hasPage =
                !isAside
                && address.withLock { address in
                    address = address ?? request.target
                    return address == request.target
                }
            return hasPage ? Response(page.status, page.bytes) : Response(404, [])
        }
    }

}

/// That a command in an enclosure has asked for Hacker News itself.
struct FetchesForItself: Error {}

extension ProgramFailure {
    /// - Throws: If the program was interrupted, which is no failure of its own.
    fileprivate init(_ failure: Subprocess.Failure) throws(CancellationError) {
        let kind: Kind =
            switch failure.kind {
            case .couldNotStart: .couldNotStart
            case .crashed: .failed
            case .stopped: .stopped
            case .interrupted: throw CancellationError()
            }
        self.init(failure.description, excerpt: ErrorOutput(failure.errorOutput).cause, kind: kind)
    }
}

extension JSON {
    fileprivate func replacing(_ old: String, with new: String) -> JSON {
        switch self {
        case .string(let text): return .string(text.replacing(literal: old, with: new))
        case .array(let values): return .array(values.map { value in value.replacing(old, with: new) })
        case .object(var members):
            members.values = members.values.map { value in value.replacing(old, with: new) }
            return .object(members)
        case .null, .bool, .number: return self
        }
    }
}

extension Scraper {
    /// Reads one entry of `scrapers`. A command runs in `folder`.
    package init(_ settings: Settings, folder: String) throws {
        try self.init(settings, program: CommandProgram(settings, folder: folder))
    }

    package var command: CommandProgram? { program as? CommandProgram }
}
