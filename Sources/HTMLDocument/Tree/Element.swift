/// An element of a `Document`.
package struct Element: Sendable {
    let document: Document
    let node: Node

    /// The tag, in lower case.
    package var name: String { document.name(of: node) }

    /// The text inside, trimmed, with each run of whitespace as one space.
    package var text: String { document.text(of: node) }

    /// The element and its content, written as HTML.
    package var html: String { Serializer(document).html(of: node) }

    /// The value of an attribute, with entities decoded.
    package subscript(attribute: String) -> String? { document.attribute(named: attribute, of: node) }

    package var attributes: [(name: String, value: String)] { document.attributes(of: node) }
}
