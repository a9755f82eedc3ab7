import Findings
import HNCSupport
import HNParser

/// Holds a scraper to the reference reading of a page, and says how to mend what is broken.
struct ScraperContract: Sendable {
    /// A part of the scraper that was not compared.
    struct Gap {
        /// Nil for the whole scraper.
        let group: ItemGroup?
        let notice: Finding
    }

    let scraper: Scraper

    /// The `profile` and the `fixtures` serve to mend a broken selector.
    init(_ scraper: Scraper, profile: MarkupProfile, fixtures: Lazy<[ReferencePage]>) {
        self.scraper = scraper.suggestingRepairs(profile: profile, fixtures: fixtures)
    }

    /// Nil if the scraper does not read this kind of page.
    func check(_ page: SourcePage, doubts: Doubts) throws -> Check? {
        try unlessUnreached(on: page) { try comparison(on: page, doubts: doubts) }
    }

    /// Nil if the scraper is not tried on error pages.
    func check(_ page: SourcePage, by trial: ErrorPageTrial) throws -> Check? {
        try unlessUnreached(on: page) { try scraper.result(of: trial).map { check(ofErrorPage: page, with: $0) } }
    }

    private func unlessUnreached(on page: SourcePage, _ check: () throws -> Check?) throws -> Check? {
        do {
            return try check()
        } catch let unreached as UnreachedTest {
            return unreached.check(named: checkName(for: page))
        }
    }

    private func checkName(for page: SourcePage) -> String { "scraper \(scraper.name) \(page.name)" }

    private func comparison(on page: SourcePage, doubts: Doubts) throws -> Check? {
        guard let result = try scraper.result(on: page.reference(), wantsRemarks: true)?.excusing(doubts) else {
            return nil
        }
        let caveats = (scraper.selectors?.caveats ?? []).map { text in
            Finding(.scraper.member("dialect"), .warning, "\(scraper.name) uses \(text)", cause: text)
        }
        let failures = findings(for: result, on: page) + caveats
        let gaps = result.uncompared.map { finding(forUncompared: $0, file: page.file) }
        var check = Check(
            checkName(for: page), failures + gaps + unmatched(in: result, file: page.file),
            isInconclusive: !gaps.isEmpty)
        check.code = .scraper(scraper.name)
        check.hasRunCode = scraper.program != nil
        check.comparisons = result.comparisons(by: scraper.name)
        return check
    }

    private func check(ofErrorPage page: SourcePage, with result: ScraperResult) -> Check {
        var check = Check(checkName(for: page), findings(for: result, on: page))
        check.comparisons = [Comparison("scraper \(scraper.name) errors", counts: [Comparison.Count("pages", rows: 1)])]
        return check
    }

    /// What was declared, and that none of these checks compared on any row.
    func gaps(in checks: [Check]) -> [Gap] {
        let own = checks.filter(made)
        guard !own.isEmpty else { return [Gap(group: nil, notice: scraper.idleNotice)] }
        // A scraper that fails has compared nothing for a reason that is already told.
        guard own.allSatisfy({ $0.verdict == .passed }) else { return [] }
        let compared = own.flatMap(\.comparisons).filter { comparison in comparison.counts.contains { $0.rows > 0 } }
        let subjects = Set(compared.map(\.subject))
        return (scraper.reader?.groups ?? []).filter { !subjects.contains("scraper \(scraper.name) \($0)") }.map {
            group in
            let message = "\(scraper.name)'s \"\(group)\" was compared on none of these pages"
            return Gap(group: group, notice: Finding(scraper.idleNotice.id, .note, message))
        }
    }

    private func findings(for result: ScraperResult, on page: SourcePage) -> [Finding] {
        let remarks = result.remarks.map { fault in
            var remark = fault
            // What is allowed needs no repair.
            if fault.allowance != nil { remark.origin = nil }
            var finding = finding(for: remark, on: page)
            finding.severity = fault.allowance == nil ? .warning : .note
            finding.details.append(fault.excuse)
            return finding
        }
        return result.faults.map { finding(for: $0, on: page) } + remarks
    }

    /// True for a check that came from this contract.
    private func made(_ check: Check) -> Bool { check.code == .scraper(scraper.name) }

    private func unmatched(in result: ScraperResult, file: String) -> [Finding] {
        guard !result.unmatchedKeys.isEmpty else { return [] }
        let keys = listed(
            result.unmatchedKeys.sorted().map { "\"\(Secrets.masking(quote: $0).clipped(to: 60))\"" }, first: 12
        )
        let message = "\(scraper.name) prints keys that are not mapped to a field, so they were not compared: \(keys)"
        return [Finding(.scraper.member("unmatched"), .note, file: file, message, cause: message)]
    }

    private func finding(forUncompared field: ScraperResult.Coverage, file: String) -> Finding {
        let message =
            "\(scraper.name)'s \"\(field.name)\" was compared on no row of \"\(field.group)\": "
            + "such pages normally have it, and hncontract has no sure reading of it on this one"
        let cause = "\(scraper.name) \(field.group) \(field.name)"
        return Finding(.scraper.member("uncompared"), .warning, file: file, message, cause: cause)
    }

    private func finding(for fault: Fault, on page: SourcePage) -> Finding {
        // Two crashes are two causes.
        let cause = [
            scraper.name, fault.section ?? fault.rows.first?.item.kind.plural, fault.subject,
            fault.kind.isFailure ? fault.message : nil,
        ]
        var finding = Finding(
            fault.kind.rule, .error, file: page.file, "\(scraper.name) \(fault.message)",
            cause: cause.compactMap(\.self).joined(separator: " "))
        if let origin = fault.origin {
            origin.explain(fault, &finding)
        } else {
            finding.add("command", scraper.program?.commandLine)
            finding.add("key", fault.key)
            finding.add(fault.kind.isFailure ? "output" : "example", fault.example)
        }
        finding.add("rows", fault.sortOfRows)
        if fault.kind == .droppedRows, scraper.scope.isSubset {
            finding.add("next", "if its filter may match nothing, allow the field \"rows\" with a reason")
        }
        if fault.kind == .extraRows, fault.rowCount == 1, fault.origin == nil, fault.allowance == nil {
            finding.add("next", "if your code adds this row on purpose, allow the row \"\(Allowance.addedRow)\"")
        }
        if fault.kind == .couldNotStart, page.origin == .live { finding.blameSetup(because: "it is not set up") }
        return finding
    }
}

extension Finding {
    /// For a failure on a live page that the page has not caused.
    package mutating func blameSetup(because reason: String) {
        id = .scraperSetup
        self.reason = nil
        message += "; \(reason), so this is no change at HN"
    }
}
