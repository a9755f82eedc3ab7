import Findings

extension Report {
    /// The scrapers and the source files that fail.
    var affectedCode: [String] {
        let names = checks.filter { $0.triesUsersCode && $0.verdict == .failed }.compactMap { check in
            check.code?.scraperName ?? check.findings.first(where: \.isError)?.file
        }
        return Set(names).sorted()
    }

    /// True if there is code of the user's, and all of it was judged on the fetched pages.
    private var hasJudgedUsersCode: Bool {
        let own = checks.filter(\.triesUsersCode)
        let hasGap = checks.contains { check in
            (check.verdict == .inconclusive && (check.triesUsersCode || check.routes.isEmpty))
                || check.findings.contains { $0.id == .runInvented }
        }
        // Reading source code can show that it is broken, and never that it works.
        let isOnlyRead = own.contains { $0.code == .source } && !own.contains(where: \.hasRunCode)
        return !own.isEmpty && !hasGap && !isOnlyRead && !notices.contains { $0.id == .monitorPartial }
    }

    /// Of the errors of each check, in order.
    var impacts: [Impact] {
        // Code that fails already, or a page that we misread, can hide what a further change does.
        let isClear = hasJudgedUsersCode && checks.allSatisfy { $0.verdict != .failed || $0.failsOnlyByDrift }
        return checks.map { check in
            if check.triesUsersCode { return .affected }
            return isClear && check.failsOnlyByDrift ? .unaffected : .unknown
        }
    }

    /// With drift as a mere warning, if the user's own code was judged. Its own failures stay errors.
    package var withoutHarmlessDrift: Report {
        guard hasJudgedUsersCode else { return self }
        var report = self
        report.checks = checks.map { check in check.failsOnlyByDrift ? check.withErrorsAsWarnings : check }
        return report
    }
}

extension Check {
    fileprivate var triesUsersCode: Bool { code != nil }

    /// Any other failure means that our own reading, by which scrapers are judged, is in doubt.
    fileprivate var failsOnlyByDrift: Bool {
        verdict == .failed
            && findings.allSatisfy { !$0.isError || RuleID.drift.has(member: $0.rule) }
    }
}
