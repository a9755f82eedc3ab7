import HTMLDocument

/// The search for selectors that give the reference's values on every row of a page.
struct Repair {
    let extraction: Extraction
    let target: Scraper.Section.Target

    /// The selectors that work, cheapest first. It is lazy, because each try reads the whole page.
    var working: some Collection<Candidates.Candidate> {
        candidates.lazy.filter { extraction.works(with: $0.selector, for: target) == true }
    }

    /// The cheapest selector, or one nearly as cheap that also works on all `others`.
    func best(alsoOn others: [Extraction]) -> (selector: CSSSelector, worksOnOthers: Bool?)? {
        guard let cheapest = working.first else { return nil }
        func verdicts(_ selector: CSSSelector) -> [Bool] { others.compactMap { $0.works(with: selector, for: target) } }
        if verdicts(cheapest.selector).isEmpty { return (cheapest.selector, nil) }
        let shared = working.prefix { $0.cost <= cheapest.cost + 10 }.first { !verdicts($0.selector).contains(false) }
        return (shared?.selector ?? cheapest.selector, shared != nil)
    }

    private var candidates: [Candidates.Candidate] {
        let document = extraction.document
        guard case .field(let field) = target else {
            return extraction.expected.first.map { Candidates(document).selectors(for: $0.row.element) } ?? []
        }
        // A selector that is right on every row is right on the first, so only that row's elements can lead to one.
        guard let rule = extraction.section.rule(for: field),
            let match = extraction.matches.first(where: { $0.item.value(of: field) != nil })
        else { return [] }
        let seeds = match.nodes.filter { node in
            !document.isText(node) && (try? extraction.reads(rule, at: node, on: match))?.isRight == true
        }
        return seeds.suffix(8).flatMap(Candidates(document, row: match.item.row).selectors(for:))
            .sorted { ($0.cost, $0.selector.description) < ($1.cost, $1.selector.description) }
    }
}
