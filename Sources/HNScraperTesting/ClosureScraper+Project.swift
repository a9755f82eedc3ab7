import Findings
import HNCContracts
import HNCSupport

extension ClosureScraper {
    /// Holds the scraper to the project's current fixtures, and to its snapshots in `Snapshots/scrapers/NAME`. With
    /// `HNCONTRACT_UPDATE=1` it stores those first.
    ///
    /// If hncontract has started the test, by a `test` entry of the config, it reads the pages that it is handed
    /// instead, and leaves the verdict to hncontract.
    ///
    /// ```swift
    /// @Test func readsHackerNews() throws { try scraper.checkProject().recordIssues() }
    /// ```
    /// - Parameter file: The config is the nearest `hncontract.json` above it.
    /// - Returns: The report.
    /// - Throws: `CheckerError` if there is no config or no fixture, or the scraper's declaration is wrong.
    public func checkProject(file: String = #filePath) throws -> Report {
        try CheckerError.wrappingReport {
            if let folder = TestVariable.exchange.value {
                let count = try TestExchange.serve(program, declaredAs: declaration, in: folder)
                return Report([Check("hand back \(name)")], summary: "Read \(counted(count, "page")) for hncontract.")
            }
            guard let project = try TestProject(above: file) else {
                throw InputError(file: file, "there is no \(ConfigFile.name) above it; run `hncontract init`")
            }
            return try project.report(on: scraper())
        }
    }
}
