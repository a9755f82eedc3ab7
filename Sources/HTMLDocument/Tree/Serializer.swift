/// Writes a tree as HTML, with an optional edit to each element. Unlike libxml2's own output, it is the same under
/// every version of that library.
package struct Serializer {
    /// An element as it is about to be written.
    package struct Tag {
        package var name: String
        package var attributes: [(name: String, value: String)]
        /// Markup to put before and after the element, and in place of its content.
        package var before = ""
        package var after = ""
        package var content: String?
        package var isRemoved = false
        /// Leaves the tags out and keeps the content.
        package var isUnwrapped = false

        package subscript(attribute: String) -> String? {
            get { attributes.first { $0.name == attribute }?.value }
            set {
                let position = attributes.firstIndex { $0.name == attribute } ?? attributes.count
                attributes.removeAll { $0.name == attribute }
                if let newValue { attributes.insert((attribute, newValue), at: position) }
            }
        }
    }

    private static let voidElements: Set = ["br", "hr", "img", "input", "link", "meta", "base", "col", "wbr"]

    private let document: Document
    private let quote: String
    private let edit: (Node, inout Tag) -> Void

    package init(_ document: Document, quote: String = "\"", edit: @escaping (Node, inout Tag) -> Void = { _, _ in }) {
        self.document = document
        self.quote = quote
        self.edit = edit
    }

    package func startTag(of node: Node) -> String { startTag(tag(for: node)) }

    package func html(of top: Node) -> String {
        var output = ""
        var closings: [(end: Node, markup: String)] = []
        var node = max(top, 1)
        while node < document.end(of: top) {
            var next = node + 1
            if document.isText(node) {
                let isRaw = document.parent(of: node).map { document.is($0, .script) || document.is($0, .style) }
                let text = document.rawText(of: node).string
                output += isRaw == true ? text : Self.escape(text, quote: "")
            } else {
                let tag = tag(for: node)
                if tag.isRemoved || tag.content != nil { next = document.end(of: node) }
                if !tag.isRemoved {
                    output += tag.before + (tag.isUnwrapped ? "" : startTag(tag)) + (tag.content ?? "")
                    let closing = tag.isUnwrapped || Self.voidElements.contains(tag.name) ? "" : "</\(tag.name)>"
                    closings.append((document.end(of: node), closing + tag.after))
                }
            }
            node = next
            while let last = closings.last, last.end <= node { output += closings.removeLast().markup }
        }
        return output
    }

    private func tag(for node: Node) -> Tag {
        var tag = Tag(name: document.name(of: node), attributes: document.attributes(of: node))
        edit(node, &tag)
        return tag
    }

    private func startTag(_ tag: Tag) -> String {
        let attributes = tag.attributes.map { " \($0.name)=\(quote)\(Self.escape($0.value, quote: quote))\(quote)" }
        return "<\(tag.name)\(attributes.joined())>"
    }

    private static func escape(_ text: String, quote: String) -> String {
        var escaped: [UInt8] = []
        for byte in text.utf8 {
            switch byte {
            case UInt8(ascii: "&"): escaped += "&amp;".utf8
            case UInt8(ascii: "<"): escaped += "&lt;".utf8
            case UInt8(ascii: ">"): escaped += "&gt;".utf8
            case quote.utf8.first: escaped += "&#\(byte);".utf8
            default: escaped.append(byte)
            }
        }
        return String(decoding: escaped, as: UTF8.self)
    }
}
