import Findings
import HNCSupport
import Testing

extension Report {
    /// Records one Swift Testing issue for each finding.
    ///
    /// An issue stands at the finding's file and line. If that is no file on disk, it stands at the call. An error fails
    /// the test, and so does a check that could not look. Warnings and notes are recorded as warnings from Swift 6.3 on.
    ///
    /// ```swift
    /// @Test func theParserReadsTodaysMarkup() throws {
    ///     try Checker(scrapers: [scraper]).check(SamplePage.all()).recordIssues()
    /// }
    /// ```
    public func recordIssues(sourceLocation: SourceLocation = #_sourceLocation) {
        let doubts = checks.filter { $0.verdict == .inconclusive }.flatMap(\.findings).map(\.rule)
        var hasFailed = false
        for finding in findings {
            let comment = Testing.Comment(rawValue: finding.wording)
            let location = finding.location ?? sourceLocation
            if finding.isError || doubts.contains(finding.rule) {
                Issue.record(comment, sourceLocation: location)
                hasFailed = true
            } else {
                #if compiler(>=6.3)
                    Issue.record(comment, severity: .warning, sourceLocation: location)
                #endif
            }
        }
        if verdict != .passed, !hasFailed {
            Issue.record(Testing.Comment(rawValue: "\(verdict): \(summary)"), sourceLocation: sourceLocation)
        }
    }
}

extension Finding {
    fileprivate var wording: String {
        let page = location == nil ? file.map { "\($0): " } : nil
        let lines = ["\(page ?? "")\(message) [\(rule)]"] + details.map { "\($0.label): \($0.text)" }
        return (lines + (diff?.lines ?? [])).map(\.printable).joined(separator: "\n")
    }

    fileprivate var location: SourceLocation? {
        guard let file, Files.exists(file) else { return nil }
        let name = Paths.name(of: file)
        return SourceLocation(
            fileID: "HNContract/\(name)", filePath: Paths.absolute(file), line: line ?? 1, column: column ?? 1)
    }
}
