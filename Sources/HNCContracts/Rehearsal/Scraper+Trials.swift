import HNCSupport

extension Scraper {
    /// How it fares on a changed page. Nil if it does not read that page.
    /// - Parameters:
    ///   - page: With the change.
    ///   - known: On the unchanged page.
    ///   - changesContent: If true, a filter may rightly keep other rows, or none.
    ///   - file: What findings call the page.
    /// - Returns: The trial.
    /// - Throws: If it cannot be run at all.
    func trial(on page: ReferencePage, since known: ScraperResult?, changesContent: Bool, file: String) throws -> Trial?
    {
        guard let result = try result(on: page) else { return nil }
        return Trial(
            faults(in: result, since: known, changesContent: changesContent), known: known?.faults ?? [], file: file)
    }

    /// A subset may lack any rows, so it is held to those that it kept before.
    private func faults(in result: ScraperResult, since known: ScraperResult?, changesContent: Bool) -> [Fault] {
        guard scope.isSubset, let known else { return result.faults }
        guard !changesContent else { return result.faults.filter { $0.kind != .droppedRows || $0.isLoud } }
        guard result.faults.isEmpty, result.rowCount < known.rowCount else { return result.faults }
        let message = "keeps \(result.rowCount) of the \(counted(known.rowCount, "row")) that it kept before"
        return [Fault(kind: .droppedRows, subject: "kept rows", message: message)]
    }
}

extension ScraperResult {
    fileprivate var rowCount: Int {
        Dictionary(coverage.map { ($0.group, $0.rows) }, uniquingKeysWith: max).values.reduce(0, +)
    }
}
