import HNParser
import HTMLDocument

/// The search for selectors that give the reference's values on every row of a page.
struct Repair {
    struct Offer {
        let selector: CSSSelector
        /// Nil if there is no fixture to try it on.
        let worksOnFixtures: Bool?
    }

    /// A selector may cost this much more than the cheapest, if that makes it work on the fixtures too.
    private static let surchargeForFixtures = 10
    private static let seedLimit = 8

    let run: SelectorRun
    let target: Section.Target

    /// The selectors that work, cheapest first. It is lazy, because each try reads the whole page.
    var working: some Collection<Candidates.Candidate> {
        candidates.lazy.filter { candidate in run.works(with: candidate.selector, for: target) == true }
    }

    /// The cheapest selector, or one nearly as cheap that also works on all `fixtures`.
    func best(alsoOn fixtures: [SelectorRun]) -> Offer? {
        guard let cheapest = working.first else { return nil }
        func verdicts(of selector: CSSSelector) -> [Bool] {
            fixtures.compactMap { fixture in fixture.works(with: selector, for: target) }
        }
        if verdicts(of: cheapest.selector).isEmpty { return Offer(selector: cheapest.selector, worksOnFixtures: nil) }
        let affordable = working.prefix { candidate in candidate.cost <= cheapest.cost + Self.surchargeForFixtures }
        let shared = affordable.first { candidate in !verdicts(of: candidate.selector).contains(false) }
        return Offer(selector: (shared ?? cheapest).selector, worksOnFixtures: shared != nil)
    }

    private var candidates: [Candidates.Candidate] {
        switch target {
        case .row:
            guard let first = run.expected.first else { return [] }
            return Candidates(run.document).selectors(for: first.row.element)
        case .field(let field):
            return candidates(for: field)
        }
    }

    /// A selector that is right on every row is right on the first, so only that row's elements can lead to one.
    private func candidates(for field: Field) -> [Candidates.Candidate] {
        guard let rule = run.section.rule(for: field), let found = run.rows(with: field).first else { return [] }
        let holders = found.range.nodes.filter { node in
            !run.document.isText(node) && (try? run.reading(of: rule, at: node, in: found.reference))?.isRight == true
        }
        // The innermost elements come last. The one that our parser read is always worth a try.
        let ownPart = field.part.flatMap { part in found.reference.row[part] }
        let innermost = holders.suffix(Self.seedLimit)
        let seeds = holders.filter { node in innermost.contains(node) || node == ownPart }
        return seeds.flatMap(Candidates(run.document, row: found.reference.row).selectors(for:))
            .sorted { left, right in (left.cost, left.selector.description) < (right.cost, right.selector.description) }
    }
}
