import Findings
import HNCContracts
import HNCSupport

/// The selector that a fault is due to, on the page where it showed.
struct BlamedSelector {
    /// What a repair rests on, besides the page.
    struct Evidence {
        let profile: MarkupProfile
        let fixtures: FixtureVerdicts
    }

    let run: SelectorRun
    let target: SelectorSection.Target

    var name: String { key.name }
    var selector: String? { run.section.selector(for: target)?.description }

    private var key: SelectorKey { SelectorKey(section: run.section.group, target: target) }

    private var rule: FieldRule? {
        guard case .field(let field) = target else { return nil }
        return run.section.rule(for: field)
    }

    func explain(_ fault: Fault, in finding: inout Finding, by evidence: Evidence) {
        finding.add("selector", selector)
        guard fault.kind != .loss else { return explain(loss: fault, in: &finding) }
        let fixtures = evidence.fixtures
        if fault.isLoud {
            let lastClass = run.section.selector(for: target)?.classNames.last
            finding.add("before", fixtures.example(of: key) ?? lastClass.flatMap(evidence.profile.example(ofClass:)))
        } else {
            finding.add("example", fault.example)
        }

        let ruleRepair = rule.map { RuleRepair(run: run, rule: $0, fixtures: fixtures) }
        let sameElement = ruleRepair?.withOwnSelector
        // Another selector is plainer than a first pattern.
        let needsFirstPattern = rule?.pattern == nil && rule?.selector != nil && sameElement?.pattern != nil
        if let sameElement, !needsFirstPattern {
            suggest(sameElement, in: &finding, alsoOn: fixtures)
        } else if let offer = Repair(run: run, target: target).best(alsoOn: fixtures) {
            finding.add("now", example(of: offer.selector))
            finding.add("try", "\(offer.selector)   \(proof(worksOnFixtures: offer.worksOnFixtures))")
            finding.suggestion = offer.selector.description
        } else if let other = sameElement ?? ruleRepair?.withAnotherSelector {
            suggest(other, in: &finding, alsoOn: fixtures)
        } else {
            finding.add("try", "no selector is right on every row")
            finding.message += "; no selector is right on every row"
        }
    }

    private func suggest(_ rule: FieldRule, in finding: inout Finding, alsoOn fixtures: FixtureVerdicts) {
        let text = JSON.object(rule.written).ruleText
        let match = try? run.matches(of: rule, in: run.rows(with: rule.field)).joined().first
        finding.add("now", match.map { run.document.example(ofElementAt: $0.node) })
        finding.add("try", "\(text)   \(proof(worksOnFixtures: fixtures.verdict(on: rule, as: key)))")
        finding.suggestion = text
    }

    /// A loss lies in what the code does with its match.
    private func explain(loss: Fault, in finding: inout Finding) {
        finding.add("example", loss.example)
        guard let rule, let conversion = FieldRule.Conversion(for: rule.field) else { return }
        let deed = conversion == .url ? "resolves the link" : "takes the element's HTML"
        let advice = "\"as\": \"\(conversion)\", if your code \(deed)"
        let givesText = (try? run.matches(of: rule, in: run.found))?.joined().contains { $0.value != nil } ?? false
        if conversion == .html, givesText {
            finding.add("try", "a selector for the element, and not for its text, with \(advice)")
        } else if rule.conversion == nil {
            finding.add("try", advice)
        }
    }

    private func example(of selector: any Query) -> String? {
        var match = try? selector.matches(in: run.document).first
        if var rule {
            rule.selector = selector
            match = try? run.matches(of: rule, in: run.found).joined().first
        }
        return match.map { run.document.example(ofElementAt: $0.node) }
    }

    private func proof(worksOnFixtures: Bool?) -> String {
        let rowCount = rule.map { run.rows(with: $0.field).count } ?? run.expected.count
        let onPage = "right on \(rowCount) of \(counted(rowCount, "row"))"
        guard let worksOnFixtures else { return onPage + "; no fixture to try it on" }
        return onPage + (worksOnFixtures ? ", and on every fixture" : ", but not on every fixture")
    }
}
