import HNCSupport
import HTMLDocument

/// Which element is which in two versions of a page, one change apart.
struct Alignment: Sendable {
    /// What tells an element from its neighbours.
    private struct Likeness {
        /// A class counts most: when it moves to another tag, the tag that has it is what selectors meant.
        private static let classWeight = 4
        private static let textWeight = 2
        private static let tagWeight = 1

        let node: Node
        let name: String
        let classes: [String]
        let firstText: String
        let key: String

        init(of node: Node, in document: Document) {
            self.node = node
            name = document.name(of: node)
            classes = document.classes(of: node)
            let text = document.descendants(of: node).first { inner in
                document.isText(inner) && document.hasWords(inner)
            }
            firstText = text.map(document.wholeText(of:)) ?? ""
            let address =
                ["id", "href", "style"].lazy.compactMap { document.attribute(named: $0, of: node) }.first
                ?? ""
            key = "\(name) \(classes.joined(separator: ".")) \(address) \(firstText.trimmed)"
        }

        func resemblance(to other: Likeness) -> Int {
            let sharesClass = classes.contains(where: other.classes.contains)
            guard sharesClass || name == other.name else { return 0 }
            return (sharesClass ? Self.classWeight : 0) + (name == other.name ? Self.tagWeight : 0)
                + (firstText == other.firstText ? Self.textWeight : 0)
        }
    }

    /// For each old element that is still there, the new one.
    private(set) var counterparts: [Node: Node] = [0: 0]

    init(from oldDocument: Document, to newDocument: Document) {
        let oldNodes = oldDocument.elements
        let newNodes = newDocument.elements
        // Most changes touch only attributes or spelling.
        if oldNodes.lazy.map(oldDocument.name(of:)).elementsEqual(newNodes.lazy.map(newDocument.name(of:))) {
            for (element, counterpart) in zip(oldNodes, newNodes) { counterparts[element] = counterpart }
            return
        }
        let old = oldNodes.map { Likeness(of: $0, in: oldDocument) }
        let new = newNodes.map { Likeness(of: $0, in: newDocument) }
        var oldStart = 0
        var newStart = 0
        for gap in LineDiff(old.map(\.key), new.map(\.key)).gaps {
            pairInOrder(old[oldStart..<gap.old.lowerBound], new[newStart...])
            pairByResemblance(old[gap.old], new[gap.new])
            oldStart = gap.old.upperBound
            newStart = gap.new.upperBound
        }
        pairInOrder(old[oldStart...], new[newStart...])
    }

    private mutating func pairInOrder(_ old: ArraySlice<Likeness>, _ new: ArraySlice<Likeness>) {
        for (element, counterpart) in zip(old, new) { counterparts[element.node] = counterpart.node }
    }

    private mutating func pairByResemblance(_ old: ArraySlice<Likeness>, _ new: ArraySlice<Likeness>) {
        var free = new
        for element in old {
            let best = free.indices.max { left, right in
                element.resemblance(to: free[left]) < element.resemblance(to: free[right])
            }
            guard let best, element.resemblance(to: free[best]) > 0 else { continue }
            counterparts[element.node] = free[best].node
            free = free[(best + 1)...]
        }
    }
}

extension Document {
    fileprivate var elements: [Node] { nodes.filter { !isText($0) } }
}
