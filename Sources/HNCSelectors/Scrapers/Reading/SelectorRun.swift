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
        let hasValue = section.rules.contains { rule in expected.first?.value(of: rule.field) != nil }
        if section.group == .page, !hasValue { return nil }
    }

    func result() throws -> ScraperResult {
        let fieldFaults = try section.rules.compactMap { rule in try fault(of: rule) ?? strayFault(of: rule) }
        var faults = try missingRequirements() + rowFaults + fieldFaults
        for index in faults.indices { faults[index].section = section.group.rawValue }
        return ScraperResult(faults: faults, coverage: coverage)
    }

    private var coverage: [ScraperResult.Coverage] {
        let list = section.group.rawValue
        // Only a comment in a tree has a depth, and then always.
        let items = found.filter { row in row.reference.row?.kind != .flatComment }.map(\.reference.item)
        let allItems = found.map(\.reference.item)
        let fields = section.rules.map(\.field).map { field in
            let isDue = field.isDue(on: field.part == .indent ? items : allItems, of: page.truth)
            return ScraperResult.Coverage(list: list, name: field.name, rows: rows(with: field).count, isDue: isDue)
        }
        return [ScraperResult.Coverage(list: list, name: "rows", rows: found.count)] + fields
    }

    /// The found rows on which the page has this field.
    func rows(with field: Field) -> [FoundRow] {
        found.filter { row in row.reference.value(of: field) != nil }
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
            return try SelectorRun(changed, of: scraper, on: page)?.rowFaults.isEmpty
        } catch {
            return false
        }
    }

    private var isStoryOfItem: Bool { section.group == .stories && page.kind == .item }

    /// The page is not what the section is for, but shares its markup: an item's story, or a flat list of comments.
    /// The fields are then compared if the rows match, and nothing is demanded if they don't.
    private var isIncidental: Bool {
        // Only an item's page has a story's text.
        if isStoryOfItem { return !section.rules.contains { rule in rule.field.part == .text } }
        return expected.first?.row?.kind == .flatComment && !scraper.scope.names(.comments)
    }

    private mutating func takeWholePage(from top: Node?) {
        guard let top else { return }
        // A profile's values stand in the rows after the one with its class.
        let end = section.group == .user ? document.nodes.upperBound : document.end(of: top)
        let range = SearchRange(element: top, nodes: top..<(section.row == nil ? document.nodes.upperBound : end))
        found = expected.map { entry in FoundRow(reference: entry, range: range) }
    }

    /// Both lists are in page order.
    private mutating func pair(_ elements: [Node]) {
        let wanted = Set(expected.map(\.element))
        var rest = page.entries[...]
        for element in elements {
            rest = rest.drop { entry in entry.nodes.upperBound <= element }
            let entry = rest.first.flatMap { next in stands(element, for: next) ? next : nil }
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

    private func missingRequirements() throws -> [Fault] {
        guard !isIncidental, !expected.isEmpty else { return [] }
        return try section.requires.filter { query in try query.matches(in: document).isEmpty }.map { query in
            Fault.unmet(query.description)
        }
    }

    private var rowFaults: [Fault] {
        let list = section.group.rawValue
        let foundElements = Set(found.map(\.reference.element))
        let kept = Set(expected.indices.filter { position in foundElements.contains(expected[position].element) })
        var faults: [Fault] = []
        if var dropped = scraper.scope.dropped(of: expected.map(\.item), keeping: kept, in: list) {
            dropped.isLoud = found.isEmpty && extras.isEmpty
            faults.append(dropped)
        }
        if let first = extras.first {
            faults.append(.extra(extras.count, in: list, example: document.example(of: first)))
        }
        for index in faults.indices { faults[index].origin = BlamedSelector(run: self, target: .row) }
        return faults
    }
}
