import Findings
import HNCDrift
import HNCPages
import HNCSelectors
import HNCSystem
import HNCText

/// Holds a scraper to the reference reading of a page, and says how to mend what is broken.
package struct ScraperContract: Sendable {
    package let scraper: Scraper
    private let profile: MarkupProfile
    private let fixtures: FixtureVerdicts

    /// - Parameters:
    ///   - scraper: The user's scraper.
    ///   - profile: Tells how a broken selector's element used to look.
    ///   - fixtures: Pages on which a suggestion is tried as well. They are read only if a selector is broken.
    package init(_ scraper: Scraper, profile: MarkupProfile, fixtures: Lazy<[ReferencePage]>) {
        self.scraper = scraper
        self.profile = profile
        self.fixtures = FixtureVerdicts(of: scraper, on: fixtures)
    }

    /// Nil if the scraper does not read this kind of page.
    package func check(_ page: ReferencePage, named name: String, file: String) throws -> Check? {
        guard let result = try scraper.trial(on: page) else { return nil }
        let failures = result.faults.map { fault in finding(for: fault, file: file) }
        let gaps = result.uncompared.map { field in finding(forUncompared: field, file: file) }
        var check = Check(
            "scraper \(scraper.name) \(name)", failures + gaps + unmatched(in: result, file: file),
            isInconclusive: !gaps.isEmpty)
        check.scraper = scraper.name
        check.comparisons = result.comparisons(by: scraper.name)
        return check
    }

    /// True for a check that came from this contract.
    package func made(_ check: Check) -> Bool { check.scraper == scraper.name }

    private func unmatched(in result: ScraperResult, file: String) -> [Finding] {
        guard !result.unmatchedKeys.isEmpty else { return [] }
        let keys = listed(result.unmatchedKeys.sorted().map { key in "\"\(key.clipped(to: 60))\"" }, first: 12)
        let message = "\(scraper.name) prints keys that match nothing of ours, so they were not compared: \(keys)"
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
            scraper.name, fault.section?.rawValue, fault.subject, fault.kind == .command ? fault.message : nil,
        ]
        var finding = Finding(
            fault.kind.rule, .error, file: file, "\(scraper.name) \(fault.message)",
            cause: cause.compactMap(\.self).joined(separator: " "))
        if let origin = fault.origin {
            explain(fault, from: origin, in: &finding)
        } else {
            finding.add("command", scraper.program?.commandLine)
            finding.add("key", fault.key)
            finding.add(fault.kind == .command ? "output" : "example", fault.example)
        }
        return finding
    }

    private func explain(_ fault: Fault, from origin: Fault.Origin, in finding: inout Finding) {
        let selector = origin.run.section.selector(for: origin.target)
        finding.add("selector", selector?.description)
        if fault.isLoud {
            let earlier = fixtures.example(of: SelectorKey(origin))
            finding.add("before", earlier ?? selector?.classNames.last.flatMap(profile.example(ofClass:)))
        } else {
            finding.add("example", fault.example)
        }

        guard let offer = Repair(run: origin.run, target: origin.target).best(alsoOn: fixtures) else {
            var rule: FieldRule?
            if case .field(let field) = origin.target { rule = origin.run.section.rule(for: field) }
            // No selector can mend a format.
            if rule?.format != nil, !fault.isLoud { return }
            let remark = rule?.pattern == nil ? "" : ", so look at the pattern too"
            finding.add("try", "no selector is right on every row" + remark)
            finding.message += "; no selector is right on every row"
            return
        }
        finding.add("now", example(of: offer.selector, at: origin))
        finding.add("try", "\(offer.selector)   \(evidence(for: offer, at: origin))")
        finding.suggestion = offer.selector.description
    }

    private func example(of selector: any Query, at origin: Fault.Origin) -> String? {
        let document = origin.run.document
        var match = try? selector.matches(in: document).first
        if case .field(let field) = origin.target, var rule = origin.run.section.rule(for: field) {
            rule.selector = selector
            match = try? origin.run.matches(of: rule, in: origin.run.found).joined().first
        }
        return match.map { match in document.example(ofElementAt: match.node) }
    }

    private func evidence(for offer: Repair.Offer, at origin: Fault.Origin) -> String {
        let rowCount =
            switch origin.target {
            case .row: origin.run.expected.count
            case .field(let field): origin.run.rows(with: field).count
            }
        let onPage = "right on \(rowCount) of \(counted(rowCount, "row"))"
        guard let worksOnFixtures = offer.worksOnFixtures else { return onPage + "; no fixture to try it on" }
        return onPage + (worksOnFixtures ? ", and on every fixture" : ", but not on every fixture")
    }
}
