import Findings
import HNCSupport

/// Holds a scraper to the reference reading of a page, and says how to mend what is broken.
package struct ScraperContract: Sendable {
    package let scraper: Scraper
    private let explain: (@Sendable (Fault, inout Finding) -> Void)?

    /// The `profile` and the `fixtures` serve to mend a broken selector.
    package init(_ scraper: Scraper, profile: MarkupProfile, fixtures: Lazy<[ReferencePage]>) {
        self.scraper = scraper
        explain = scraper.selectors?.explainer(profile: profile, fixtures: fixtures)
    }

    /// Nil if the scraper does not read this kind of page.
    package func check(_ page: ReferencePage, named name: String, file: String) throws -> Check? {
        guard let result = try scraper.trial(on: page) else { return nil }
        let caveats = (scraper.selectors?.caveats ?? []).map { text in
            Finding(.scraper.member("dialect"), .warning, "\(scraper.name) uses \(text)", cause: text)
        }
        let failures = findings(for: result, file: file) + caveats
        let gaps = result.uncompared.map { field in finding(forUncompared: field, file: file) }
        var check = Check(
            "scraper \(scraper.name) \(name)", failures + gaps + unmatched(in: result, file: file),
            isInconclusive: !gaps.isEmpty)
        check.scraper = scraper.name
        check.comparisons = result.comparisons(by: scraper.name)
        return check
    }

    /// Nil if the scraper is not tried on error pages.
    package func check(_ page: ErrorPage, named name: String, file: String) throws -> Check? {
        try scraper.trial(onError: page).map { result in
            var check = Check("scraper \(scraper.name) \(name)", findings(for: result, file: file))
            check.comparisons = [
                Comparison("scraper \(scraper.name) errors", counts: [Comparison.Count("pages", rows: 1)])
            ]
            return check
        }
    }

    /// What was declared, and that none of these checks compared on any row: the whole scraper, or some of its lists.
    package func gaps(in checks: [Check]) -> [(list: String?, notice: Finding)] {
        let own = checks.filter(made)
        guard !own.isEmpty else { return [(nil, scraper.idleNotice)] }
        // A scraper that fails has compared nothing for a reason that is already told.
        guard own.allSatisfy({ check in check.verdict == .passed }) else { return [] }
        let compared = own.flatMap(\.comparisons).filter { comparison in
            comparison.counts.contains { count in count.rows > 0 }
        }
        let idle = scraper.declaredLists.filter { list in
            !compared.contains { comparison in comparison.subject == "scraper \(scraper.name) \(list)" }
        }
        return idle.map { list in
            (
                list,
                Finding(
                    scraper.idleNotice.id, .note,
                    "\(scraper.name)'s \"\(list)\" was compared on none of these pages")
            )
        }
    }

    private func findings(for result: ScraperResult, file: String) -> [Finding] {
        let remarks = result.remarks.map { fault in
            var remark = fault
            remark.origin = nil
            var finding = finding(for: remark, file: file)
            finding.severity = fault.allowance == nil ? .warning : .note
            finding.add(
                fault.allowance == nil ? "next" : "allowed",
                fault.allowance ?? "mend it, or allow it with a reason; with \"strict\" it is an error")
            return finding
        }
        return result.faults.map { fault in finding(for: fault, file: file) } + remarks
    }

    /// True for a check that came from this contract.
    private func made(_ check: Check) -> Bool { check.scraper == scraper.name }

    private func unmatched(in result: ScraperResult, file: String) -> [Finding] {
        guard !result.unmatchedKeys.isEmpty else { return [] }
        let keys = listed(
            result.unmatchedKeys.sorted().map { key in "\"\(Secrets.masking(quote: key).clipped(to: 60))\"" }, first: 12
        )
        let message = "\(scraper.name) prints keys that are not mapped to a field, so they were not compared: \(keys)"
        return [Finding(.scraper.member("unmatched"), .note, file: file, message, cause: message)]
    }

    private func finding(forUncompared field: ScraperResult.Coverage, file: String) -> Finding {
        let message =
            "\(scraper.name)'s \"\(field.name)\" was compared on no row of \"\(field.list)\": "
            + "such pages normally have it, and hncontract finds none on this one"
        let cause = "\(scraper.name) \(field.list) \(field.name)"
        return Finding(.scraper.member("uncompared"), .warning, file: file, message, cause: cause)
    }

    private func finding(for fault: Fault, file: String) -> Finding {
        // Two crashes are two causes.
        let cause = [
            scraper.name, fault.section ?? fault.rows.first?.item.kind.plural, fault.subject,
            fault.kind == .command ? fault.message : nil,
        ]
        var finding = Finding(
            fault.kind.rule, .error, file: file, "\(scraper.name) \(fault.message)",
            cause: cause.compactMap(\.self).joined(separator: " "))
        if fault.origin != nil {
            explain?(fault, &finding)
        } else {
            finding.add("command", scraper.program?.commandLine)
            finding.add("key", fault.key)
            finding.add(fault.kind == .command ? "output" : "example", fault.example)
        }
        finding.add("rows", fault.sortOfRows)
        if fault.isDrop, scraper.isSubset {
            finding.add("next", "if its filter may match nothing, allow the field \"rows\" with a reason")
        }
        finding.couldNotStart = fault.couldNotStart
        return finding
    }
}
