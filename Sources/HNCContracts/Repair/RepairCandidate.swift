import HNParser
import HTMLDocument

/// A whole selector that could name an element of a row, or a row. Its user must try it on the other rows.
package struct RepairCandidate: Comparable {
    /// Plus the cost of its marks. A tag says enough below a marked ancestor, and little by itself.
    private static let loneTagCost = 5
    private static let contentsCost = 7
    private static let positionCost = 12
    private static let contentsLimit = 40

    package let selector: CSSSelector
    package let cost: Int

    /// Cheapest first. With a row, they are for its fields, and do not reach outside it. Without, they are for rows.
    package static func all(for node: Node, in document: Document, row: Row?) -> [RepairCandidate] {
        guard !document.isText(node) else { return [] }
        // A title may lead to HN itself, and a comment anywhere.
        let isContent = node == row?[.title] || row?[.text].map(document.subtree(of:))?.contains(node) == true
        // A profile's values stand in several rows of its table.
        let top = row.map { $0.kind == .profile ? document.parent(of: $0.element) ?? $0.element : $0.element }
        let pieces = RepairGenerator(for: [[node]], in: [document], below: top ?? 1).pieces.filter { piece in
            // One page cannot show that an incidental mark is always there.
            let isIncidental = piece.hasIncidentalContext || piece.mark?.isIncidental == true
            return !piece.isBare && !isIncidental && !(isContent && piece.mark?.text.hasPrefix("[href") == true)
        }
        let lastResorts =
            top.map { byPosition(node, in: document, below: $0, after: pieces) }
            ?? byContents(node, in: document)
        return (pieces + lastResorts).compactMap(RepairCandidate.init).sorted()
    }

    private init?(_ piece: SelectorPiece) {
        // An id outlasts its tag.
        let needsTag = piece.needsTag && piece.mark?.text.hasPrefix("[id^") != true
        guard let selector = try? CSSSelector(piece.text(withTag: needsTag)) else { return nil }
        self.selector = selector
        cost = piece.cost + (piece.context.isEmpty && piece.mark == nil ? Self.loneTagCost : 0)
    }

    /// A row with nothing of its own to be known by is known by what it holds.
    private static func byContents(_ node: Node, in document: Document) -> [SelectorPiece] {
        let tag = document.name(of: node)
        let inner = document.descendants(of: node).prefix(contentsLimit).filter { !document.isText($0) }
        let marks = Set(inner.flatMap { ElementMark.all(of: $0, in: document) })
        return marks.filter { $0.isOwn && !$0.isIncidental }.map { mark in
            let holding = ElementMark(
                text: "[id]:has(\(mark.text)):not(:has(\(tag)[id]))", cost: mark.cost + contentsCost)
            return SelectorPiece(tag: tag, mark: holding, cost: holding.cost)
        }
    }

    /// The pieces that end in a tag alone, narrowed by the element's position, or by its parent's as well.
    private static func byPosition(_ node: Node, in document: Document, below top: Node, after pieces: [SelectorPiece])
        -> [SelectorPiece]
    {
        func position(of element: Node) -> String {
            ":nth-child(\(Array(sequence(first: element, next: document.previousElement(before:))).count))"
        }
        let mark = ElementMark(text: position(of: node), cost: positionCost)
        var plain = pieces.filter { $0.mark == nil }
        if let parent = document.parent(of: node), document.parent(of: parent) ?? 0 >= top {
            let context = document.name(of: parent) + position(of: parent) + " > "
            plain.append(SelectorPiece(context: context, tag: document.name(of: node), cost: positionCost))
        }
        return plain.map { piece in
            SelectorPiece(context: piece.context, tag: piece.tag, mark: mark, cost: piece.cost + mark.cost)
        }
    }

    package static func < (left: Self, right: Self) -> Bool {
        (left.cost, left.selector.description) < (right.cost, right.selector.description)
    }

    package static func == (left: Self, right: Self) -> Bool { left.selector.description == right.selector.description }
}
