import HNCSupport
import HNParser
import HTMLDocument

extension Document {
    /// A node as a finding shows it: its start tag or its text, short and without tokens.
    package func example(of node: Node) -> String {
        let serializer = Serializer(self) { _, tag in
            let original = tag
            tag.attributes = original.attributes.map { name, value in
                (name, Tokens.scrubbed(name, value, ofTag: original.name) { original[$0] })
            }
        }
        let markup = isText(node) ? text(of: node) : serializer.startTag(of: node)
        return Secrets.scrubbingTokens(markup).clipped(to: 160)
    }

    /// A text is shown by the element that it stands in.
    package func example(ofElementAt node: Node) -> String {
        example(of: isText(node) ? parent(of: node) ?? node : node)
    }
}
