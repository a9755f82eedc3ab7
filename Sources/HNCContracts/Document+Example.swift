import HNCSupport
import HTMLDocument

extension Document {
    /// A node as a finding shows it: its start tag or its text, short and without tokens.
    func example(of node: Node) -> String {
        let markup = isText(node) ? text(of: node) : Serializer(self).startTag(of: node)
        return Secrets.scrubbingTokens(markup).clipped(to: 160)
    }
}
