import HNCContracts
import HNParser
import HTMLDocument

/// The search for a selector of one kind of row, when our parser misses some or takes others for them.
struct RowSearch {
    private static let candidateLimit = 8

    let kind: Item.Kind
    let pages: [WitnessedPage]

    /// Selectors that also find the rows of known items which our parser has missed, plainest first.
    var selectorsForMissedRows: [String] {
        let missed = pages.map(missedRows(on:))
        guard missed.contains(where: { !$0.isEmpty }) else { return [] }
        let wanted = zip(pages, missed).map { page, missed in missed.union(elements(on: page) { $0.id != nil }) }
        let pieces = generator(for: wanted).pieces.filter { !$0.isBare && !$0.isFragile }
        let selectors = pieces.lazy.map(Self.text).filter { selector in
            zip(pages, matches(of: selector)).allSatisfy { page, found in areApart(found, in: page.document) }
        }
        return Array(selectors.prefix(Self.candidateLimit))
    }

    /// A selector for all rows but the few that have no id, such as advertisements. Nil if there are none such.
    var selectorWithoutStrangers: String? {
        let wanted = pages.map { elements(on: $0) { $0.id != nil } }
        let strangers = pages.map { page in elements(on: page) { $0.id == nil && page.anchoredID(in: $0.row) == nil } }
        let areFew = zip(strangers, wanted).allSatisfy { $0.isEmpty || !$0.count.isHalfOrMore(of: $1.count) }
        guard areFew, strangers.contains(where: { !$0.isEmpty }) else { return nil }

        let generator = generator(for: wanted)
        let exact = generator.pieces.filter { !$0.isBare && !$0.isFragile }.compactMap { piece -> SelectorPiece? in
            // Rows of another kind are told apart by their own signs.
            let found = zip(pages, matches(of: Self.text(of: piece))).map { page, found in
                found.subtracting(
                    page.rows.filter { $0.row.kind.owner != kind || $0.row.kind.isHeader }.map(\.row.element))
            }
            return generator.narrowing(piece, whichFinds: found)
        }
        // What only leaves the strangers out cannot drop a sort of row that these pages lack.
        return (exact.first { $0.excludesSomething && !$0.isFragile } ?? exact.first).map(Self.text)
    }

    private static func text(of piece: SelectorPiece) -> String { piece.text(withTag: piece.needsTag) }

    private func generator(for wanted: ElementSets) -> RepairGenerator {
        RepairGenerator(for: wanted, in: pages.map(\.document))
    }

    private func matches(of selector: String) -> ElementSets {
        let compiled = try? CSSSelector(selector)
        return pages.map { page in Set(compiled.map(page.document.nodes(matching:)) ?? []) }
    }

    /// Of a list's rows.
    private func elements(on page: WitnessedPage, where isWanted: (WitnessedPage.MetRow) -> Bool) -> Set<Node> {
        Set(page.rows.filter { $0.row.kind.owner == kind && !$0.row.kind.isHeader && isWanted($0) }.map(\.row.element))
    }

    /// No row holds another.
    private func areApart(_ elements: Set<Node>, in document: Document) -> Bool {
        let sorted = elements.sorted()
        return zip(sorted, sorted.dropFirst()).allSatisfy { document.end(of: $0) <= $1 }
    }

    private func missedRows(on page: WitnessedPage) -> Set<Node> {
        let met = page.rows.filter { $0.row.kind.owner == kind }.map(\.row.nodes)
        let ids = page.truth.items.filter { $0.kind == kind }.compactMap(\.id)
        let missed = ids.compactMap { id -> Node? in
            guard let anchor = page.anchors[id], !met.contains(where: { $0.contains(anchor) }) else { return nil }
            return row(
                of: id, around: anchor, on: page, besides: ids.filter { $0 != id }.compactMap { page.anchors[$0] })
        }
        return Set(missed)
    }

    /// The outermost element around an item's words that names its id. Or else the largest that holds no other item.
    private func row(of id: Int, around anchor: Node, on page: WitnessedPage, besides others: [Node]) -> Node? {
        let document = page.document
        let own = document.ancestors(of: anchor).prefix { !others.contains(where: document.subtree(of: $0).contains) }
        let named = own.last { element in
            document.attributes(of: element).contains { $0.value.split { !$0.isNumber }.contains("\(id)") }
        }
        return named ?? (others.isEmpty ? nil : own.last)
    }
}
