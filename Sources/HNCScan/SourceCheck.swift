import Findings
import HNCContracts
import HNCSupport

/// Finds the lines of source code that the checked pages break.
package struct SourceCheck: CodeCheck {
    private let observedPages: ObservedPages
    private let paths: [String]

    package init(paths: [String], store: FixtureStore) {
        self.paths = paths
        observedPages = ObservedPages { store.currentPages }
    }

    /// The paths of a config's `scan` section. Nil if it has none.
    package static func paths(in config: Settings, folder: String) throws -> [String]? {
        guard let scan = try config.section("scan", keys: ["paths"]) else { return nil }
        let paths = try scan.required("paths", scan.strings)
        guard !paths.isEmpty else { throw scan.error("it names no file or folder", key: "paths") }
        return paths.map { Paths.join(folder, $0) }
    }

    package func observe(_ page: SourcePage) throws { try observedPages.add(page) }

    package func add(to report: inout Report) throws {
        let result = try SourceScan(now: observedPages, isDeclared: true).run(on: paths)
        report.checks += result.checks().map { $0.about(.source) }
        report.notices += result.notices
        report.summary += " " + result.report(isOfScanCommand: false).summary
    }
}
