import HNCContracts
import HNCSupport
import HNParser
import HTMLDocument

/// A whole rule that gives a field's value on one row. Its user must try it on the others.
struct RuleCandidate {
    private static let seedLimit = 12

    /// Nil for the row's own element.
    let selector: CSSSelector?
    let extraction: Extraction
    /// The element that it reads on that row.
    let node: Node
    /// True if it takes only the element's first text, and not that of a badge inside it.
    var takesOwnText = false
    let cost: Int

    /// Cheapest first.
    static func all(giving value: FieldValue, as field: Field, in searched: SearchedRow, of document: Document)
        -> [RuleCandidate]
    {
        let ownPart = field.part.flatMap { searched.row?[$0] }
        let candidates = seeds(giving: value, as: field, in: searched, of: document).flatMap { node, extractions in
            guard node != searched.range.element else {
                return extractions.map { RuleCandidate(selector: nil, extraction: $0, node: node, cost: $0.cost) }
            }
            let ownText = document.children(of: node).first(where: document.isText).map { document.text(of: $0) }
            let hasBadge = field.form == .text && ownText == value.plain && ownText != document.text(of: node)
            return RepairCandidate.all(for: node, in: document, row: searched.row).flatMap { repair in
                let cost = repair.cost + (node == ownPart ? 0 : 1)
                let bare = RuleCandidate(
                    selector: repair.selector, extraction: Extraction(), node: node, takesOwnText: true, cost: cost)
                return (hasBadge ? [bare] : [])
                    + extractions.map {
                        RuleCandidate(selector: repair.selector, extraction: $0, node: node, cost: cost + $0.cost)
                    }
            }
        }
        return candidates.sorted { $0.cost < $1.cost }
    }

    /// As it stands in a config.
    var keys: [String: JSON] {
        extraction.keys.merging(
            selector.map { ["select": .string($0.description + (takesOwnText ? "::text" : ""))] } ?? [:]
        ) { $1 }
    }

    /// The elements that hold the value, each with the ways to take it.
    private static func seeds(
        giving value: FieldValue, as field: Field, in searched: SearchedRow, of document: Document
    )
        -> [(node: Node, extractions: [Extraction])]
    {
        // What a user wrote may hold any value by chance.
        let words = field.form == .richText ? nil : searched.row?[.text].map(document.descendants(of:))
        var seeds: [(node: Node, extractions: [Extraction])] = []
        var innermostText: Node?
        for node in searched.range.nodes.reversed() where !document.isText(node) && words?.contains(node) != true {
            var extractions = Extraction.all(giving: value, as: field, from: node, in: document).filter { extraction in
                field.form != .richText || gives(value, as: field, by: extraction, at: node, in: searched, of: document)
            }
            // Its ancestors have the same text in them, among others.
            let isAncestor = innermostText.map(document.descendants(of: node).contains) ?? false
            if isAncestor { extractions.removeAll { $0.keys["attribute"] == nil && $0.keys["pattern"] != nil } }
            if extractions.contains(where: { $0.keys["attribute"] == nil }) { innermostText = node }
            if !extractions.isEmpty { seeds.append((node, extractions)) }
        }
        func leastCost(_ extractions: [Extraction]) -> Int { extractions.map(\.cost).min() ?? 0 }
        return Array(
            seeds.sorted { leastCost($0.extractions) < leastCost($1.extractions) }.prefix(seedLimit))
    }

    private static func gives(
        _ value: FieldValue, as field: Field, by extraction: Extraction, at node: Node, in searched: SearchedRow,
        of document: Document
    ) -> Bool {
        let rule = try? FieldRule(field, keys: extraction.keys)
        let read = try? rule?.value(from: [Match(node)], in: searched.row, of: document).value(as: field)
        return read?.saysTheSame(as: value) ?? false
    }
}

extension FieldRule {
    init(_ field: Field, keys: [String: JSON], dialect: Dialect = .css) throws {
        try self.init(field, Settings(.object(keys), keys: Self.keys), dialect: dialect)
    }

    /// HN's words for no comments, as the rule finds them in rows that have none. Nil if it knows them already.
    func labelForZero(in rows: [SearchedRow], of document: Document) -> String? {
        guard field.form == .commentCount, !rows.isEmpty, let matches = try? matches(in: rows, of: document) else {
            return nil
        }
        let labels = zip(rows, matches).compactMap { content(of: $1, in: $0.row, of: document) }
        return labels.first { !$0.isEmpty && !$0.contains(where: \.isNumber) && $0 != zeroLabel }
    }
}
