import HNCBytes
import HTMLDocument

/// A page's bytes, with the place of each element in them. An edit then keeps every quote and entity around it.
package struct PageSource: Sendable {
    /// A text, or an attribute's value.
    package struct Piece: Sendable {
        package let range: Range<Int>
        /// Nil for a text.
        package let attribute: String?
    }

    /// A parser adds these where the source has none.
    private static let impliedTags: Set = ["html", "head", "body", "tbody", "p"]
    /// How far to look for an element's tag, since the parser drops some tags.
    private static let mostDroppedTags = 4

    package let bytes: [UInt8]
    private let document: Document
    private var tags: [SourceScanner.Tag] = []
    private var pieces: [Piece] = []
    /// For each element that the source spells out, the position of its start tag.
    private var startTags: [Node: Int] = [:]

    package init(_ bytes: [UInt8], of document: Document) {
        self.bytes = bytes
        self.document = document
        for token in SourceScanner(bytes) {
            switch token {
            case .text(let range):
                pieces.append(Piece(range: range, attribute: nil))
            case .tag(let tag):
                tags.append(tag)
                pieces += tag.attributes.map { Piece(range: $0.range, attribute: $0.name) }
            }
        }
        var rest = tags.indices.filter { !tags[$0].name.hasPrefix("/") }[...]
        for node in document.nodes where !document.isText(node) {
            let name = document.name(of: node)
            let next = rest.prefix(Self.impliedTags.contains(name) ? 1 : Self.mostDroppedTags)
            guard let found = next.firstIndex(where: { [name, name + "/"].contains(tags[$0].name) }) else { continue }
            startTags[node] = rest[found]
            rest = rest[(found + 1)...]
        }
    }

    /// With its tags. Nil for an element that the source does not spell out.
    package func range(of node: Node) -> Range<Int>? { ranges(of: node)?.whole }

    /// Between its tags.
    package func content(of node: Node) -> Range<Int>? { ranges(of: node)?.content }

    package func pieces(in range: Range<Int>) -> ArraySlice<Piece> {
        pieces.drop { $0.range.lowerBound < range.lowerBound }.prefix { $0.range.upperBound <= range.upperBound }
    }

    package func text(in range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }

    /// A part of the page, with other texts in some places. An edit inside an earlier one is dropped.
    package func text(in range: Range<Int>, replacing edits: [Range<Int>: String]) -> String {
        let sorted = edits.sorted { ($0.key.lowerBound, $1.key.upperBound) < ($1.key.lowerBound, $0.key.upperBound) }
        var edited = ""
        var copied = range.lowerBound
        for (place, new) in sorted where place.lowerBound >= copied && place.upperBound <= range.upperBound {
            edited += text(in: copied..<place.lowerBound) + new
            copied = place.upperBound
        }
        return edited + text(in: copied..<range.upperBound)
    }

    /// An element without an end tag ends with its last text.
    private func ranges(of node: Node) -> (whole: Range<Int>, content: Range<Int>)? {
        guard let position = startTags[node] else { return nil }
        let start = tags[position].range
        let name = document.name(of: node)
        let next = (document.end(of: node)..<document.nodes.upperBound).lazy.compactMap { startTags[$0] }.first
        var depth = 0
        for tag in tags[position..<(next ?? tags.count)] {
            if tag.name == name { depth += 1 }
            if tag.name == "/" + name { depth -= 1 }
            guard depth == 0, tag.range != start else { continue }
            return (start.lowerBound..<tag.range.upperBound, start.upperBound..<tag.range.lowerBound)
        }
        let last = document.subtree(of: node).reversed().lazy.compactMap { startTags[$0] }.first ?? position
        let end = tags[(last + 1)...].first?.range.lowerBound ?? bytes.count
        return (start.lowerBound..<end, start.upperBound..<end)
    }
}
