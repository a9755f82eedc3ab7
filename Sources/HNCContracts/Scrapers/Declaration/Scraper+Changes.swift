import HNCSupport

extension Scraper {
    /// What is wrong on a changed page. A subset may lack any rows, so it is held to those that it kept before.
    /// - Parameters:
    ///   - result: On the changed page.
    ///   - known: On the unchanged page.
    ///   - changesContent: If true, a filter may rightly keep other rows, or none.
    /// - Returns: The faults.
    package func faults(in result: ScraperResult, since known: ScraperResult?, changesContent: Bool) -> [Fault] {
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
