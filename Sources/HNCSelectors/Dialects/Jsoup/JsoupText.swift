import HNCBytes
import HTMLDocument

/// An element's text as jsoup's methods give it.
enum JsoupText {
    /// The tags that part words, of those that jsoup calls blocks.
    private static let blocks: Set = [
        "html", "head", "body", "title", "meta", "link", "script", "noscript", "style", "center", "div", "p", "pre",
        "blockquote", "hr", "form", "table", "caption", "thead", "tbody", "tfoot", "tr", "td", "th", "ul", "ol", "li",
        "dl", "dt", "dd", "h1", "h2", "h3", "h4", "h5", "h6", "section", "article", "nav", "header", "footer", "main",
    ]
    private static let space = UInt8(ascii: " ")
    private static let noBreakSpace = Array("\u{A0}".utf8)

    /// `text()`: a run of whitespace is one space, but for code, and a block or a line break parts words.
    static func all(of top: Node, in document: Document) -> String {
        var text: [UInt8] = []
        var blockEnds: Set<Node> = []
        for node in document.subtree(of: top) {
            if document.isText(node) {
                if blockEnds.contains(node) { partWords(&text) }
                append(node, of: document, to: &text)
            } else if blocks.contains(document.name(of: node)) {
                partWords(&text)
                if isFollowedByText(node, in: document) { blockEnds.insert(document.end(of: node)) }
            } else if document.is(node, .br) {
                partWords(&text)
            }
        }
        return String(decoding: text, as: UTF8.self).trimmed
    }

    /// `ownText()`: without the text of its children.
    static func own(of element: Node, in document: Document) -> String {
        var text: [UInt8] = []
        for child in document.children(of: element) {
            if document.isText(child) { append(child, of: document, to: &text) }
            if document.is(child, .br) { partWords(&text) }
        }
        return String(decoding: text, as: UTF8.self).trimmed
    }

    static func whole(of element: Node, in document: Document) -> String {
        asWritten(document.subtree(of: element), in: document)
    }

    static func wholeOwn(of element: Node, in document: Document) -> String {
        asWritten(document.children(of: element), in: document)
    }

    /// The content of scripts and styles, which is no text.
    static func data(of element: Node, in document: Document) -> String {
        document.subtree(of: element).filter { isData($0, in: document) }.map(document.wholeText).joined()
    }

    static func normalised(_ text: String) -> String {
        var bytes: [UInt8] = []
        appendNormalised(text, to: &bytes, keepsLeadingSpace: true)
        return String(decoding: bytes, as: UTF8.self)
    }

    private static func asWritten(_ nodes: some Sequence<Node>, in document: Document) -> String {
        nodes.reduce(into: "") { text, node in
            if document.is(node, .br) { text += "\n" }
            if document.isText(node), !isData(node, in: document) { text += document.wholeText(of: node) }
        }
    }

    private static func append(_ node: Node, of document: Document, to text: inout [UInt8]) {
        guard !isData(node, in: document) else { return }
        let isCode = document.ancestors(of: node).prefix(6).contains { document.is($0, .pre) }
        guard isCode else { return appendNormalised(document.wholeText(of: node), to: &text) }
        text += document.wholeText(of: node).utf8
    }

    private static func appendNormalised(_ piece: String, to text: inout [UInt8], keepsLeadingSpace: Bool = false) {
        for byte in piece.utf8 {
            let endsNoBreakSpace = byte == noBreakSpace[1] && text.last == noBreakSpace[0]
            if endsNoBreakSpace { text.removeLast() }
            if !byte.isSpace, !endsNoBreakSpace {
                text.append(byte)
            } else if text.isEmpty ? keepsLeadingSpace : text.last != space {
                text.append(space)
            }
        }
    }

    private static func partWords(_ text: inout [UInt8]) {
        if !text.isEmpty, text.last != space { text.append(space) }
    }

    private static func isFollowedByText(_ element: Node, in document: Document) -> Bool {
        let next = document.end(of: element)
        return document.nodes.contains(next) && document.isText(next)
            && document.parent(of: next) == document.parent(of: element)
    }

    private static func isData(_ node: Node, in document: Document) -> Bool {
        guard document.isText(node), let parent = document.parent(of: node) else { return false }
        return document.is(parent, .script) || document.is(parent, .style)
    }
}
