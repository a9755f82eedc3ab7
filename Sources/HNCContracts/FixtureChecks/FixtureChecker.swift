import Findings
import HNCSupport
import HNParser

/// Checks recorded pages: all that a `PageChecker` does, and their generated files as well.
package struct FixtureChecker: Sendable {
    private struct Result: Sendable {
        let checks: [Check]
        /// Nil for a page that is not HN's.
        let fixture: Fixture?
    }

    private let store: FixtureStore
    private let pipeline: PagePipeline
    private let outputs: [OutputSnapshots]
    /// The scrapers whose snapshots are no orphans, whether or not they are checked now.
    package var declaredNames: [String]
    /// True in a user's test of one closure, which is not about hncontract's own reading.
    private var isForOneClosure = false

    package init(
        store: FixtureStore, scrapers declared: [Scraper], only: Set<CheckKind>, codeChecks: [any CodeCheck] = []
    ) throws {
        try only.require(among: declared)
        self.store = store
        let hasSnapshots = only.isEmpty || only.contains(.snapshots)
        declaredNames = declared.map(\.name)
        let scrapers = declared.map { scraper in
            hasSnapshots && OutputSnapshots(of: scraper, in: store.outputsFolder)?.areStarted == true
                ? scraper.remembering : scraper
        }
        outputs =
            hasSnapshots ? scrapers.compactMap { OutputSnapshots(of: $0, in: store.outputsFolder) } : []
        pipeline = PagePipeline(try PageChecker(in: store, scrapers: scrapers, only: only), codeChecks: codeChecks)
    }

    /// Checks only this closure's contract and its snapshots.
    package init(store: FixtureStore, closure: Scraper) throws {
        try self.init(store: store, scrapers: [closure], only: [.scrapers, .snapshots])
        isForOneClosure = true
    }

    /// The checks of hncontract's own reading.
    private var kinds: Set<CheckKind> { isForOneClosure ? [] : pipeline.checker.kinds }

    private func updateCommand(for snapshots: OutputSnapshots) -> String {
        isForOneClosure ? "run this test with \(TestVariable.update.rawValue)=1" : snapshots.updateCommand
    }

    package func report(on entries: [FixtureStore.Entry]) throws -> Report {
        let results = try Parallel.map(entries) { try check($0) }
        var checks = results.flatMap(\.checks)
        if kinds.contains(.drift) { checks.append(try checkProfile(of: results.compactMap(\.fixture))) }
        if kinds.contains(.invariants), let check = try store.reading.check(on: results.compactMap(\.fixture)) {
            checks.append(check)
        }
        if kinds.contains(.goldens) || kinds.contains(.snapshots) { checks.append(try checkOrphans()) }
        var report = try pipeline.report(
            of: checks, on: counted(entries.count, "fixture"), demanding: .groups(ItemGroup.allCases))
        let invitations = outputs.filter { !$0.areStarted }.map { $0.invitation(advising: updateCommand(for: $0)) }
        report.notices.insert(contentsOf: invitations, at: 0)
        return report
    }

    private func check(_ entry: FixtureStore.Entry) throws -> Result {
        let page = try store.page(of: entry)
        let metadata = try store.metadata(of: entry)
        guard let fixture = try? Fixture(page, metadata) else {
            return Result(checks: try pipeline.checker.checks(of: page), fixture: nil)
        }
        if fixture.isCurrent { try pipeline.observe(page) }
        let checks = try checkGeneratedFiles(of: fixture) + checkPage(of: fixture) + checkOutputs(on: fixture)
        return Result(checks: checks, fixture: fixture)
    }

    private func checkGeneratedFiles(of fixture: Fixture) throws -> [Check] {
        func check(_ file: some GeneratedFile) throws -> Check {
            Check(
                "\(file.kind) \(fixture.name)", [try file.mismatch(advising: advice(on: file.path))].compactMap(\.self))
        }
        var checks: [Check] = []
        if kinds.contains(.goldens) { checks.append(try check(store.golden(of: fixture))) }
        if kinds.contains(.snapshots) { checks.append(try check(store.snapshot(of: fixture))) }
        return checks
    }

    private func advice(on path: String) -> String? {
        store.isOwn(path) ? "if the new reading is right: \(OwnCommand.line("snapshots update"))" : nil
    }

    private func checkOutputs(on fixture: Fixture) throws -> [Check] {
        guard fixture.takesOutputSnapshots else { return [] }
        return try outputs.filter(\.areStarted).compactMap { snapshots in
            let advice = "if the new output is right: \(updateCommand(for: snapshots))"
            return try snapshots.check(fixture.page, advising: store.isOwn(store.outputsFolder) ? advice : nil)?
                .ofUsersCode
        }
    }

    private func checkPage(of fixture: Fixture) throws -> [Check] {
        var checker = pipeline.checker
        if !fixture.isCurrent { checker.kinds.subtract([.drift, .scrapers]) }
        var checks = try checker.checks(of: fixture.page)
        // Whoever accepted the fixture has seen its oddities, such as a story listed twice.
        for index in checks.indices {
            checks[index].findings.removeAll { $0.id == .rowsDuplicate }
        }
        return checks
    }

    private func checkProfile(of fixtures: [Fixture]) throws -> Check {
        let profile = try LearnedProfile(of: fixtures, at: store.profilePath)
        var mismatch = try profile.mismatch(advising: advice(on: profile.path))
        // Whatever in the difference matters is a drift finding of its own.
        mismatch?.diff = nil
        return Check("profile", [mismatch, profile.dispute].compactMap(\.self))
    }

    private func checkOrphans() throws -> Check {
        let findings = try store.orphans(ofScrapersNamed: declaredNames).map { path in
            let isOutput = Paths.isInside(path, store.outputsFolder)
            let cause =
                isOutput
                ? "its fixture is gone or retired, or the config lacks its scraper" : "no fixture goes with this file"
            var finding = Finding(.fixture.member("orphan"), .warning, file: path, "orphan: \(cause)")
            if store.isOwn(path) { finding.add("next", OwnCommand.line("snapshots prune")) }
            return finding
        }
        return Check("orphans", findings)
    }
}
