/// Tells the reader's tokens by where they stand, so that one under a new name is found too.
package enum Tokens {
    package static let placeholder = "scrubbed"

    /// Parameters that say what a link is about, and nothing of who follows it.
    private static let plainParameters: Set<Substring> = [
        "id", "p", "next", "n", "how", "goto", "site", "day", "birth", "kind", "comments", "un", "points", "h", "for",
        "dir", "js", "whence", "q",
    ]
    /// On a route that only shows something, a shorter value is a setting.
    private static let shortestToken = 8
    private static let shortestHash = 20

    /// The value that an attribute should have in a page that others may see.
    package static func scrubbed(_ name: String, _ value: String, ofTag tag: String, beside other: (String) -> String?)
        -> String
    {
        switch name {
        case "href", "action", "formaction": scrubbed(link: value)
        case "value" where tag == "input":
            isSecret(field: other("name") ?? "", value, type: other("type")) ? placeholder : value
        case "content": suggestsSecret(other("name") ?? "") ? placeholder : value
        case "class", "id", "title", "style", "src": value
        default: suggestsSecret(name) && !value.isEmpty ? placeholder : withoutHashes(value)
        }
    }

    package static func scrubbed(link href: String) -> String {
        guard let link = WrittenLink(href) else { return href }
        return link.changed { link in
            let onlyShows = link.route.kind != nil
            link.path = withoutHashes(link.path)
            // A link that passes a reader on holds another site's address, perhaps with a query of its own.
            let address = link.parameters.firstIndex { $0.value.map(isOutsideAddress) ?? false } ?? .max
            for (index, parameter) in link.parameters.enumerated() where !plainParameters.contains(parameter.name) {
                guard let value = parameter.value, !value.isEmpty else { continue }
                let mayBeToken = index < address && (!onlyShows || value.count >= shortestToken)
                if mayBeToken || suggestsSecret(String(parameter.name)) {
                    link.parameters[index].value = placeholder
                }
            }
        }
    }

    /// The text without long runs of hexadecimal digits. Never use it on what a user wrote.
    package static func withoutHashes(_ text: String) -> String {
        guard text.utf8.count >= shortestHash else { return text }
        var result = ""
        var rest = text[...]
        while let first = rest.first {
            let run = rest.prefix { $0.isHexDigit == first.isHexDigit }
            result += first.isHexDigit && run.count >= shortestHash ? placeholder[...] : run
            rest = rest[run.endIndex...]
        }
        return result
    }

    private static func isOutsideAddress(_ value: String) -> Bool {
        // In a user's text the slashes are entities, at which the value ends.
        let address = Link.decoding(value)
        return ["http:", "https:"].contains(where: address.hasPrefix) && WrittenLink(address) == nil
    }

    /// A hidden field is secret unless it plainly names an item, a route or an operation.
    private static func isSecret(field name: String, _ value: String, type: String?) -> Bool {
        guard !value.isEmpty else { return false }
        guard type?.lowercased() == "hidden" else {
            return suggestsSecret(name) || name.lowercased().hasSuffix("email")
        }
        switch name {
        case "parent", "id": return Int(value) == nil
        case "goto": return scrubbed(link: value) != value
        case "fnop", "creating": return false
        default: return true
        }
    }

    private static func suggestsSecret(_ name: String) -> Bool {
        let words = name.lowercased().split { !$0.isLetter }
        return words.contains { word in
            ["auth", "hmac", "fnid", "token", "csrf", "nonce", "secret", "pw"].contains(word)
        }
    }
}
