import HNCContracts
import HNParser
import HTMLDocument

/// The search for selectors that give the reference's values on every row of a page.
struct Repair {
    struct Offer {
        let selector: any Query
        /// Nil if there is no fixture to try it on.
        let worksOnFixtures: Bool?
    }

    /// A candidate, and how many rows after the scraper's own its element stands.
    private struct PlacedCandidate {
        let candidate: RepairCandidate
        let rowsAhead: Int?
    }

    private static let seedLimit = 8

    let run: SelectorRun
    let target: SelectorSection.Target

    var writer: DialectWriter {
        DialectWriter(like: run.section.selector(for: target), in: run.section.dialect)
    }

    /// The selectors that work, in the user's dialect, cheapest first. It is lazy, because each try reads the whole page.
    var working: some Sequence<any Query> {
        let writer = writer
        return candidates.lazy.compactMap { placed in
            writer.queries(for: placed.candidate.selector, rowsAhead: placed.rowsAhead).first { query in
                run.works(with: query, for: target) == true
            }
        }
    }

    /// The cheapest selector that also works on all `fixtures`; else the cheapest with the user's own as its fallback;
    /// and only if that fails too, the cheapest alone.
    func best(alsoOn fixtures: FixtureVerdicts) -> Offer? {
        let key = SelectorKey(section: run.section.group, target: target)
        func holds(_ selector: any Query) -> Bool { fixtures.verdict(on: selector, as: key) != false }
        guard let cheapest = working.first(where: { _ in true }) else { return nil }
        if holds(cheapest) {
            return Offer(selector: cheapest, worksOnFixtures: fixtures.verdict(on: cheapest, as: key))
        }
        if let shared = working.first(where: holds) { return Offer(selector: shared, worksOnFixtures: true) }
        let both = run.section.selector(for: target).flatMap { writer.either(cheapest, $0) }
        if let both, run.works(with: both, for: target) == true, holds(both) {
            return Offer(selector: both, worksOnFixtures: true)
        }
        return Offer(selector: cheapest, worksOnFixtures: false)
    }

    private var candidates: [PlacedCandidate] {
        switch target {
        case .row:
            guard let first = run.expected.first else { return [] }
            return RepairCandidate.all(for: first.element, in: run.document, row: nil).map { candidate in
                PlacedCandidate(candidate: candidate, rowsAhead: nil)
            }
        case .field(let field):
            return placedCandidates(for: field)
        }
    }

    /// A selector that is right on every row is right on the first, so only that row's elements can lead to one.
    private func placedCandidates(for field: Field) -> [PlacedCandidate] {
        guard var rule = run.section.rule(for: field), let found = run.rows(with: field).first,
            let range = rule.range(in: found.searched, of: run.document),
            let expected = found.reference.value(of: field)
        else { return [] }
        rule.attribute = rule.attribute ?? writer.attribute
        func content(of node: Node) -> String? {
            rule.content(of: [Match(node)], in: found.reference.row, of: run.document)
        }
        let right = range.nodes.filter { node in
            guard !run.document.isText(node),
                let value = try? run.value(of: rule, from: [Match(node)], in: found.reference)
            else { return false }
            return value.matches(expected)
        }
        let ownPart = field.part.flatMap { found.reference.row?[$0] }
        // A whole row opens with its rank, too. Without a pattern, the user's code expects the value's text alone.
        let plainest = (right.first { $0 == ownPart } ?? right.last).flatMap(content(of:))
        let takesAnyText = rule.pattern != nil || rule.attribute != nil
        let holders = right.filter { takesAnyText || content(of: $0) == plainest }
        // The innermost elements come last. The one that our parser read is always worth a try.
        let innermost = holders.suffix(Self.seedLimit)
        let candidates = holders.filter { innermost.contains($0) || $0 == ownPart }.flatMap { seed in
            let rowsAhead = run.document.rowsAhead(of: range.element, to: seed)
            return RepairCandidate.all(for: seed, in: run.document, row: found.reference.row).map { candidate in
                PlacedCandidate(candidate: candidate, rowsAhead: rowsAhead)
            }
        }
        return candidates.sorted { left, right in
            left.candidate < right.candidate
        }
    }
}
