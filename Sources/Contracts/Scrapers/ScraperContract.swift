import Findings
import HTMLDocument
import Support

/// Holds a scraper to the reference reading of a page, and says how to mend what is broken.
package struct ScraperContract: Sendable {
    private let scraper: Scraper
    private let profile: MarkupProfile
    private let fixtures: @Sendable () -> [Subject]

    /// - Parameters:
    ///   - scraper: The user's scraper.
    ///   - profile: Tells how a broken selector's element used to look.
    ///   - fixtures: Pages on which a suggestion is tried as well. It is called only if a selector is broken.
    package init(_ scraper: Scraper, profile: MarkupProfile, fixtures: @escaping @Sendable () -> [Subject]) {
        self.scraper = scraper
        self.profile = profile
        self.fixtures = fixtures
    }

    /// Nil if the scraper does not read this kind of page.
    package func findings(on subject: Subject, file: String) throws -> [Finding]? {
        try scraper.run(on: subject).map { results in results.map { finding($0.fault, in: $0.extraction, file: file) } }
    }

    private func finding(_ fault: Fault, in extraction: Extraction?, file: String) -> Finding {
        var finding = Finding(
            "scraper.\(fault.kind)", .error, file: file, "\(scraper.name) \(fault.message)",
            cause:
                "\(scraper.name) \(extraction?.section.kind.rawValue ?? "") \(fault.subject) "
                + "\(fault.kind == .command ? fault.message : "")"
        )
        let example = fault.example.map { [Finding.Detail(fault.kind == .command ? "output" : "example", $0)] } ?? []
        guard let extraction, let target = fault.target else {
            finding.details =
                (scraper.command.map { [.init("command", $0.arguments.map(\.shellQuoted).joined(separator: " "))] }
                    ?? []) + example
            return finding
        }
        let selector = extraction.section.selector(for: target)
        let others = fixtures().compactMap {
            (try? $0.seen(by: scraper)).flatMap { Extraction(extraction.section, of: scraper, on: $0) }
        }
        if let selector { finding.details.append(.init("selector", selector.description)) }
        if fault.isLoud, let selector, let before = before(selector, in: others) {
            finding.details.append(.init("before", before))
        }
        if !fault.isLoud { finding.details += example }

        guard let repair = Repair(extraction: extraction, target: target).best(alsoOn: others) else {
            finding.details.append(.init("try", "no selector is right on every row"))
            finding.message += "; no selector is right on every row"
            return finding
        }
        let matches = extraction.document.nodes(matching: repair.selector)
        let now =
            target == .row ? matches.first : extraction.matches.lazy.compactMap { matches.first(in: $0.nodes) }.first
        if let now { finding.details.append(.init("now", Observation.example(now, in: extraction.document))) }
        var rows = extraction.expected.count
        if case .field(let field) = target { rows = extraction.matches.count { $0.item.value(of: field) != nil } }
        let elsewhere = repair.worksOnOthers.map { $0 ? ", and on every fixture" : ", but not on every fixture" }
        finding.details.append(
            .init(
                "try",
                "\(repair.selector)   right on \(rows) of \(counted(rows, "row"))"
                    + "\(elsewhere ?? "; no fixture to try it on")"
            ))
        finding.suggestion = repair.selector.description
        return finding
    }

    private func before(_ selector: CSSSelector, in fixtures: [Extraction]) -> String? {
        let matched = fixtures.lazy.compactMap { fixture in
            fixture.document.nodes(matching: selector).first.map { Observation.example($0, in: fixture.document) }
        }
        return matched.first ?? profile.example(forSelector: selector.description)
    }
}

extension Scraper {
    /// The scraper's faults on a page, each with the selectors behind it. Nil if it does not read such a page.
    func run(on subject: Subject) throws -> [(fault: Fault, extraction: Extraction?)]? {
        guard reads(subject.truth.kind) else { return nil }
        if let command { return try CommandComparison.faults(of: command, on: subject).map { ($0, nil) } }
        let page = try subject.seen(by: self)
        let extractions = sections.compactMap { Extraction($0, of: self, on: page) }
        guard !extractions.isEmpty else { return nil }
        do {
            return try extractions.flatMap { extraction in try extraction.faults().map { ($0, extraction) } }
        } catch let error as Pattern.TooCostly {
            throw InputError("scraper \"\(name)\": \(error)")
        }
    }
}
