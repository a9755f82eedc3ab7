import HNParser
import HTMLDocument

/// Where a hook stood. It finds the element again after the hook is gone.
enum HookPosition: Sendable, Equatable {
    /// An element that the parser reads, whatever it is now called.
    case part(Part)
    /// The position of each element on the way down, from the row or else from the top of the page.
    case path([Int])

    init(of node: Node, in row: Row?, _ document: Document) {
        if let row, let part = Part.allCases.first(where: { row[$0] == node }) {
            self = .part(part)
            return
        }
        let top = row?.element ?? 0
        let steps = ([node] + document.ancestors(of: node)).prefix { $0 >= top }
        self = .path(
            steps.reversed().map { step in
                let earlier = sequence(first: step, next: document.previousElement(before:)).dropFirst()
                return Array(earlier.prefix { $0 >= top }).count
            })
    }

    func node(in row: Row?, _ document: Document) -> Node? {
        switch self {
        case .part(let part):
            return row?[part]
        case .path(let positions):
            let top = row?.element ?? 0
            var node = document.parent(of: top) ?? 0
            for position in positions {
                let children = document.childElements(of: node).filter { $0 >= top }
                guard children.indices.contains(position) else { return nil }
                node = children[position]
            }
            return node
        }
    }
}
