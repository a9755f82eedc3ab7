import HNCSelectors
import HNCSupport
import HNParser
import HTMLDocument

/// Reading and comparing the fields of the rows that were found.
extension SelectorRun {
    /// What a rule makes of one element.
    struct Reading {
        /// The text or the attribute, before any pattern.
        var whole: String?
        var value: String?
        var isRight = false
    }

    func fault(of rule: Section.FieldRule) throws -> Fault? {
        let rows = rows(with: rule.field)
        let nodes = try elements(of: rule, in: rows)
        var wrong: [Fault.Misreading] = []
        for (row, node) in zip(rows, nodes) {
            let reading = try node.map { node in try self.reading(of: rule, at: node, in: row.reference) }
            guard reading?.isRight != true, let expected = row.reference.value(of: rule.field) else { continue }
            let read = reading.flatMap { reading in describe(reading, by: rule) }
            wrong.append(Fault.Misreading(id: row.reference.item.id, expected: expected.shown, read: read))
        }
        var fault = Fault.field(rule.field.name, wrong: wrong, of: rows.count)
        fault?.isLoud = nodes.allSatisfy { node in node == nil }
        fault?.origin = Fault.Origin(run: self, target: .field(rule.field))
        return fault
    }

    func reading(of rule: Section.FieldRule, at node: Node, in entry: ReferencePage.Entry) throws -> Reading {
        guard let expected = entry.value(of: rule.field), let whole = content(of: node, rule, in: entry.row) else {
            return Reading()
        }
        // Code that looks for "N comments" rightly finds none in "discuss".
        if expected == .commentCount(0), whole == "discuss" {
            return Reading(whole: whole, value: whole, isRight: true)
        }
        guard let value = try capture(rule.pattern, in: whole) else { return Reading(whole: whole) }
        if case .depth(let depth) = expected, rule.attribute?.lowercased() == "width" {
            return Reading(whole: whole, value: value, isRight: Int(value).map(Labels.depth(ofSpacerWidth:)) == depth)
        }
        return Reading(whole: whole, value: value, isRight: expected.matches(value))
    }

    private func elements(of rule: Section.FieldRule, in rows: [FoundRow]) throws -> [Node?] {
        guard let selector = rule.selector else { return rows.map(\.range.element) }
        return try selector.matches(in: document, from: rows.map(\.range)).map { matches in matches.first?.node }
    }

    private func content(of node: Node, _ rule: Section.FieldRule, in row: Row) -> String? {
        if let attribute = rule.attribute { return document.attribute(named: attribute, of: node) }
        guard node == row[.text] else { return document.text(of: node) }
        // In a browser's copy of an older page the reply link sits inside the comment's text, where HN never put it.
        let reply = document.descendants(of: node).first { child in document.classes(of: child).contains("reply") }
        return document.text(of: node, skipping: reply.map(document.subtree(of:)) ?? 0..<0)
    }

    /// A pattern with a space also matches HN's no-break space.
    private func capture(_ pattern: Pattern?, in text: String) throws -> String? {
        guard let pattern else { return text }
        if let captured = try pattern.capture(in: text) { return captured }
        return try pattern.capture(in: text.split(whereSeparator: \.isWhitespace).joined(separator: " "))
    }

    private func describe(_ reading: Reading, by rule: Section.FieldRule) -> String? {
        if let value = reading.value { return "\"\(Secrets.scrubbingTokens(value.clipped(to: 100)))\"" }
        guard rule.pattern != nil else { return nil }
        let text = Secrets.scrubbingTokens((reading.whole ?? "").clipped(to: 60))
        return "nothing, as the pattern does not match \"\(text)\""
    }
}
