import Foundation
import HNCFiles
import HNCProcesses
import HNCScrapers
import HNCServer
import HNCText
import HNParser
import Synchronization

/// A scraper's command. It gets the page on standard input, and as `{file}` or `{url}` if a word names one.
package struct CommandProgram: Program {
    private static let urlVariable = "HNCONTRACT_PAGE_URL"

    let words: [String]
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
        let server = try names("{url}") ? Self.serve(page) : nil
        defer { server?.stop() }
        let output = try Self.json(in: run(on: page, server: server))
        // Code that resolves links does so against the address that it was given.
        return server.map { server in output.replacing(server.url, with: Link.origin) } ?? output
    }

    /// Runs it and drops its output, for timing.
    package func run(on page: ProgramInput) throws {
        let server = try names("{url}") ? Self.serve(page) : nil
        defer { server?.stop() }
        _ = try run(on: page, server: server)
    }

    private func names(_ placeholder: String) -> Bool { words.contains { word in word.contains(placeholder) } }

    private func run(on page: ProgramInput, server: LoopbackServer?) throws -> [UInt8] {
        guard names("{file}") else { return try run(on: page, file: "", server: server) }
        return try Files.withScratchFolder { scratch in
            try Files.write(page.bytes, to: scratch + "/page.html")
            return try run(on: page, file: scratch + "/page.html", server: server)
        }
    }

    private func run(on page: ProgramInput, file: String, server: LoopbackServer?) throws -> [UInt8] {
        let url = server.map { server in "\(server.url)/\(page.route)" } ?? ""
        let filled = words.map { word in
            word.replacing(literal: "{file}", with: file).replacing(literal: "{url}", with: url)
        }
        var process = Subprocess(filled, folder: folder, timeout: timeout)
        process.variables[Self.urlVariable] = page.url
        if server != nil { process.variables.merge(Proxy.loopbackExemption.mapValues(Optional.some)) { _, new in new } }
        do {
            return try process.run(input: page.bytes)
        } catch {
            if error.isInterruption { throw CancellationError() }
            throw ProgramFailure(error.description, excerpt: ErrorOutput(error.errorOutput).cause)
        }
    }

    /// The first address that is asked for has the page. So a scraper may add a query, and cannot page for ever.
    private static func serve(_ page: ProgramInput) throws -> LoopbackServer {
        let address = Mutex<String?>(nil)
        return try LoopbackServer { request, connection in
            let isAside = request.path.contains(".")
            let hasPage =
                !isAside
                && address.withLock { address in
                    address = address ?? request.target
                    return address == request.target
                }
            guard hasPage else { return connection.respond(404) }
            connection.respond(200, headers: ["Content-Type": "text/html; charset=utf-8"], body: page.bytes)
        }
    }

    /// One value, or one on each line.
    private static func json(in output: [UInt8]) throws -> JSON {
        let start = String(decoding: output.prefix(100), as: UTF8.self)
        guard output.contains(where: { byte in byte > 32 }) else {
            var failure = ProgramFailure("printed nothing, where JSON was expected", excerpt: nil)
            failure.isSilence = true
            throw failure
        }
        do {
            return try JSON(parsing: output, strict: true)
        } catch {
            guard let rows = try jsonLines(in: output) else {
                throw ProgramFailure("printed output that is \(error)", excerpt: start)
            }
            return .array(rows)
        }
    }

    /// Nil unless the first line is an object.
    private static func jsonLines(in output: [UInt8]) throws -> [JSON]? {
        var reader = JSONReader(isStrict: true)
        var rows: [JSON] = []
        var rest = output[...]
        while let start = rest.firstIndex(where: { byte in byte > 32 }) {
            let line = rest[start...].prefix { byte in byte != UInt8(ascii: "\n") }
            rest = rest[line.endIndex...]
            do {
                rows.append(try reader.value(in: line))
            } catch {
                guard !rows.isEmpty else { return nil }
                let excerpt = String(decoding: line.prefix(100), as: UTF8.self)
                throw ProgramFailure("printed a line that is \(error)", excerpt: excerpt)
            }
            guard rows[0].members != nil else { return nil }
        }
        return rows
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
