import Findings
import HNCPageChecks
import HNCScan

/// Traces what the checked pages have lost to the lines of source code that rest on it.
package struct SourceCheck: Sendable {
    /// To be shown each page that is checked.
    package let observedPages = ObservedPages()
    private let paths: [String]

    /// Nil if the config names no sources, or only some checks were chosen.
    package init?(_ config: Config, only: Set<CheckKind>) {
        guard let paths = config.scanPaths, only.isEmpty else { return nil }
        self.paths = paths
    }

    package func add(to report: inout Report) throws {
        let result = try SourceScan(now: observedPages).run(on: paths)
        report.checks += result.checks()
        report.summary += " " + result.report().summary
    }
}
