import Findings
import HNMarkup

@testable import HNCScan

/// A scan of files that are written for it.
struct Scanned {
    private static let today = SourceScan(now: ObservedPages())

    let sandbox: Sandbox
    let result: ScanResult

    init(_ files: [String: String], on day: String? = nil) throws {
        sandbox = try Sandbox(files)
        let scan = day.flatMap(Markup.init(day:)).map { SourceScan(now: ObservedPages(since: $0)) }
        result = try (scan ?? Self.today).run(on: [sandbox.path])
    }

    /// One file, named by its extension.
    init(_ language: String, _ source: String, on day: String? = nil) throws {
        try self.init(["source.\(language)": source], on: day)
    }

    var findings: [Finding] { result.isEmpty ? [] : result.report().findings }

    var errors: [Finding] { findings.filter(\.isError) }

    var severities: [Finding.Severity] { findings.map(\.severity) }

    /// The only file with the suggestions too, and the lines that have changed.
    var suggested: (text: String, lines: [Int]) {
        let repaired = result.deadLiterals.filter(\.hasRepair)
        let bytes = result.patches(for: repaired).flatMap(\.new)
        return (String(decoding: bytes, as: UTF8.self), repaired.compactMap(\.finding.line))
    }

    /// The only file, after `--fix`.
    func fixed() throws -> String? {
        for patch in result.patches { try patch.apply() }
        return try sandbox.contents().values.first
    }
}
