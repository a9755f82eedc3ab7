import Contracts
import Findings
import HNParser
import Recordings
import Support

/// Runs the checks that `hncontract check` runs. It never writes a file.
///
/// A broken contract is a `Report` whose verdict is not `.passed`. A thrown error means wrong config or input.
public struct Checker: Sendable {
    package let config: Config

    /// - Parameter configFile: With none, `hncontract.json` in the current folder is read if it exists.
    /// - Throws: If the config is missing or not valid.
    public init(configFile: String? = nil) throws { config = try Config(path: configFile) }

    package init(_ config: Config) { self.config = config }

    /// Checks every fixture. An empty `only` means every kind of check.
    public func checkFixtures(only: Set<CheckKind> = []) throws -> Report {
        let store = config.store
        let entries = try store.entries()
        guard !entries.isEmpty else { throw store.noFixtures }
        let kinds = only.isEmpty ? Set(CheckKind.allCases) : only
        let inspector = try inspector(only: only, baseline: [])
        let results = try Parallel.map(entries) { name, path -> (checks: [Check], fixture: Fixture?) in
            do {
                let fixture = try store.fixture(named: name, at: path)
                return (try self.checks(of: fixture, kinds: kinds, by: inspector), fixture)
            } catch ParseError.unknownPage {
                return ([Inspector.unknownPage(named: name, file: path)], nil)
            }
        }
        var checks = results.flatMap(\.checks)
        if kinds.contains(.drift) {
            var mismatch = try Self.profile(of: results.compactMap(\.fixture), in: store).expectation.mismatch()
            // Whatever in the difference matters is a drift finding of its own.
            if mismatch?.diff != nil {
                mismatch = Finding(
                    "profile.stale", .warning, file: store.profilePath, "the profile is out of date",
                    details: mismatch?.details ?? [])
            }
            checks.append(Check("profile", [mismatch].compactMap(\.self)))
        }
        if !kinds.isDisjoint(with: [.goldens, .snapshots]) {
            let advice = [Finding.Detail("next", "hncontract snapshots prune")]
            checks.append(
                Check(
                    "orphans",
                    try store.orphans().map {
                        Finding(
                            "fixture.orphan", .warning, file: $0, "orphan: no fixture goes with this file",
                            details: advice)
                    }))
        }
        return try Self.report(checks, on: counted(entries.count, "fixture"))
    }

    /// Checks saved pages, or folders of them, with the invariants, drift and the scraper contracts.
    /// - Parameters:
    ///   - paths: The pages.
    ///   - baseline: Pages to learn the markup profile from, in place of the stored or built-in one.
    ///   - only: With none, every kind of check that applies.
    /// - Returns: The report.
    /// - Throws: If a page cannot be read, or nothing applies.
    public func check(paths: [String], baseline: [String] = [], only: Set<CheckKind> = []) throws -> Report {
        let inspector = try pageInspector(only: only, baseline: baseline)
        let files = try Self.pages(at: paths)
        let checks = try Parallel.map(files) {
            try inspector.checks(of: Files.read($0, of: "page"), named: Files.stem(of: $0), file: $0)
        }
        return try Self.report(checks.flatMap(\.self), on: counted(files.count, "page"))
    }

    /// Checks a page that the caller already holds.
    public func check(html: [UInt8], named name: String = "page", only: Set<CheckKind> = []) throws -> Report {
        try Self.report(pageInspector(only: only, baseline: []).checks(of: html, named: name, file: name), on: "1 page")
    }

    /// What `snapshots update` would store, and the hooks on which the fixtures disagree.
    package func expectations() throws -> (files: [Expectation], disputed: [String]) {
        let store = config.store
        let fixtures = try store.requiredFixtures()
        let profile = try Self.profile(of: fixtures, in: store)
        let files = try fixtures.flatMap { fixture in
            [
                try Expectation.golden(of: fixture.reading.page, named: fixture.name, in: store),
                .snapshot(of: fixture.reading.page, named: fixture.name, in: store),
            ]
        }
        return (files + [profile.expectation], profile.disputed)
    }

    package func rehearse(paths: [String]) throws -> Report {
        let pages =
            try paths.isEmpty
            ? config.store.requiredFixtures().map { ($0.path, try Subject(bytes: $0.bytes, reading: $0.reading)) }
            : Self.pages(at: paths).map { ($0, try Self.subject(at: $0)) }
        guard pages.contains(where: { ![.error, .login, .other].contains($0.1.kind) }) else {
            throw InputError("there is no page with rows to rehearse on")
        }
        return try Rehearsal(scrapers: config.scrapers, pages: pages).report()
    }

    package static func pages(at paths: [String]) throws -> [String] {
        try paths.flatMap { path in
            let files = try FolderWalk.pages(at: path)
            guard !files.isEmpty else { throw InputError(file: path, "the folder holds no .html files") }
            return files
        }
    }

    func pageInspector(only: Set<CheckKind>, baseline: [String]) throws -> Inspector {
        guard only.isDisjoint(with: [.goldens, .snapshots]) else {
            throw InputError("only fixtures have goldens and snapshots; run `check` without paths")
        }
        return try inspector(only: only, baseline: baseline)
    }

    private func inspector(only: Set<CheckKind>, baseline: [String]) throws -> Inspector {
        guard only != [.scrapers] || !config.scrapers.isEmpty else {
            throw InputError("the config declares no scrapers")
        }
        var profile = try MarkupProfile.builtIn()
        if !baseline.isEmpty {
            let observations = try Parallel.map(Self.pages(at: baseline)) {
                Observation(try Self.subject(at: $0).reading)
            }
            profile = MarkupProfile(learning: observations)
            guard observations.contains(where: \.isComparable) else {
                throw InputError(file: baseline[0], "the baseline has no list, item or user page to learn from")
            }
        } else if only.isEmpty || only.contains(.drift), Files.exists(config.store.profilePath) {
            profile = try MarkupProfile(file: config.store.profilePath).filled(from: profile)
        }
        return Inspector(kinds: only.isEmpty ? Set(CheckKind.allCases) : only, profile: profile, config: config)
    }

    private func checks(of fixture: Fixture, kinds: Set<CheckKind>, by inspector: Inspector) throws -> [Check] {
        let (name, page) = (fixture.name, fixture.reading.page)
        var stored: [Expectation] = []
        if kinds.contains(.goldens) { stored.append(try .golden(of: page, named: name, in: config.store)) }
        if kinds.contains(.snapshots) { stored.append(.snapshot(of: page, named: name, in: config.store)) }
        let checks = try stored.map { Check("\($0.kind) \(name)", [try $0.mismatch()].compactMap(\.self)) }
        // One of HN's error pages may be kept on purpose. A cut page never is.
        guard page.error == nil || page.error == .truncated || page.error == .empty else { return checks }
        var inspected = try inspector.checks(of: fixture.reading, bytes: fixture.bytes, named: name, file: fixture.path)
        // Whoever accepted the fixture has seen its oddities, such as a story listed twice.
        for index in inspected.indices { inspected[index].findings.removeAll { $0.rule == "rows.duplicate" } }
        return checks + inspected
    }

    private static func subject(at path: String) throws -> Subject {
        let bytes = try Files.read(path, of: "page")
        do {
            return try Subject(bytes: bytes, reading: Reading(bytes))
        } catch let error as ParseError {
            throw InputError(file: path, error)
        }
    }

    private static func profile(of fixtures: [Fixture], in store: FixtureStore) throws -> (
        expectation: Expectation, disputed: [String]
    ) {
        let observations = fixtures.map { Observation($0.reading) }
        var profile = MarkupProfile(learning: observations)
        let disputed = profile.relax(toFit: observations)
        return (Expectation(.profile, path: store.profilePath, content: try JSON.text(profile)), disputed)
    }

    private static func report(_ checks: [Check], on what: String) throws -> Report {
        guard !checks.isEmpty else { throw InputError("nothing to check: no chosen check applies to \(what)") }
        return Report(checks, summary: "Checked \(what).")
    }
}
