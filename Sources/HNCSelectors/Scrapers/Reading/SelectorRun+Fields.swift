import HNCContracts
import HNCSupport
import HNParser

/// Reading and comparing the fields of the rows that were found.
extension SelectorRun {
    /// What a rule makes of what it matched in one row.
    struct Reading {
        /// The text or the attribute, before any pattern.
        var whole: String?
        var value: String?
        var isRight = false
    }

    func fault(of rule: FieldRule) throws -> Fault? {
        let rows = rows(with: rule.field)
        let matches = try matches(of: rule, in: rows)
        let wrong = try misreadRows(of: rule, among: rows, matching: matches).map { item, expected, reading in
            Fault.Misreading(
                item: item, expected: reading.value.map(expected.contrast(with:))?.expected ?? expected.shown,
                read: describe(reading, of: expected, by: rule))
        }
        var fault = Fault.field(rule.field.name, wrong: wrong, of: rows.count)
        // Code that has a default does not notice a miss.
        fault?.isLoud = matches.allSatisfy(\.isEmpty) && rule.fallback == nil
        fault?.origin = BlamedSelector(run: self, target: .field(rule.field))
        return fault
    }

    /// What the rule finds on the rows that lack its field. A text without a number is no count to any code.
    func strayFault(of rule: FieldRule) throws -> Fault? {
        let rows = found.filter { row in row.reference.value(of: rule.field) == nil }
        guard !rows.isEmpty else { return nil }
        let read = try zip(rows, matches(of: rule, in: rows)).compactMap { row, picked -> (item: Item, text: String)? in
            let contents = picked.compactMap { match in content(of: match, rule, in: row.reference.row) }
            guard !contents.isEmpty, let text = try capture(rule.pattern, in: contents.joined()) else { return nil }
            let isCount = rule.field.has(.count)
            return isCount && !text.contains(where: \.isNumber) ? nil : (row.reference.item, text)
        }
        var strays = StrayValues(on: page.truth)
        var fault = strays.fault(of: rule.field, read: read, of: found.count)
        fault?.origin = BlamedSelector(run: self, target: .field(rule.field))
        return fault
    }

    /// Whether each selector reads the field right. Most match the same as another, and those are read only once.
    func verdicts(on selectors: [any Query], reading field: Field) -> [Bool?] {
        let rows = rows(with: field)
        guard var rule = section.rule(for: field), !rows.isEmpty else { return selectors.map { _ in nil } }
        var known: [(matches: [[Match]], works: Bool)] = []
        return selectors.map { selector in
            rule.selector = selector
            do {
                let matches = try matches(of: rule, in: rows)
                if let same = known.first(where: { earlier in earlier.matches == matches }) {
                    return try same.works && strayFault(of: rule) == nil
                }
                let works = try misreadRows(of: rule, among: rows, matching: matches, limit: 1).isEmpty
                known.append((matches, works))
                return try works && strayFault(of: rule) == nil
            } catch {
                return false
            }
        }
    }

    private func misreadRows(of rule: FieldRule, among rows: [FoundRow], matching matches: [[Match]], limit: Int = .max)
        throws -> [(item: Item, expected: FieldValue, reading: Reading)]
    {
        let findsNothing = matches.allSatisfy(\.isEmpty)
        let expectsNothing = rows.allSatisfy { row in row.reference.value(of: rule.field) == .commentCount(0) }
        var wrong: [(item: Item, expected: FieldValue, reading: Reading)] = []
        for (row, picked) in zip(rows, matches) where wrong.count < limit {
            let reading = try reading(of: rule, from: picked, in: row.reference)
            guard !reading.isRight, let expected = row.reference.value(of: rule.field) else { continue }
            // Code that looks for a link with "comment" in it rightly finds none in "discuss".
            if expected == .commentCount(0), picked.isEmpty, rule.fallback == nil, expectsNothing || !findsNothing {
                continue
            }
            wrong.append((row.reference.item, expected, reading))
        }
        return wrong
    }

    func reading(of rule: FieldRule, from matches: [Match], in entry: ReferencePage.Entry) throws -> Reading {
        guard let expected = entry.value(of: rule.field) else { return Reading() }
        let contents = matches.compactMap { match in content(of: match, rule, in: entry.row) }
        let whole = contents.isEmpty ? nil : contents.joined()
        guard let value = try whole.flatMap({ whole in try capture(rule.pattern, in: whole) }) else {
            // Nor does a pattern for "N comments".
            let isDiscuss = expected == .commentCount(0) && whole == "discuss"
            return Reading(
                whole: whole, value: rule.fallback, isRight: rule.fallback.map(expected.matches) ?? isDiscuss)
        }
        let isRight =
            if expected == .commentCount(0), whole == "discuss" {
                true
            } else if let format = rule.format {
                format.time(in: value) == expected.integer
            } else if case .depth(let depth) = expected,
                (rule.attribute ?? matches[0].attribute)?.lowercased() == "width"
            {
                Int(value).map(Labels.depth(ofSpacerWidth:)) == depth
            } else {
                expected.matches(value)
            }
        return Reading(whole: whole, value: value, isRight: isRight)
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
        let ranges = rows.map { row in range(of: rule, in: row) }
        guard let selector = rule.selector else {
            return ranges.map { range in range.map { range in [Match(range.element)] } ?? [] }
        }
        var matches = try selector.matches(in: document, from: ranges.compactMap(\.self))[...]
        return ranges.map { range in
            guard range != nil, let all = matches.popFirst() else { return [] }
            // XPath's string() gives an empty text for a miss.
            return rule.pick.choose(from: all.filter { match in match.value != "" || match.attribute != nil })
        }
    }

    private func content(of match: Match, _ rule: FieldRule, in row: Row?) -> String? {
        if let value = match.value { return value }
        let node = match.node
        if let attribute = rule.attribute { return JsoupAttribute.value(attribute, of: node, in: document) }
        guard node == row?[.text] else { return document.text(of: node) }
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

    private func describe(_ reading: Reading, of expected: FieldValue, by rule: FieldRule) -> String? {
        guard let value = reading.value else {
            guard let whole = reading.whole, rule.pattern != nil else { return nil }
            return "nothing, as the pattern does not match \(expected.showing(whole.clipped(to: 60)))"
        }
        if reading.whole == nil { return "its default, \(expected.showing(value))" }
        guard let format = rule.format, format.time(in: value) == nil else {
            return expected.contrast(with: value).read
        }
        return "\(expected.showing(value)), which does not have the format \(format)"
    }
}
