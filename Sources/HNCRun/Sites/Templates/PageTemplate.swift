import HNCContracts
import HNModel
import HNParser
import HTMLDocument

/// A real page, whose rows and frame can take other content.
struct PageTemplate: Sendable {
    let parsed: ParsedPage
    /// The story, the comment or the profile that the page is about.
    let header: RowTemplate?
    /// Those of its list.
    let rows: [RowTemplate]
    private let source: PageSource

    /// Nil if some row cannot be found in the source.
    init?(_ page: ReferencePage) {
        let parsed = page.parsed
        let source = PageSource(page.bytes, of: parsed.document)
        let listed = parsed.rows.filter { !$0.kind.isHeader && $0.kind != .profile }
        let starts = listed.compactMap { source.range(of: $0.element)?.lowerBound }
        guard starts.count == listed.count, parsed.page.pollOptions.isEmpty, !parsed.rows.isEmpty else { return nil }
        func template(_ row: Row, in range: Range<Int>?) -> RowTemplate? {
            guard let item = row.item(in: parsed.page), let range else { return nil }
            return RowTemplate(
                row: row, item: item, sort: RowSort(of: item, unjudged: parsed.unjudged), range: range, source: source,
                parsed: parsed)
        }
        let lastEnd = listed.last.flatMap { Self.end(ofLast: $0, like: listed.first, in: source, of: parsed.document) }
        let ends = starts.dropFirst() + [lastEnd].compactMap(\.self)
        rows = zip(listed, zip(starts, ends)).compactMap { template($0, in: $1.0..<$1.1) }
        let top = parsed.rows.first { $0.kind.isHeader || $0.kind == .profile }
        // Its id and title also stand in the frame.
        header = top.flatMap { template($0, in: 0..<(starts.first ?? page.bytes.count)) }
        guard rows.count == listed.count else { return nil }
        self.parsed = parsed
        self.source = source
    }

    /// The frame around other rows.
    func html(of page: Page, rows html: String) -> String {
        var edits: [Range<Int>: String] = [:]
        if let header, let item = page.headerItem { edits = header.edits(for: item, otherIDs: [:]) }
        if let first = rows.first, let last = rows.last { edits[first.range.lowerBound..<last.range.upperBound] = html }
        let operation = source.pieces(in: 0..<source.bytes.count).first { $0.attribute == "op" }
        if let operation, let path = page.ownRoute?.path { edits[operation.range] = path }
        if let more = parsed.moreLink.flatMap(source.range(of:)) {
            editMoreLink(at: more, to: page.nextPage, in: &edits)
        }
        return source.text(in: 0..<source.bytes.count, replacing: edits)
    }

    private func editMoreLink(at range: Range<Int>, to next: String?, in edits: inout [Range<Int>: String]) {
        guard let next, let href = source.pieces(in: range).first(where: { $0.attribute == "href" }) else {
            edits[range] = ""
            return
        }
        let old = source.text(in: href.range)
        let start = [Link.origin + "/", "/"].first(where: old.hasPrefix) ?? ""
        edits[href.range] = start + next.dropFirst(Link.origin.count + 1).replacing("&", with: "&amp;")
    }

    /// With the spacer after it, if the first row has one too.
    private static func end(ofLast last: Row, like first: Row?, in source: PageSource, of document: Document) -> Int? {
        func siblings(of row: Row) -> some Sequence<Node> {
            sequence(first: row.element, next: document.nextElement(after:))
        }
        func isAlike(_ left: Node, _ right: Node) -> Bool {
            document.classes(of: left) == document.classes(of: right) && !document.hasWords(right)
        }
        let own = Array(siblings(of: last).prefix { $0 < last.end })
        let afterFirst = first.map { row in Array(siblings(of: row).drop { $0 < row.end }.prefix(1)) } ?? []
        let spacers = zip(afterFirst, siblings(of: last).dropFirst(own.count)).prefix(while: isAlike).map(\.1)
        return (spacers.last ?? own.last).flatMap(source.range(of:))?.upperBound
    }
}

extension Page {
    /// What an item's or a user's page is about.
    var headerItem: Item? { story.map(Item.story) ?? comment.map(Item.comment) ?? user.map(Item.user) }
}
