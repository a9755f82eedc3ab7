import HNCContracts
import HNCSupport
import HNParser
import HTMLDocument

/// A row in which fields are sought.
struct SearchedRow {
    /// Our parser's. Nil for the page itself and for its form.
    let row: Row?
    let range: SearchRange
}

/// Running a rule. Scraper contracts and the config's reading both do it here.
extension FieldRule {
    /// Where it looks in a row. Nil if there is no such element.
    func range(in searched: SearchedRow, of document: Document) -> SearchRange? {
        let element = searched.range.element
        switch start {
        case .row:
            return SearchRange(element: element, nodes: document.subtree(of: element))
        case .next:
            return document.nextElement(after: element).map { next in
                SearchRange(element: next, nodes: document.subtree(of: next))
            }
        case nil:
            guard field.part == .text, let own = searched.row, own.element == element, own.kind != .profile else {
                return searched.range
            }
            let withText = own.nodesWithText(in: document)
            return SearchRange(
                element: element, nodes: element..<max(withText.upperBound, searched.range.nodes.upperBound))
        }
    }

    /// For each row, the matches that count.
    func matches(in rows: [SearchedRow], of document: Document) throws -> [[Match]] {
        let ranges = rows.map { range(in: $0, of: document) }
        guard let selector else {
            return ranges.map { range in range.map { [Match($0.element)] } ?? [] }
        }
        var matches = try selector.matches(in: document, from: ranges.compactMap(\.self))[...]
        return ranges.map { range in
            guard range != nil, let all = matches.popFirst() else { return [] }
            // XPath's string() gives an empty text for a miss.
            return pick.choose(from: all.filter { $0.value != "" || $0.attribute != nil })
        }
    }

    /// The texts or attributes of the matches, before any pattern.
    func content(of matches: [Match], in row: Row?, of document: Document) -> String? {
        let contents = matches.compactMap { content(of: $0, in: row, of: document) }
        return contents.isEmpty ? nil : contents.joined()
    }

    /// What it makes of its matches in one row.
    func value(from matches: [Match], in row: Row?, of document: Document) throws -> ReadValue {
        let whole = content(of: matches, in: row, of: document)
        let captured = try whole.flatMap(capture(in:))
        if captured == nil, let fallback { return .fallback(fallback) }
        if field.form == .commentCount {
            // Code that looks for "N comments" rightly finds none in "discuss".
            if matches.isEmpty { return .omitted }
            if let whole, whole.equalsButForSpaces(zeroLabel) { return .number(0, from: whole) }
        }
        guard let captured else { return whole.map(ReadValue.unmatched) ?? .missing }
        return converted(decoding?.applied(to: captured) ?? captured, attribute: attribute ?? matches[0].attribute)
    }

    private func converted(_ text: String, attribute: String?) -> ReadValue {
        if let format {
            return format.time(in: text).map { .number($0, from: text) } ?? .unparsed(text, format: "\(format)")
        }
        let isWidth = field.form == .depth && attribute?.lowercased() == "width"
        if let levels = levels ?? (isWidth ? .ofSpacer : nil), let number = Int(text) {
            return .number(levels.depth(at: number), from: text)
        }
        switch conversion {
        case .url: return .text(Link.resolve(text))
        case .html: return .printed(.string(text))
        case nil: return .text(text)
        }
    }

    private func content(of match: Match, in row: Row?, of document: Document) -> String? {
        if let value = match.value { return value }
        let node = match.node
        if let attribute { return JsoupAttribute.value(attribute, of: node, in: document) }
        // In a browser's copy of an older page the reply link sits inside the comment's text, where HN never put it.
        let inside = node == row?[.text] ? document.descendants(of: node) : 0..<0
        let reply = inside.first { document.classes(of: $0).contains("reply") }
        guard conversion == .html else {
            return document.text(of: node, skipping: reply.map(document.subtree(of:)) ?? 0..<0)
        }
        let serializer = Serializer(document) { other, tag in
            tag.isUnwrapped = other == node
            tag.isRemoved = other == reply
        }
        return serializer.html(of: node)
    }

    /// A pattern with a space also matches HN's no-break space.
    private func capture(in text: String) throws -> String? {
        guard let pattern else { return text }
        if let captured = try pattern.capture(in: text) { return captured }
        return try pattern.capture(in: text.split(whereSeparator: \.isWhitespace).joined(separator: " "))
    }
}
