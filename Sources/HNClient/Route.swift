import Foundation
import HNParser
import Support

/// A page of HN that is safe to request: one that only shows something.
package struct Route: Sendable, Equatable, CustomStringConvertible {
    private static let actions: Set = [
        "vote", "hide", "fave", "flag", "vouch", "reply", "comment", "collapse", "context", "login", "logout", "forgot",
        "submit", "submitlink", "edit", "xedit", "delete-confirm", "xdelete", "xuser", "changepw", "snip-story", "r",
        "x",
    ]
    private static let aliases = ["": "news", "top": "news", "new": "newest", "past": "front"]

    package static let defaults = ["news", "newest", "best", "ask", "show", "jobs"]

    package let description: String

    /// Takes `news`, `/item?id=1` or a whole HN address.
    package init(_ written: String) throws {
        var text = (written.hasPrefix(Link.origin) ? written.dropFirst(Link.origin.count) : written[...]).prefix {
            $0 != "#"
        }
        if text.hasPrefix("/") { text = text.dropFirst() }
        let path = text.prefix { $0 != "?" }.lowercased()
        let query = text.drop { $0 != "?" }
        let shown = Secrets.scrubbingTokens(written).clipped(to: 100)
        guard path.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-") }),
            query.unicodeScalars.allSatisfy({ $0.value > 32 && $0.value < 127 })
        else { throw InputError("\"\(shown)\" is not a route such as news or item?id=1") }
        guard !Self.actions.contains(path), Secrets.scrubbingTokens(String(query)) == query else {
            throw InputError("\"\(shown)\" is an action, and hncontract never requests one")
        }
        description = (Self.aliases[path] ?? path) + query
    }
}
