import HNParser
import HTMLDocument

/// What the parser read from an element. It finds a lost hook's element again, whatever that is now called.
enum Role: String, CaseIterable {
    case row, title, site, score, author, age, ageLink, commentsLink, voteLink, indent, text, body

    func node(in row: Row) -> Node? {
        switch self {
        case .row: row.element
        case .title: row.titleLink
        case .site: row.siteLink
        case .score: row.score
        case .author: row.author
        case .age: row.age
        case .ageLink: row.ageLink
        case .commentsLink: row.commentsLink
        case .voteLink: row.voteLink
        case .indent: row.indent
        case .text: row.text
        case .body: row.body
        }
    }
}

/// Where a hook stood: a role's name, or else the positions of the elements on the way to it, such as `0/2/0`.
enum Place {
    static func of(_ node: Node, in row: Row?, _ document: Document) -> String {
        if let row, let role = Role.allCases.first(where: { $0.node(in: row) == node }) { return role.rawValue }
        let path = ([node] + document.ancestors(of: node)).prefix { $0 >= row?.element ?? 0 }
        return path.reversed().map { step in
            let earlier = sequence(first: step, next: document.previousElement(before:))
            return String(earlier.prefix { $0 >= row?.element ?? 0 }.reduce(-1) { count, _ in count + 1 })
        }.joined(separator: "/")
    }

    static func node(at place: String, in row: Row?, _ document: Document) -> Node? {
        if let role = Role(rawValue: place) { return row.flatMap(role.node(in:)) }
        var node = row.flatMap { document.parent(of: $0.element) } ?? 0
        for step in place.split(separator: "/") {
            let children = document.childElements(of: node).filter { $0 >= row?.element ?? 0 }
            guard let index = Int(step), children.indices.contains(index) else { return nil }
            node = children[index]
        }
        return node
    }
}
