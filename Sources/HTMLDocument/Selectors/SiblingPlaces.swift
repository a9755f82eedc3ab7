/// Where each element of a page stands among its siblings. Searches in many rows share one count.
final class SiblingPlaces {
    private struct Counting: Hashable {
        let isFromEnd: Bool
        let isOfType: Bool
    }

    private let document: Document
    private var known: [Counting: [Int32]] = [:]

    init(_ document: Document) { self.document = document }

    /// Places from 1, by node.
    func places(for position: Position) -> [Int32] {
        let counting = Counting(isFromEnd: position.isFromEnd, isOfType: position.isOfType)
        if let places = known[counting] { return places }
        var places = [Int32](repeating: 0, count: Int(document.nodes.upperBound))
        count(document.elementNodes, as: position) { node, place in places[Int(node)] = Int32(place) }
        known[counting] = places
        return places
    }

    /// Tells the place of each of `elements` among those of them that are its siblings.
    func count(_ elements: [Node], as position: Position, tell: (Node, Int) -> Void) {
        var seen: [Int: Int] = [:]
        for node in position.isFromEnd ? elements.reversed() : elements {
            let type = position.isOfType ? Int(document.nameNumber(of: node)) : 0
            let group = Int(document.parent(of: node) ?? 0) << 16 | type
            seen[group, default: 0] += 1
            tell(node, seen[group, default: 0])
        }
    }
}
