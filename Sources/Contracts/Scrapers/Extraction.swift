import HNModel
import HNParser
import HTMLDocument
import Support

/// One section of a scraper's selectors, run on one page.
struct Extraction {
    struct Match {
        let item: Item
        /// The element that the row selector matched, and the nodes in which its fields are sought.
        let element: Node
        let nodes: Range<Node>
    }

    let section: Scraper.Section
    let document: Document
    /// The rows that the scraper should find.
    let expected: [Item]
    private(set) var matches: [Match] = []
    private var extras: [Node] = []
    private let scraper: Scraper
    private let subject: Subject
    /// The page is not what the section is for, but shares its markup: an item's story, or a flat list of comments.
    /// The fields are then compared if the rows match, and nothing is demanded if they don't.
    private let isIncidental: Bool

    /// Nil if the section does not apply to the page.
    init?(_ section: Scraper.Section, of scraper: Scraper, on subject: Subject) {
        let kind = subject.truth.kind
        guard scraper.reads(kind) else { return nil }
        let items = subject.items
        let wanted: [Row.Kind]
        switch (section.kind, kind) {
        case (.stories, .stories), (.stories, .item): wanted = [.story, .storyHeader]
        case (.comments, .item), (.comments, .comments): wanted = [.treeComment, .flatComment]
        case (.user, .user): wanted = [.profile]
        default: return nil
        }
        self.section = section
        self.scraper = scraper
        self.subject = subject
        document = subject.reading.document
        expected = items.filter { wanted.contains($0.row.kind) }
        let isHeader = section.kind == .stories && kind == .item
        isIncidental = isHeader || (expected.first?.row.kind == .flatComment && scraper.kinds == nil)

        guard let selector = section.row, section.kind != .user else {
            let top = section.row.map { document.nodes(matching: $0).first } ?? 1
            matches = expected.compactMap { item in
                top.map { Match(item: item, element: $0, nodes: $0..<document.nodes.upperBound) }
            }
            return
        }
        var position = 0
        for element in document.nodes(matching: selector) {
            while position < items.count, items[position].row.end <= element { position += 1 }
            let item = position < items.count && items[position].row.nodes.contains(element) ? items[position] : nil
            if let item, wanted.contains(item.row.kind), matches.last?.item.row.element != item.row.element {
                let nodes = element == item.row.element ? item.row.nodes : document.subtree(of: element)
                matches.append(Match(item: item, element: element, nodes: nodes))
            } else if !isHeader, item?.row.kind != .commentHeader {
                extras.append(element)
            }
        }
        if isIncidental, matches.isEmpty { return nil }
    }

    func faults() throws -> [Fault] {
        let missing =
            isIncidental || expected.isEmpty ? [] : section.requires.filter { document.nodes(matching: $0).isEmpty }
        return try missing.map {
            Fault(
                kind: .requires, subject: $0.description, message: "requires \($0), which matches nothing", isLoud: true
            )
        } + rowFaults + section.fields.compactMap(fault(of:))
    }

    /// Whether `selector`, in place of the target's own, reads every row right. Nil if the page cannot tell.
    func works(with selector: CSSSelector, for target: Scraper.Section.Target) -> Bool? {
        guard case .field(let field) = target else {
            var changed = section
            changed.row = selector
            return Extraction(changed, of: scraper, on: subject).map(\.rowFaults.isEmpty)
        }
        guard var rule = section.rule(for: field), matches.contains(where: { $0.item.value(of: field) != nil }) else {
            return nil
        }
        rule.selector = selector
        do {
            return try fault(of: rule) == nil
        } catch {
            return false
        }
    }

    func reads(_ rule: Scraper.FieldRule, at node: Node, on match: Match) throws -> (text: String?, isRight: Bool) {
        guard let expected = match.item.value(of: rule.field),
            let whole = rule.attribute.map({ document.attribute(named: $0, of: node) })
                ?? text(of: node, in: match.item.row)
        else { return (nil, false) }
        var read: String? = whole
        if let pattern = rule.pattern {
            let spaced = whole.split(whereSeparator: \.isWhitespace).joined(separator: " ")
            read = try pattern.capture(in: whole) ?? pattern.capture(in: spaced)
        }
        switch (rule.field, expected) {
        case (.commentCount, .number(0)) where whole == "discuss":
            return (whole, true)
        case (.depth, .number(let depth)) where rule.attribute?.lowercased() == "width":
            return (read, read.flatMap { Int($0) }.map { $0 / 40 } == depth)
        case (.parent, .number(let id)):
            return (read, read.flatMap { Value.numbers(in: $0).last } == id)
        default:
            return (read, read.map(expected.matches) ?? false)
        }
    }

    private var rowFaults: [Fault] {
        let found = Set(matches.map(\.item.row.element))
        let list = section.kind.rawValue
        var dropped = Fault.dropped(
            expected.filter { !found.contains($0.row.element) }.map(\.id), of: expected.count, in: list)
        dropped?.isLoud = matches.isEmpty && extras.isEmpty
        let extra = extras.first.map {
            Fault.extra(extras.count, in: list, example: Observation.example($0, in: document))
        }
        return [dropped, extra].compactMap { fault in
            var fault = fault
            fault?.target = .row
            return fault
        }
    }

    private func fault(of rule: Scraper.FieldRule) throws -> Fault? {
        let selected = rule.selector.map(document.nodes(matching:))
        var wrong: [(id: Int, read: String?, expected: String)] = []
        var (total, found) = (0, 0)
        for match in matches {
            guard let expected = match.item.value(of: rule.field) else { continue }
            total += 1
            let node = selected.map { $0.first(in: match.nodes) } ?? match.element
            if node != nil { found += 1 }
            let result = try node.map { try reads(rule, at: $0, on: match) }
            guard result?.isRight != true else { continue }
            let read = result?.text.map { "\"\(Secrets.scrubbingTokens($0.clipped(to: 100)))\"" }
            let miss = node.flatMap {
                rule.pattern == nil ? nil : "nothing, as the pattern does not match \"\(shown(rule, $0))\""
            }
            wrong.append((match.item.id, read ?? miss, expected.description))
        }
        var fault = Fault.field(rule.field.rawValue, wrong: wrong, of: total)
        fault?.isLoud = found == 0
        fault?.target = .field(rule.field)
        return fault
    }

    private func shown(_ rule: Scraper.FieldRule, _ node: Node) -> String {
        let text = rule.attribute.map { document.attribute(named: $0, of: node) ?? "" } ?? document.text(of: node)
        return Secrets.scrubbingTokens(text.clipped(to: 60))
    }

    /// In a browser's copy of an older page the reply link sits inside the comment's text, where HN never put it.
    private func text(of node: Node, in row: Row) -> String? {
        let reply =
            node == row.text ? document.descendants(of: node).first { document.classes(of: $0).contains("reply") } : nil
        return document.text(of: node, skipping: reply.map(document.subtree(of:)) ?? 0..<0)
    }
}
