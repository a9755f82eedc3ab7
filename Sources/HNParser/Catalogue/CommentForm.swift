/// What a program must post to comment. It holds the reader's token, so it is no part of a `Page`, which gets stored.
package struct CommentForm: Sendable {
    let action: String?
    let parent: Int?
    let goto: String?
    let hmac: String?
}

extension ParsedPage {
    package var commentForm: CommentForm? {
        guard let form, page.kind == .item else { return nil }
        func value(of name: StaticString) -> String? {
            let input = document.subtree(of: form).first { document.attribute(.name, of: $0, equals: name) }
            return input.flatMap { document.attribute(named: "value", of: $0) }
        }
        return CommentForm(
            action: document.attribute(.action, of: form).map(Link.resolve),
            parent: value(of: "parent").flatMap(Int.init),
            goto: value(of: "goto"), hmac: value(of: "hmac"))
    }
}
