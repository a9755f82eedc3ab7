import HNCContracts
import HNCSupport
import HNParser
import HTMLDocument

/// The search for a whole rule, when an attribute, a label or a format has changed. `Repair` changes only a selector.
struct RuleRepair {
    /// The keys that say how a value is taken from its element.
    private static let extractionKeys = ["attribute", "pattern", "format", "zone", "decode", "zero", "levels"]
    private static let seedCount = 2
    private static let candidateLimit = 120

    let run: SelectorRun
    let rule: FieldRule
    let fixtures: FixtureVerdicts

    /// It reads the same element in another way.
    var withOwnSelector: FieldRule? {
        let extractions = seeds.flatMap { row, value -> [Extraction] in
            guard let match = try? run.matches(of: rule, in: [row]).first?.first else { return [] }
            guard let text = match.value else {
                return Extraction.all(giving: value, as: rule.field, from: match.node, in: run.document)
            }
            return Extraction.all(giving: value, as: rule.field, from: text)
        }
        return firstWorking(extractions.sorted(by: Self.isBetter).flatMap { variants(with: $0, over: rule.written) })
    }

    var withAnotherSelector: FieldRule? {
        // The rule's own keys say what is taken, so the selector is for the element.
        let writer = DialectWriter(like: rule.selector, in: run.section.dialect).forElements
        let candidates = seeds.flatMap { row, value -> [[String: JSON]] in
            guard let range = rule.range(in: row.searched, of: run.document) else { return [] }
            let searched = SearchedRow(row: row.reference.row, range: range)
            let all = RuleCandidate.all(giving: value, as: rule.field, in: searched, of: run.document)
            return all.filter { !$0.takesOwnText }.prefix(Self.candidateLimit).sorted {
                $0.extraction.isLenient && !$1.extraction.isLenient
            }.flatMap { candidate in
                let rowsAhead = run.document.rowsAhead(of: range.element, to: candidate.node)
                let query = candidate.selector.flatMap { writer.queries(for: $0, rowsAhead: rowsAhead).first }
                guard query != nil || candidate.selector == nil else { return [[String: JSON]]() }
                var keys = rule.written.filter { $0.key != "pick" }
                keys["select"] = query.map { .string($0.description) }
                return variants(with: candidate.extraction, over: keys)
            }
        }
        return firstWorking(candidates)
    }

    /// Rows that the rule misreads, the one with the largest number first.
    private var seeds: [(row: SelectorRun.FoundRow, value: FieldValue)] {
        let rows = run.rows(with: rule.field)
        let matches = (try? run.matches(of: rule, in: rows)) ?? []
        let misread = zip(rows, matches).compactMap { row, matches -> (row: SelectorRun.FoundRow, value: FieldValue)? in
            guard let value = row.reference.value(of: rule.field),
                (try? run.value(of: rule, from: matches, in: row.reference))?.matches(value) != true
            else { return nil }
            return (row, value)
        }
        return Array(misread.sorted { $0.value.integer ?? 0 > $1.value.integer ?? 0 }.prefix(Self.seedCount))
    }

    /// First only the attribute changes, then also what the user's code has already, and last all that the value needs.
    private func variants(with extraction: Extraction, over keys: [String: JSON]) -> [[String: JSON]] {
        var sameButAttribute = keys
        sameButAttribute["attribute"] = extraction.keys["attribute"]
        let new = extraction.keys.filter { $0.key != "as" }
        let others = keys.filter { !Self.extractionKeys.contains($0.key) }
        let alike = new.filter { $0.key == "attribute" || keys[$0.key] != nil }
        return [sameButAttribute, others.merging(alike) { $1 }, others.merging(new) { $1 }]
    }

    /// Other pages have values that are not wrapped, such as the link of an Ask HN.
    private static func isBetter(_ left: Extraction, than right: Extraction) -> Bool {
        left.isLenient == right.isLenient ? left.cost < right.cost : left.isLenient
    }

    /// The first that is right on the fixtures too, or else the first that is right on this page.
    private func firstWorking(_ candidates: [[String: JSON]]) -> FieldRule? {
        let key = SelectorKey(section: run.section.group, target: .field(rule.field))
        var tried: Set = [JSON.object(rule.written).ruleText]
        var first: FieldRule?
        for keys in candidates where tried.insert(JSON.object(keys).ruleText).inserted {
            guard let other = labelled(keys), run.works(with: other) ?? false else { continue }
            if fixtures.verdict(on: other, as: key) ?? true { return other }
            first = first ?? other
        }
        return first
    }

    /// With HN's words for no comments, if this page or a fixture shows new ones where the rule looks.
    private func labelled(_ keys: [String: JSON]) -> FieldRule? {
        let dialect = run.section.dialect
        guard let plain = try? FieldRule(rule.field, keys: keys, dialect: dialect) else { return nil }
        guard rule.field.form == .commentCount else { return plain }
        let labels = ([run] + fixtures.runs(of: run.section.group)).lazy.compactMap { run in
            let zeros = run.found.filter { $0.reference.value(of: rule.field)?.isZero ?? false }
            return plain.labelForZero(in: zeros.map(\.searched), of: run.document)
        }
        guard let label = labels.first else { return plain }
        return try? FieldRule(rule.field, keys: keys.merging(["zero": .string(label)]) { $1 }, dialect: dialect)
    }
}

extension Document {
    /// How many rows after `row` a node stands.
    func rowsAhead(of row: Node, to node: Node) -> Int {
        Array(sequence(first: row, next: nextElement(after:)).prefix { end(of: $0) <= node }).count
    }
}
