import HNCSelectors
import HNCSupport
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

    let section: Section
    let document: Document
    /// The rows that the scraper should find.
    let expected: [ReferencePage.Entry]
    private(set) var found: [FoundRow] = []
    /// Elements that the row selector matched, and that are no such row.
    private var extras: [Node] = []
    private let scraper: Scraper
    private let page: ReferencePage

    /// Nil if the section does not apply to the page.
    init?(_ section: Section, of scraper: Scraper, on page: ReferencePage) throws {
        guard scraper.reads(page.kind), let wanted = section.kind.rowKinds(on: page.kind) else { return nil }
        let entries = page.entries
        self.section = section
        self.scraper = scraper
        self.page = page
        document = page.parsed.document
        expected = entries.filter { entry in wanted.contains(entry.row.kind) }
        let elements = try section.row?.matches(in: document).map(\.node)
        if section.kind == .user {
            takeWholePage(from: elements == nil ? 1 : elements?.first)
        } else {
            pair(elements ?? [], with: entries, wanted: wanted)
        }
        if isIncidental, found.isEmpty { return nil }
    }

    func result() throws -> ScraperResult {
        var faults = try missingRequirements() + rowFaults + section.rules.compactMap(fault(of:))
        for index in faults.indices { faults[index].section = section.kind }
        return ScraperResult(faults: faults, coverage: coverage)
    }

    private var coverage: [ScraperResult.Coverage] {
        let list = section.kind.rawValue
        // Only a comment in a tree has a depth, and then always.
        let items = found.filter { row in row.reference.row.kind != .flatComment }.map(\.reference.item)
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
    func works(with selector: any Query, for target: Section.Target) -> Bool? {
        do {
            switch target {
            case .row:
                var changed = section
                changed.row = selector
                return try SelectorRun(changed, of: scraper, on: page)?.rowFaults.isEmpty
            case .field(let field):
                guard var rule = section.rule(for: field), !rows(with: field).isEmpty else { return nil }
                rule.selector = selector
                return try fault(of: rule) == nil
            }
        } catch {
            return false
        }
    }

    private var isStoryOfItem: Bool { section.kind == .stories && page.kind == .item }

    /// The page is not what the section is for, but shares its markup: an item's story, or a flat list of comments.
    /// The fields are then compared if the rows match, and nothing is demanded if they don't.
    private var isIncidental: Bool {
        isStoryOfItem || (expected.first?.row.kind == .flatComment && scraper.kinds == nil)
    }

    private mutating func takeWholePage(from top: Node?) {
        guard let top else { return }
        let range = SearchRange(element: top, nodes: top..<document.nodes.upperBound)
        found = expected.map { entry in FoundRow(reference: entry, range: range) }
    }

    /// Both lists are in page order.
    private mutating func pair(_ elements: [Node], with entries: [ReferencePage.Entry], wanted: [Row.Kind]) {
        var rest = entries[...]
        for element in elements {
            rest = rest.drop { entry in entry.row.end <= element }
            let entry = rest.first.flatMap { next in next.row.nodes.contains(element) ? next : nil }
            if let entry, wanted.contains(entry.row.kind), found.last?.reference.row.element != entry.row.element {
                let nodes = element == entry.row.element ? entry.row.nodes : document.subtree(of: element)
                found.append(FoundRow(reference: entry, range: SearchRange(element: element, nodes: nodes)))
            } else if !isStoryOfItem, entry?.row.kind != .commentHeader {
                extras.append(element)
            }
        }
    }

    private func missingRequirements() throws -> [Fault] {
        guard !isIncidental, !expected.isEmpty else { return [] }
        return try section.requires.filter { query in try query.matches(in: document).isEmpty }.map { query in
            let message = "requires \(query), which matches nothing"
            return Fault(kind: .requires, subject: query.description, message: message, isLoud: true)
        }
    }

    private var rowFaults: [Fault] {
        let list = section.kind.rawValue
        let foundElements = Set(found.map(\.reference.row.element))
        let missed = expected.filter { entry in !foundElements.contains(entry.row.element) }
        var faults: [Fault] = []
        if var dropped = Fault.dropped(missed.map { entry in entry.item.id ?? 0 }, of: expected.count, in: list) {
            dropped.isLoud = found.isEmpty && extras.isEmpty
            faults.append(dropped)
        }
        if let first = extras.first {
            faults.append(.extra(extras.count, in: list, example: document.example(of: first)))
        }
        for index in faults.indices { faults[index].origin = Fault.Origin(run: self, target: .row) }
        return faults
    }
}

extension Section.Kind {
    /// The rows that a section reads on a page of this kind. Nil if it reads no such page.
    fileprivate func rowKinds(on page: Page.Kind) -> [Row.Kind]? {
        switch self {
        case .stories: page == .stories || page == .item ? [.story, .storyHeader] : nil
        case .comments: page.list == .comments ? [.treeComment, .flatComment] : nil
        case .user: page == .user ? [.profile] : nil
        }
    }
}
