import Findings
import HNCSupport
import HNParser
import HTMLDocument

/// One row of a page, as a report shows it beside a like row in another markup.
struct ExampleRow: Sendable {
    /// A row is cut off after so many nodes, which only a long comment has.
    private static let nodeLimit = 150
    private static let textLimit = 200

    /// What a scraper could hold on to in each of its elements, with how many have that.
    let signatures: [String: Int]
    private let document: Document
    private let nodes: Range<Node>

    init(_ row: Row, in document: Document) {
        self.document = document
        nodes = row.nodes.prefix(Self.nodeLimit)
        let all = nodes.filter { !document.isText($0) }.map { (Self.signature(of: $0, in: document), 1) }
        signatures = Dictionary(all, uniquingKeysWith: +)
    }

    /// How many elements one of the two has and the other lacks.
    func distance(to other: ExampleRow) -> Int {
        signatures.merging(other.signatures) { abs($0 - $1) }.values.reduce(0, +)
    }

    /// Without tokens and secrets. The elements that `other` lacks are marked.
    func pieces(beside other: ExampleRow?) -> [ChangedRow.Piece] {
        var unpaired = other?.signatures ?? signatures
        return pieces(of: nodes, pairingWith: &unpaired)
    }

    private func pieces(of range: Range<Node>, pairingWith unpaired: inout [String: Int]) -> [ChangedRow.Piece] {
        var pieces: [ChangedRow.Piece] = []
        var node = range.lowerBound
        while node < range.upperBound {
            defer { node = document.end(of: node) }
            guard !document.isText(node) else {
                pieces.append(.text(Self.shown(document.wholeText(of: node))))
                continue
            }
            let signature = Self.signature(of: node, in: document)
            unpaired[signature, default: 0] -= 1
            let isChanged = unpaired[signature, default: 0] < 0
            let children = self.pieces(of: document.descendants(of: node).clamped(to: range), pairingWith: &unpaired)
            let element = ChangedRow.Element(
                name: document.name(of: node), attributes: attributes(of: node), children: children,
                isChanged: isChanged)
            pieces.append(.element(element))
        }
        return pieces
    }

    private func attributes(of node: Node) -> [ChangedRow.Attribute] {
        document.scrubbedAttributes(of: node).map { ChangedRow.Attribute(name: $0.name, value: Self.shown($0.value)) }
    }

    private static func shown(_ text: String) -> String { Secrets.masking(quote: text).clipped(to: textLimit) }

    /// The tag and its attributes, without what depends on the item.
    private static func signature(of node: Node, in document: Document) -> String {
        let attributes = document.attributes(of: node).map { name, value in
            switch name {
            case "class": "class=\(value)"
            case "id": "id=\(value.filter { !$0.isNumber })"
            case "title": "title=\(value.map { $0.isNumber ? "9" : String($0) }.joined())"
            case "href": "href=\(route(of: value))"
            default: name
            }
        }
        return ([document.name(of: node)] + attributes.sorted()).joined(separator: " ")
    }

    /// "user" for `user?id=ada`, also in a browser's copy. Empty for a link to another site.
    private static func route(of link: String) -> Substring {
        let own = link.replacing(literal: "https://news.ycombinator.com/", with: "")
        return own.contains(literal: "//") ? "" : own.prefix { $0 != "?" && $0 != "#" }
    }
}
