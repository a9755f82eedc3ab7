import HNCContracts
import HNCSupport
import HNParser
import HTMLDocument

/// Reading the fields of the rows that were found.
extension SelectorRun {
    /// - Parameter matches: Those of each found row.
    func column(of rule: FieldRule, matching matches: [[Match]]) throws -> Reading.Column {
        let values = try zip(found, matches).map { row, picked in
            row.reference.hasPlace(for: rule.field) ? try value(of: rule, from: picked, in: row.reference) : nil
        }
        var column = Reading.Column(rule.field, values: values)
        let findsSome = zip(found, matches).contains { row, picked in
            !picked.isEmpty && row.reference.value(of: rule.field) != nil
        }
        // Code that has a default does not notice a miss.
        column.isLoud = !findsSome && rule.fallback == nil
        return column
    }

    /// Whether each selector reads the field right. Most match the same as another, and those are read only once.
    func verdicts(on selectors: [any Query], reading field: Field) -> [Bool?] {
        guard var rule = section.rule(for: field), !rows(with: field).isEmpty else { return selectors.map { _ in nil } }
        let judge = judge
        let reading = rowReading
        var known: [(matches: [[Match]], works: Bool)] = []
        return selectors.map { selector in
            rule.selector = selector
            do {
                let matches = try matches(of: rule, in: found)
                if let same = known.first(where: { $0.matches == matches }) { return same.works }
                let works = try judge.isRight(column(of: rule, matching: matches), in: reading)
                known.append((matches, works))
                return works
            } catch {
                return false
            }
        }
    }

    /// The texts or attributes of the matches, before any pattern.
    func content(of matches: [Match], by rule: FieldRule, in entry: ReferencePage.Entry) -> String? {
        let contents = matches.compactMap { content(of: $0, rule, in: entry.row) }
        return contents.isEmpty ? nil : contents.joined()
    }

    /// What the user's code makes of what the rule matched in one row.
    func value(of rule: FieldRule, from matches: [Match], in entry: ReferencePage.Entry) throws -> ReadValue {
        let whole = content(of: matches, by: rule, in: entry)
        let captured = try whole.flatMap { try capture(rule.pattern, in: $0) }
        if captured == nil, let fallback = rule.fallback { return .fallback(fallback) }
        if rule.field.form == .commentCount {
            // Code that looks for "N comments" rightly finds none in "discuss".
            if matches.isEmpty { return .omitted }
            if let whole, whole == "discuss" { return .number(0, from: whole) }
        }
        guard let captured else { return whole.map(ReadValue.unmatched) ?? .missing }
        return converted(captured, by: rule, attribute: rule.attribute ?? matches[0].attribute)
    }

    private func converted(_ text: String, by rule: FieldRule, attribute: String?) -> ReadValue {
        if let format = rule.format {
            return format.time(in: text).map { .number($0, from: text) } ?? .unparsed(text, format: "\(format)")
        }
        if rule.field.form == .depth, attribute?.lowercased() == "width", let width = Int(text) {
            return .number(Labels.depth(ofSpacerWidth: width), from: text)
        }
        switch rule.conversion {
        case .url: return .text(Link.resolve(text))
        case .html: return .printed(.string(text))
        case nil: return .text(text)
        }
    }

    /// Where the rule looks in a row. Nil if there is no such element.
    func range(of rule: FieldRule, in row: FoundRow) -> SearchRange? {
        let element = row.range.element
        switch rule.start {
        case .row:
            return SearchRange(element: element, nodes: document.subtree(of: element))
        case .next:
            return document.nextElement(after: element).map { next in
                SearchRange(element: next, nodes: document.subtree(of: next))
            }
        case nil:
            guard rule.field.part == .text, let own = row.reference.row, own.element == element else {
                return row.range
            }
            return SearchRange(
                element: element, nodes: own.kind == .profile ? row.range.nodes : own.nodesWithText(in: document))
        }
    }

    /// For each row, the matches that count.
    func matches(of rule: FieldRule, in rows: [FoundRow]) throws -> [[Match]] {
        let ranges = rows.map { range(of: rule, in: $0) }
        guard let selector = rule.selector else {
            return ranges.map { range in range.map { [Match($0.element)] } ?? [] }
        }
        var matches = try selector.matches(in: document, from: ranges.compactMap(\.self))[...]
        return ranges.map { range in
            guard range != nil, let all = matches.popFirst() else { return [] }
            // XPath's string() gives an empty text for a miss.
            return rule.pick.choose(from: all.filter { $0.value != "" || $0.attribute != nil })
        }
    }

    private func content(of match: Match, _ rule: FieldRule, in row: Row?) -> String? {
        if let value = match.value { return value }
        let node = match.node
        if let attribute = rule.attribute { return JsoupAttribute.value(attribute, of: node, in: document) }
        // In a browser's copy of an older page the reply link sits inside the comment's text, where HN never put it.
        let inside = node == row?[.text] ? document.descendants(of: node) : 0..<0
        let reply = inside.first { document.classes(of: $0).contains("reply") }
        guard rule.conversion == .html else {
            return document.text(of: node, skipping: reply.map(document.subtree(of:)) ?? 0..<0)
        }
        let serializer = Serializer(document) { other, tag in
            tag.isUnwrapped = other == node
            tag.isRemoved = other == reply
        }
        return serializer.html(of: node)
    }

    /// A pattern with a space also matches HN's no-break space.
    private func capture(_ pattern: Pattern?, in text: String) throws -> String? {
        guard let pattern else { return text }
        if let captured = try pattern.capture(in: text) { return captured }
        return try pattern.capture(in: text.split(whereSeparator: \.isWhitespace).joined(separator: " "))
    }
}
