import HNCBytes
import HNParser
import HTMLDocument

/// Selectors that could name an element, cheapest first. Content (words, numbers, states, outside addresses) is never
/// used.
struct Candidates {
    struct Candidate {
        let selector: CSSSelector
        let cost: Int
    }

    /// How likely each way of naming an element is to break. Classes, ids and routes are cheap, and positions dear.
    enum Cost {
        static let className = 10
        static let tagAndClass = 11
        static let id = 10
        static let route = 12
        static let idPrefix = 13
        static let dataAttribute = 16
        static let firstOrLast = 35
        static let position = 50
        /// A tag says little by itself, and enough below a marked ancestor.
        static let bareTag = 30
        static let tagBelowAnchor = 8
        static let childStep = 2
        /// Plus one for each level between the two.
        static let descendantStep = 3
        static let siblingStep = 20
        static let byContents = 30
    }

    /// A part of a selector.
    private struct Piece {
        let text: String
        let cost: Int

        init(_ text: String, _ cost: Int) {
            self.text = text
            self.cost = cost
        }

        func joined(_ combinator: String, _ next: Piece, cost step: Int) -> Piece {
            Piece(text + combinator + next.text, cost + next.cost + step)
        }
    }

    private static let ancestorLimit = 5
    private static let contentsLimit = 40
    private static let dataAttributes: Set = ["title", "indent", "timestamp", "datetime"]

    private let document: Document
    private let row: Row?
    /// No selector names an element above this one.
    private var top: Node { row?.element ?? 1 }

    /// With a row, the selectors are for its fields, and do not reach outside it. Without, they are for rows.
    init(_ document: Document, row: Row? = nil) {
        self.document = document
        self.row = row
    }

    func selectors(for node: Node) -> [Candidate] {
        guard !document.isText(node) else { return [] }
        let own = marks(of: node) + positions(of: node)
        var pieces = own + [Piece(document.name(of: node), Cost.bareTag)]
        pieces += belowAncestors(node, own: own)
        pieces += afterSibling(node)
        if row == nil { pieces += byContents(node) }

        var seen: Set<String> = []
        return pieces.sorted { left, right in (left.cost, left.text) < (right.cost, right.text) }
            .filter { piece in seen.insert(piece.text).inserted }
            .compactMap { piece in
                guard let selector = try? CSSSelector(piece.text) else { return nil }
                return Candidate(selector: selector, cost: piece.cost)
            }
    }

    private func belowAncestors(_ node: Node, own: [Piece]) -> [Piece] {
        let ends = own + [Piece(document.name(of: node), Cost.tagBelowAnchor)]
        let ancestors = document.ancestors(of: node).filter { ancestor in
            ancestor >= top && !document.is(ancestor, .tbody)
        }
        var pieces: [Piece] = []
        for (distance, ancestor) in ancestors.prefix(Self.ancestorLimit).enumerated() {
            let isParent = ancestor == document.parent(of: node)
            let anchors = marks(of: ancestor) + (isParent ? positions(of: ancestor) : [])
            for anchor in anchors {
                for end in ends {
                    if isParent { pieces.append(anchor.joined(" > ", end, cost: Cost.childStep)) }
                    pieces.append(anchor.joined(" ", end, cost: Cost.descendantStep + distance))
                }
            }
        }
        return pieces
    }

    private func afterSibling(_ node: Node) -> [Piece] {
        guard let sibling = document.previousElement(before: node) else { return [] }
        let tag = Piece(document.name(of: node), 0)
        return marks(of: sibling).map { anchor in anchor.joined(" + ", tag, cost: Cost.siblingStep) }
    }

    /// A row with nothing of its own to be known by is known by what it holds.
    private func byContents(_ node: Node) -> [Piece] {
        let tag = document.name(of: node)
        let inner = document.descendants(of: node).prefix(Self.contentsLimit).filter { child in !document.isText(child)
        }
        return inner.flatMap(marks(of:)).map { mark in
            Piece("\(tag)[id]:has(\(mark.text)):not(:has(\(tag)[id]))", mark.cost + Cost.byContents)
        }
    }

    /// What an element says about itself.
    private func marks(of node: Node) -> [Piece] {
        let tag = document.name(of: node)
        var marks: [Piece] = []
        // `clicky` comes and goes with the reader.
        for name in document.classes(of: node)
        where Self.isPlain(name) && !Hook.isState(class: name) && name != "clicky" {
            marks += [Piece(".\(name)", Cost.className), Piece("\(tag).\(name)", Cost.tagAndClass)]
        }
        if let id = idMark(of: node) { marks.append(id) }
        if let route = routePrefix(of: node) { marks.append(Piece("\(tag)[href^=\"\(route)\"]", Cost.route)) }
        for (name, _) in document.attributes(of: node) where Self.dataAttributes.contains(name) {
            marks.append(Piece("\(tag)[\(name)]", Cost.dataAttribute))
        }
        return marks
    }

    private func idMark(of node: Node) -> Piece? {
        guard let id = document.attribute(.id, of: node) else { return nil }
        let stem = String(id.prefix { character in !character.isNumber })
        guard Self.isPlain(stem) else { return nil }
        return stem == id ? Piece("#\(id)", Cost.id) : Piece("[id^=\"\(stem)\"]", Cost.idPrefix)
    }

    /// `user?id=` for a link of HN's own.
    private func routePrefix(of node: Node) -> String? {
        guard !isContent(node), let href = document.attribute(.href, of: node), !Link.isAbsolute(href),
            let equals = href.firstIndex(of: "=")
        else { return nil }
        let prefix = String(href[...equals])
        return prefix.allSatisfy { character in character.isLetter || "/?=".contains(character) } ? prefix : nil
    }

    private func isContent(_ node: Node) -> Bool {
        guard let row else { return false }
        return node == row[.title] || row[.text].map(document.subtree(of:))?.contains(node) == true
    }

    private func positions(of node: Node) -> [Piece] {
        guard row != nil, node > top, let parent = document.parent(of: node), parent >= top else { return [] }
        let tag = document.name(of: node)
        let siblings = document.childElements(of: parent)
        var positions: [Piece] = []
        if let index = siblings.firstIndex(of: node), index > 0 {
            positions.append(Piece("\(tag):nth-child(\(index + 1))", Cost.position))
        } else {
            positions.append(Piece("\(tag):first-child", Cost.firstOrLast))
        }
        if node == siblings.last { positions.append(Piece("\(tag):last-child", Cost.firstOrLast)) }
        return positions
    }

    /// True for a name that needs no escapes in a selector.
    private static func isPlain(_ name: String) -> Bool {
        name.first?.isLetter == true
            && name.utf8.allSatisfy { byte in byte.isLetter || byte.isDigit || "-_".utf8.contains(byte) }
    }
}
