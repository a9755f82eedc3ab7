import Foundation
import HNCBytes
import HNCContracts
import HNCProcesses
import HNCSupport
import HNParser

/// A scraper's command. It gets the page on standard input, and as `{file}` or `{url}` if a word names one.
package struct CommandProgram: Program {
    /// What one start has printed.
    package struct Printed {
        package let bytes: [UInt8]
        fileprivate let errorOutput: [UInt8]
        /// Where it was served the page, if it was.
        private let origin: String?

        fileprivate init(_ outcome: Subprocess.Outcome, origin: String?) throws(Subprocess.Failure) {
            bytes = try outcome.successfulOutput()
            errorOutput = outcome.errorOutput
            self.origin = origin
        }

        package func json() throws -> JSON {
            let output = try JSON.printed(bytes)
            // Code that resolves links does so against the address that it was given.
            return origin.map { output.replacing($0, with: Link.origin) } ?? output
        }
    }

    /// The pages on which a command is measured are up to this many times the size of a long thread.
    private static let meteredTimeFactor = 10.0
    private static let urlVariable = "HNCONTRACT_PAGE_URL"
    private static let statusVariable = "HNCONTRACT_PAGE_STATUS"
    private static let pageName = "page.html"
    private static let hackerNewsHosts: Set = [Link.host, Link.apiHost]
    private static let risk = "which starts the command many times in its real folder and with the real network"

    package private(set) var words: [String]
    /// If true, asking for Hacker News throws `FetchesForItself`.
    var mustNotFetch = false
    private let folder: String
    private var timeout: Double
    /// Nil if the user has asked for none.
    private let enclosure: Lazy<Result<OfflineEnclosure, NoEnclosure>>?
    /// How the user can ask for none.
    private let wayOut: String

    init(_ words: [String], folder: String, timeout: Double, isEnclosed: Bool, wayOut: String) {
        self.words = words
        self.folder = folder
        self.timeout = timeout
        self.wayOut = wayOut
        DotEnv.learn(for: words, in: folder)
        enclosure = isEnclosed ? Lazy { Result { () throws(NoEnclosure) in try OfflineEnclosure(in: folder) } } : nil
    }

    /// Nil if the settings have no command.
    package init?(_ settings: Settings, folder: String) throws {
        let timeout = try settings.number("timeout", in: 0.1...600) ?? 10
        let isEnclosed = try settings.bool("enclosed") ?? true
        guard let words = try settings.command("command", in: folder) else { return nil }
        let wayOut = "give the scraper \(try settings.required("name", settings.string)) \"enclosed\": false"
        self.init(words, folder: folder, timeout: timeout, isEnclosed: isEnclosed, wayOut: wayOut)
    }

    package var commandLine: String? { words.map(\.shellQuoted).joined(separator: " ") }

    package func output(for page: ProgramInput) throws -> JSON { try printed(for: page).json() }

    /// Runs it, and tells what that has cost.
    package func metered(on page: ProgramInput, by executable: String) throws -> (printed: Printed, usage: Usage) {
        var metered = self
        // The enclosure hides some folders, such as `/run`, and we may be in one.
        let isOwn = enclosure != nil && executable == Bundle.main.executablePath
        metered.words = Usage.command(metering: words, by: isOwn ? "/proc/self/exe" : executable)
        metered.timeout *= Self.meteredTimeFactor
        let printed = try metered.printed(for: page)
        guard let usage = Usage(reportedIn: printed.errorOutput) else {
            throw ProgramFailure("ended without its cost being told", excerpt: nil)
        }
        return (printed, usage)
    }

    private func names(_ placeholder: String) -> Bool { words.contains { $0.contains(placeholder) } }

    private func printed(for page: ProgramInput) throws -> Printed {
        do {
            guard let enclosure = try enclosure?.value.get() else { return try printedUnenclosed(for: page) }
            return try printed(for: page, in: enclosure)
        } catch let failure as Subprocess.Failure {
            throw try ProgramFailure(failure)
        } catch let refusal as NoEnclosure {
            throw refusal.offering("\(wayOut), \(Self.risk)")
        }
    }

    private func printed(for page: ProgramInput, in enclosure: OfflineEnclosure) throws -> Printed {
        let origin = names("{url}") ? OfflineEnclosure.origin : nil
        let filled = words(for: page, file: OfflineEnclosure.path(ofHanded: Self.pageName), origin: origin)
        var job = Enclosure.Job(filled, input: page.bytes, timeout: timeout)
        job.variables = Self.variables(for: page)
        let forbidden = mustNotFetch ? Self.hackerNewsHosts : []
        let result = try enclosure.run(
            job, handing: names("{file}") ? [Self.pageName: page.bytes] : [:], stoppingAt: forbidden,
            answering: Self.answering(with: page))
        guard result.hosts.isDisjoint(with: forbidden) else { throw FetchesForItself() }
        do {
            return try Printed(result.outcome, origin: origin)
        } catch {
            throw try ProgramFailure(error, hindrance: result.hindrance)
        }
    }

    private func printedUnenclosed(for page: ProgramInput) throws -> Printed {
        let answer = Self.answering(with: page)
        var server: LoopbackServer?
        if names("{url}") {
            server = try LoopbackServer { request, connection in connection.respond(to: request, with: answer(request))
            }
        }
        defer { server?.stop() }
        func run(file: String) throws -> Printed {
            var process = Subprocess(
                words(for: page, file: file, origin: server?.url), folder: folder, timeout: timeout)
            for (name, value) in Self.variables(for: page) { process.variables[name] = value }
            for (name, value) in Proxy.loopbackExemption where server != nil { process.variables[name] = value }
            return try Printed(process.watch(input: page.bytes), origin: server?.url)
        }
        guard names("{file}") else { return try run(file: "") }
        return try Scratch.withFolder { scratch in
            let file = Paths.join(scratch, Self.pageName)
            try Files.write(page.bytes, to: file)
            return try run(file: file)
        }
    }

    private func words(for page: ProgramInput, file: String, origin: String?) -> [String] {
        let url = "\(origin ?? "")/\(page.route)"
        return words.map { $0.replacing(literal: "{file}", with: file).replacing(literal: "{url}", with: url) }
    }

    private static func variables(for page: ProgramInput) -> [String: String] {
        [urlVariable: page.url, statusVariable: String(page.status)]
    }

    /// The first address that is asked for has the page. So a scraper may add a query, and cannot page for ever.
    private static func answering(with page: ProgramInput) -> @Sendable (Request) -> Response {
        let address = Locked<String?>(nil)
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
    /// - Parameters:
    ///   - failure: How it ended.
    ///   - hindrance: What the enclosure kept it from.
    /// - Throws: If the program was interrupted, which is no failure of its own.
    fileprivate init(_ failure: Subprocess.Failure, hindrance: String? = nil) throws(CancellationError) {
        let kind: Kind =
            switch failure.kind {
            case .couldNotStart: .couldNotStart
            case .crashed: .failed
            case .stopped: .stopped
            case .interrupted: throw CancellationError()
            }
        self.init(
            failure.description + (hindrance.map { ": \($0)" } ?? ""), excerpt: ErrorOutput(failure.errorOutput).cause,
            kind: kind)
    }
}

extension JSON {
    fileprivate func replacing(_ old: String, with new: String) -> JSON {
        switch self {
        case .string(let text): return .string(text.replacing(literal: old, with: new))
        case .array(let values): return .array(values.map { $0.replacing(old, with: new) })
        case .object(var members):
            members.values = members.values.map { $0.replacing(old, with: new) }
            return .object(members)
        case .null, .bool, .number: return self
        }
    }
}

extension Scraper {
    package var command: CommandProgram? { program as? CommandProgram }
}
