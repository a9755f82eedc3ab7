import HNCSupport
import HNParser
import HTMLDocument

extension Document {
    /// A node as a finding shows it: its start tag or its text, short and without tokens.
    package func example(of node: Node) -> String {
        let serializer = Serializer(self) { node, tag in tag.attributes = self.scrubbedAttributes(of: node) }
        let markup = isText(node) ? text(of: node) : serializer.startTag(of: node)
        return Secrets.scrubbingTokens(markup).clipped(to: 160)
    }

    func scrubbedAttributes(of node: Node) -> [(name: String, value: String)] {
        attributes(of: node).map { key, value in
            (key, Tokens.scrubbed(key, value, ofTag: name(of: node)) { attribute(named: $0, of: node) })
        }
    }

    /// A text is shown by the element that it stands in.
    package func example(ofElementAt node: Node) -> String {
        example(of: isText(node) ? parent(of: node) ?? node : node)
    }
}
