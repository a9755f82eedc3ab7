import Findings
import HNCContracts
import HNCSupport
import HNMarkup

/// Words what a program has lost, or gives wrongly.
extension RunWording {
    private static let shownFaults = 4

    func finding(for found: Break) -> Finding {
        let changes = found.changes.map { MarkupChange.history[$0] }
        let run = found.observation
        let served = run.visits.realPages
        let place = served.isEmpty ? "in the new markup" : "on \(listed(served))"
        let since = changes.first.map { changes.count == 1 ? $0.day : "\($0.day) or later" }
        let when = since.map { "since \($0)" } ?? place
        let symptoms = found.symptoms
        var finding: Finding
        if let crash = symptoms.crash {
            finding = make(.runCrashed, "crashes \(when): it \(crash)")
            finding.add("lost", symptoms.losses.isEmpty ? nil : Self.losses(symptoms, when: "before"))
        } else if !symptoms.losses.isEmpty, !symptoms.showMisplacedValues(in: run) {
            let isNew = since == nil && run.scene.servesRealPages
            let until = since.map { "until \($0)" } ?? (isNew ? "in the known markup" : "before")
            finding = make(
                .runLost, "no longer yields \(Self.losses(symptoms, when: until))" + (isNew ? " \(place)" : ""))
        } else {
            let isLost = symptoms.differences.first?.kind == .lost
            finding = make(isLost ? .runLost : .runWrong, "\(Self.wrongValues(symptoms)) \(when)")
        }
        if changes.count == 1 {
            finding.add(reason: changes[0].datedSummary)
        } else if let last = changes.last {
            finding.add(reason: "one of \(changes.count) changes up to \(last.day): \(listed(changes.map(\.summary)))")
        } else if run.scene.servesRealPages, !source.losses.isEmpty {
            finding.add(reason: listed(source.losses))
        }
        if symptoms.crash == nil { addExamples(of: symptoms, to: &finding) }
        point(&finding, at: source.lines(brokenBy: found.changes, in: run.scene.markup), of: run)
        let subjects = symptoms.losses.isEmpty ? symptoms.faults.map(\.subject) : symptoms.losses.map(\.field.noun)
        finding.cause = "\(scraper.label) \(changes.first?.summary ?? subjects.joined(separator: " "))"
        return finding
    }

    /// A fault that no change of the markup brought, and that plain rows show.
    func finding(for fault: Fault) -> Finding {
        var finding = make(fault.kind == .loss ? .run.member("lossy") : .runWrong, fault.message)
        addExamples(of: Symptoms(faults: [fault]), to: &finding)
        finding.add("rows", fault.sortOfRows)
        if fault.kind == .field, fault.allowance == nil {
            finding.add("next", "if that is meant, or means something else, give its entry in the config an \"allow\"")
        }
        finding.cause = "\(scraper.label) \(fault.owner?.plural ?? "") \(fault.subject)"
        return finding
    }

    /// For one that is allowed, or that is an error only for a strict program.
    func remark(for fault: Fault) -> Finding {
        var finding = finding(for: fault)
        finding.severity = fault.allowance == nil ? .warning : .note
        finding.details.append(fault.excuse)
        return finding
    }

    /// - Parameter content: What it takes to show the symptoms.
    func finding(for symptoms: Symptoms, of run: Observation, on content: String) -> Finding {
        var finding: Finding
        if symptoms.crash == nil, symptoms.showMisplacedValues(in: run) {
            finding = make(.runWrong, Self.wrongValues(symptoms))
            finding.add(reason: content)
        } else {
            let lost = "loses \(Self.losses(symptoms, when: "without it"))"
            let effect = symptoms.crash ?? (symptoms.faults.isEmpty ? lost : Self.wrongValues(symptoms))
            finding = make(.runContent, "works on plain rows, but not on \(content): it \(effect)")
        }
        if symptoms.crash == nil { addExamples(of: symptoms, to: &finding) }
        point(&finding, at: [], of: run)
        finding.cause = "\(scraper.label) \(content)"
        return finding
    }

    private func addExamples(of symptoms: Symptoms, to finding: inout Finding) {
        for fault in symptoms.faults.prefix(Self.shownFaults) {
            finding.add("key", fault.key.map { Secrets.masking(quote: $0).clipped(to: 60) })
            finding.add("example", fault.example)
        }
        for difference in symptoms.differences.prefix(Self.shownFaults) { finding.add("example", difference.example) }
        let isChoice = symptoms.faults.contains { $0.kind == .droppedRows || $0.kind == .wrongOrder }
        if isChoice, symptoms.losses.isEmpty {
            finding.add("next", "if it filters or sorts on purpose, give its entry \"subset\": true, or \"skips\"")
        }
    }

    /// "titles and authors (0 of 30; it gave 30 until 2021-10-18)".
    private static func losses(_ symptoms: Symptoms, when: String) -> String {
        let nouns = symptoms.losses.map(\.field.noun)
        let all = [nouns.dropLast().joined(separator: ", "), nouns.last ?? ""].filter { !$0.isEmpty }.joined(
            separator: " and ")
        return symptoms.losses.first.map { loss in
            "\(all) (\(loss.now) of \(loss.before); it gave \(loss.before) \(when))"
        } ?? ""
    }

    private static func wrongValues(_ symptoms: Symptoms) -> String {
        let phrases = symptoms.faults.map(\.message) + symptoms.differences.map(phrase(for:))
        return phrases.prefix(shownFaults).joined(separator: ", and ")
    }

    static func phrase(for difference: OutputComparison.Difference) -> String {
        let slot = difference.slot
        let place = Secrets.masking(quote: slot.place).clipped(to: 60)
        guard slot.kind != nil else { return "gives another number in \(place)" }
        let key = slot.key.map { "\"\(Secrets.masking(quote: $0).clipped(to: 60))\"" }
        let rows = "on \(difference.rows) of \(counted(difference.total, "row"))"
        return switch difference.kind {
        case .lost: "has lost \(key ?? "a value in \(place)") \(rows)"
        case .changed: "gives another \(key ?? "value in \(place)") \(rows)"
        case .unfiltered: "keeps all \(difference.total) stories, and no longer \(difference.rows) of them,"
        case .stray: "has stray text in \(key ?? place) \(rows)"
        }
    }
}
