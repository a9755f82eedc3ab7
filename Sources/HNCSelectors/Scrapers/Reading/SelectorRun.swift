import HNCContracts
import HNModel
import HNParser
import HTMLDocument

/// One section of a scraper's selectors, run on one page: the rows that it finds, paired with the reference's.
struct SelectorRun {
    /// A row that the row selector found.
    struct FoundRow {
        let reference: ReferencePage.Entry
        let range: SearchRange

        var searched: SearchedRow { SearchedRow(row: reference.row, range: range) }
    }

    let section: SelectorSection
    let document: Document
    /// The rows that the scraper may find.
    let expected: [ReferencePage.Entry]
    private(set) var found: [FoundRow] = []
    /// Elements that the row selector matched, and that are no such row.
    private var extras: [Node] = []
    private let scraper: SelectorScraper
    let page: ReferencePage

    /// Nil if the section does not apply to the page.
    init?(_ section: SelectorSection, of scraper: SelectorScraper, on page: ReferencePage) throws {
        guard scraper.scope.includes(page.truth), let expected = page.entries(for: section.group) else { return nil }
        self.section = section
        self.scraper = scraper
        self.page = page
        self.expected = expected
        document = page.parsed.document
        let elements = try section.row?.matches(in: document).map(\.node)
        if !section.group.isList {
            takeWholePage(from: elements == nil ? 1 : elements?.first)
        } else {
            pair(elements ?? [])
        }
        if isIncidental, found.isEmpty { return nil }
        // A last page that is signed out has nothing for this section.
        let hasValue = section.rules.contains { expected.first?.value(of: $0.field) != nil }
        if section.group == .page, !hasValue { return nil }
    }

    func reading() throws -> Reading {
        var reading = rowReading
        reading.origin = origin(of: .row)
        reading.unmetRequirements = try unmetRequirements()
        reading.columns = try section.rules.map { rule in
            var column = try column(of: rule, matching: matches(of: rule, in: found))
            column.origin = origin(of: .field(rule.field))
            return column
        }
        return reading
    }

    /// The rows alone.
    var rowReading: Reading {
        var reading = Reading(of: section.group, items: expected.map(\.item))
        let foundElements = Set(found.map(\.reference.element))
        reading.rows = expected.indices.filter { foundElements.contains(expected[$0].element) }
        reading.extras = extras.first.map { Reading.Extras(count: extras.count, example: document.example(of: $0)) }
        return reading
    }

    var judge: RowJudge { RowJudge(on: page.truth, scope: scraper.scope) }

    /// The found rows on which the page has this field.
    func rows(with field: Field) -> [FoundRow] {
        found.filter { $0.reference.value(of: field) != nil }
    }

    /// Whether `selector`, in place of the target's own, reads every row right. Nil if the page cannot tell.
    func works(with selector: any Query, for target: SelectorSection.Target) -> Bool? {
        verdicts(on: [selector], for: target)[0]
    }

    /// The same for each of several selectors.
    func verdicts(on selectors: [any Query], for target: SelectorSection.Target) -> [Bool?] {
        switch target {
        case .row: selectors.map(findsRows(with:))
        case .field(let field): verdicts(on: selectors, reading: field)
        }
    }

    private func findsRows(with selector: any Query) -> Bool? {
        var changed = section
        changed.row = selector
        do {
            return try SelectorRun(changed, of: scraper, on: page).map { judge.rowFaults(in: $0.rowReading).isEmpty }
        } catch {
            return false
        }
    }

    private var isStoryOfItem: Bool { section.group == .stories && page.kind == .item }

    /// The page is not what the section is for, but shares its markup: an item's story, or a flat list of comments.
    /// The fields are then compared if the rows match, and nothing is demanded if they don't.
    private var isIncidental: Bool {
        // Only an item's page has a story's text.
        if isStoryOfItem { return !section.rules.contains { $0.field.part == .text } }
        return expected.first?.row?.kind == .flatComment && !scraper.scope.names(.comments)
    }

    private mutating func takeWholePage(from top: Node?) {
        guard let top else { return }
        // A profile's values stand in the rows after the one with its class.
        let end = section.group == .user ? document.nodes.upperBound : document.end(of: top)
        let range = SearchRange(element: top, nodes: top..<(section.row == nil ? document.nodes.upperBound : end))
        found = expected.map { FoundRow(reference: $0, range: range) }
    }

    /// Both lists are in page order.
    private mutating func pair(_ elements: [Node]) {
        let wanted = Set(expected.map(\.element))
        var rest = page.entries[...]
        for element in elements {
            rest = rest.drop { $0.nodes.upperBound <= element }
            let entry = rest.first.flatMap { stands(element, for: $0) ? $0 : nil }
            if let entry, wanted.contains(entry.element), found.last?.reference.element != entry.element {
                let nodes = element == entry.element ? entry.nodes : document.subtree(of: element)
                found.append(FoundRow(reference: entry, range: SearchRange(element: element, nodes: nodes)))
            } else if !isStoryOfItem, entry?.row?.kind != .commentHeader {
                extras.append(element)
            }
        }
    }

    /// An item's story may also be taken by the table around it.
    private func stands(_ element: Node, for entry: ReferencePage.Entry) -> Bool {
        if entry.nodes.contains(element) { return true }
        let isOwnTable =
            document.is(element, .table) && document.ancestors(of: entry.element).prefix(2).contains(element)
        return isStoryOfItem && isOwnTable
    }

    private func unmetRequirements() throws -> [String] {
        guard !isIncidental, !expected.isEmpty else { return [] }
        return try section.requires.filter { try $0.matches(in: document).isEmpty }.map(\.description)
    }

    private func origin(of target: SelectorSection.Target) -> Fault.Origin {
        let blamed = BlamedSelector(run: self, target: target)
        return Fault.Origin(section: section.group.rawValue, name: blamed.name, selector: blamed.selector) {
            [scraper] fault, finding in
            if let evidence = scraper.repairEvidence { blamed.explain(fault, in: &finding, by: evidence) }
        }
    }
}
