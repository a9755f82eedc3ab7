import Findings
import HNModel

/// Follows scrapers from page to page, and reports when each breaks and when it works again.
package struct ScraperFollower: Sendable {
    /// What one scraper made of one page.
    package struct Outcome: Sendable {
        fileprivate let subject: Subject
        /// By what is at fault, such as a field's name.
        fileprivate let faults: [String: Symptom]
    }

    /// A page of one kind says nothing about those of another.
    fileprivate struct Subject: Hashable {
        let scraper: String
        let kind: Page.Kind
    }

    fileprivate struct Symptom {
        let finding: Finding
        let affectsMostRows: Bool
    }

    /// What is broken on most rows.
    private var standing: [Subject: Set<String>] = [:]
    /// A fault on a few rows comes and goes with content, so it is reported once.
    private var reported: [Subject: Set<String>] = [:]

    static func outcomes(of scrapers: [Scraper], on page: SourcePage) throws -> [Outcome] {
        try scrapers.compactMap { scraper in
            let reference = try page.reference()
            guard var result = try scraper.result(on: reference) else { return nil }
            if !result.faults.isEmpty { result = result.excusing(page.doubts) }
            let symptoms = result.faults.map { fault in
                var finding = Finding(fault.kind.rule, .error, "\(scraper.name) \(fault.message)")
                finding.add("selector", fault.origin?.selector)
                finding.add("example", fault.example)
                return (fault.subject, Symptom(finding: finding, affectsMostRows: fault.affectsMostRows))
            }
            return Outcome(
                subject: Subject(scraper: scraper.name, kind: reference.kind),
                faults: Dictionary(symptoms) { first, _ in first })
        }
    }

    func hasRun(_ scraper: Scraper) -> Bool { standing.keys.contains { $0.scraper == scraper.name } }

    /// The findings that are news at this page.
    mutating func follow(_ outcome: Outcome, file: String) -> [Finding] {
        let subject = outcome.subject
        var broken = standing[subject] ?? []
        var findings: [Finding] = []
        for (key, symptom) in outcome.faults.sorted(by: { $0.key < $1.key }) {
            let isFirst = reported[subject, default: []].insert(key).inserted
            let breaks = symptom.affectsMostRows && broken.insert(key).inserted
            if isFirst || breaks { findings.append(symptom.finding) }
        }
        // While rows are missing or a command fails, its fields are not compared, so only a clean page shows recovery.
        if !broken.isEmpty, !outcome.faults.values.contains(where: \.affectsMostRows) {
            findings.append(Finding(.scraper.member("recovered"), .note, "\(subject.scraper) works again"))
            broken = []
        }
        standing[subject] = broken
        for index in findings.indices { findings[index].file = file }
        return findings
    }
}
