import HNCBytes

/// Writes a tree as HTML, with an optional edit to each element. Unlike libxml2's own output, it is the same under
/// every version of that library.
package struct Serializer {
    /// An element as it is about to be written.
    package struct Tag {
        package var name: String
        /// Markup to put before and after the element, and in place of its content.
        package var before = ""
        package var after = ""
        package var content: String?
        package var isRemoved = false
        /// Leaves the tags out and keeps the content.
        package var isUnwrapped = false
        /// Nil while they are the document's, which saves making texts of them.
        fileprivate var editedAttributes: [(name: String, value: String)]?
        fileprivate let document: Document
        fileprivate let node: Node

        package var attributes: [(name: String, value: String)] {
            get { editedAttributes ?? document.attributes(of: node) }
            set { editedAttributes = newValue }
        }

        package subscript(attribute: String) -> String? {
            get { attributes.first { $0.name == attribute }?.value }
            set {
                let position = attributes.firstIndex { $0.name == attribute } ?? attributes.count
                attributes.removeAll { $0.name == attribute }
                if let newValue { attributes.insert((attribute, newValue), at: position) }
            }
        }
    }

    /// An element whose content is being written.
    private struct Open {
        let end: Node
        /// Nil if it has no end tag.
        let name: String?
        let after: String
    }

    private let document: Document
    private let quote: UInt8
    private let edit: (Node, inout Tag) -> Void

    package init(
        _ document: Document, quote: Unicode.Scalar = "\"", edit: @escaping (Node, inout Tag) -> Void = { _, _ in }
    ) {
        self.document = document
        self.quote = UInt8(ascii: quote)
        self.edit = edit
    }

    package func startTag(of node: Node) -> String {
        var output = Output()
        defer { output.free() }
        write(tag(for: node), to: &output)
        return output.items.string
    }

    package func html(of top: Node) -> String { String(decoding: bytes(of: top), as: UTF8.self) }

    package func bytes(of top: Node) -> [UInt8] {
        var output = Output()
        defer { output.free() }
        var open: [Open] = []
        var node = max(top, 1)
        while node < document.end(of: top) {
            var next = node + 1
            if document.isText(node) {
                write(text: node, to: &output)
            } else {
                let tag = tag(for: node)
                if tag.isRemoved || tag.content != nil { next = document.end(of: node) }
                if !tag.isRemoved { open.append(begin(tag, in: &output)) }
            }
            node = next
            while open.last?.end ?? .max <= node { end(open.removeLast(), in: &output) }
        }
        return Array(output.items)
    }

    private func tag(for node: Node) -> Tag {
        var tag = Tag(name: document.name(of: node), document: document, node: node)
        edit(node, &tag)
        return tag
    }

    private func begin(_ tag: Tag, in output: inout Output) -> Open {
        output.append(tag.before)
        if !tag.isUnwrapped { write(tag, to: &output) }
        output.append(tag.content ?? "")
        let hasEndTag = !tag.isUnwrapped && !Self.isVoid(tag.name)
        return Open(end: document.end(of: tag.node), name: hasEndTag ? tag.name : nil, after: tag.after)
    }

    private func end(_ element: Open, in output: inout Output) {
        if let name = element.name {
            output.append(contentsOf: Bytes("</"))
            output.append(name)
            output.append(UInt8(ascii: ">"))
        }
        output.append(element.after)
    }

    private func write(text node: Node, to output: inout Output) {
        let isRaw = document.parent(of: node).map { parent in
            document.is(parent, .script) || document.is(parent, .style)
        }
        guard isRaw != true else { return output.append(contentsOf: document.rawText(of: node)) }
        output.append(escaping: document.rawText(of: node), quote: nil)
    }

    private func write(_ tag: Tag, to output: inout Output) {
        func write(_ name: String, _ value: Bytes) {
            output.append(UInt8(ascii: " "))
            output.append(name)
            output.append(UInt8(ascii: "="))
            output.append(quote)
            output.append(escaping: value, quote: quote)
            output.append(quote)
        }
        output.append(UInt8(ascii: "<"))
        output.append(tag.name)
        if let edited = tag.editedAttributes {
            for (name, value) in edited { value.withBytes { write(name, $0) } }
        } else {
            document.forEachAttribute(of: tag.node, write)
        }
        output.append(UInt8(ascii: ">"))
    }

    private static func isVoid(_ name: String) -> Bool {
        let names: [StaticString] = ["br", "hr", "img", "input", "link", "meta", "base", "col", "wbr"]
        return name.withBytes { names.contains(where: $0.equals) }
    }
}

private typealias Output = Buffer<UInt8>

extension Output {
    fileprivate init() { self.init(capacity: 256) }

    fileprivate mutating func append(_ text: String) {
        guard !text.isEmpty else { return }
        text.withBytes { append(contentsOf: $0) }
    }

    fileprivate mutating func append(escaping text: Bytes, quote: UInt8?) {
        for byte in text {
            switch byte {
            case UInt8(ascii: "&"): append(contentsOf: Bytes("&amp;"))
            case UInt8(ascii: "<"): append(contentsOf: Bytes("&lt;"))
            case UInt8(ascii: ">"): append(contentsOf: Bytes("&gt;"))
            case quote: append("&#\(byte);")
            default: append(byte)
            }
        }
    }
}
