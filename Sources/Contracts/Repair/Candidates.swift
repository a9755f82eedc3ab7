import HNParser
import HTMLDocument

/// Selectors that could name an element, cheapest first. Classes, ids and routes are cheap, positions are dear, and
/// content (words, numbers, states, outside addresses) is never used.
struct Candidates {
    struct Candidate {
        let selector: CSSSelector
        let cost: Int
    }

    private typealias Option = (text: String, cost: Int)

    private let document: Document
    private let row: Row?
    private let top: Node

    /// For a field, whose selector should not reach outside its row.
    init(_ document: Document, row: Row) {
        self.document = document
        self.row = row
        top = row.element
    }

    /// For a row.
    init(_ document: Document) {
        self.document = document
        row = nil
        top = 1
    }

    func selectors(for node: Node) -> [Candidate] {
        guard !document.isText(node) else { return [] }
        let tag = document.name(of: node)
        let positions = positions(of: node)
        let own = marks(of: node) + positions
        var options = own + [(tag, 30)]
        let ancestors = document.ancestors(of: node).prefix { $0 >= top }.filter { !document.is($0, .tbody) }
        for (distance, ancestor) in ancestors.prefix(5).enumerated() {
            let isParent = ancestor == document.parent(of: node)
            for anchor in marks(of: ancestor) + (isParent && row != nil ? self.positions(of: ancestor) : []) {
                for option in own + [(tag, 8)] {
                    if isParent { options.append(("\(anchor.text) > \(option.text)", anchor.cost + option.cost + 2)) }
                    options.append(("\(anchor.text) \(option.text)", anchor.cost + option.cost + 3 + distance))
                }
            }
        }
        for anchor in document.previousElement(before: node).map(marks(of:)) ?? [] {
            options.append(("\(anchor.text) + \(tag)", anchor.cost + 20))
        }
        if row == nil {
            // A row with nothing of its own to be known by is known by what it holds.
            let inner = document.descendants(of: node).prefix(40).filter { !document.isText($0) }.flatMap(marks(of:))
            options += inner.map { ("\(tag)[id]:has(\($0.text)):not(:has(\(tag)[id]))", $0.cost + 30) }
        }
        var seen: Set<String> = []
        return options.sorted { ($0.cost, $0.text) < ($1.cost, $1.text) }.filter { seen.insert($0.text).inserted }
            .compactMap { option in (try? CSSSelector(option.text)).map { Candidate(selector: $0, cost: option.cost) } }
    }

    private func marks(of node: Node) -> [Option] {
        let tag = document.name(of: node)
        let classes = document.classes(of: node).filter { !HookNames.isState($0) && $0 != "clicky" && isPlain($0) }
        var options: [Option] = classes.flatMap { [(".\($0)", 10), ("\(tag).\($0)", 11)] }
        if let id = document.attribute(.id, of: node)?.string {
            let stem = String(id.prefix { !$0.isNumber })
            if isPlain(stem) { options.append(stem == id ? ("#\(id)", 10) : ("[id^=\"\(stem)\"]", 13)) }
        }
        let isContent = node == row?.titleLink || row?.text.map(document.subtree(of:))?.contains(node) == true
        if !isContent, let href = document.attribute(.href, of: node), !Link(href).isAbsolute,
            let equals = href.firstIndex(of: UInt8(ascii: "=")), case let route = href.part(0..<equals + 1).string,
            route.allSatisfy({ $0.isLetter || "/?=".contains($0) })
        {
            options.append(("\(tag)[href^=\"\(route)\"]", 12))
        }
        for (name, _) in document.attributes(of: node)
        where ["title", "indent", "timestamp", "datetime"].contains(name) {
            options.append(("\(tag)[\(name)]", 16))
        }
        return options
    }

    private func positions(of node: Node) -> [Option] {
        guard row != nil, node > top, let parent = document.parent(of: node), parent >= top else { return [] }
        let tag = document.name(of: node)
        let siblings = document.childElements(of: parent)
        let index = siblings.firstIndex(of: node) ?? 0
        return [(index == 0 ? "\(tag):first-child" : "\(tag):nth-child(\(index + 1))", index == 0 ? 35 : 50)]
            + (node == siblings.last ? [("\(tag):last-child", 35)] : [])
    }

    private func isPlain(_ name: String) -> Bool {
        name.first?.isLetter == true
            && name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "-_".contains($0)) }
    }
}

extension [Node] {
    /// The first of these nodes, which are in page order, that lies in `range`.
    func first(in range: Range<Node>) -> Node? {
        var (low, high) = (0, count)
        while low < high {
            let middle = (low + high) / 2
            if self[middle] < range.lowerBound { low = middle + 1 } else { high = middle }
        }
        return low < count && range.contains(self[low]) ? self[low] : nil
    }
}
