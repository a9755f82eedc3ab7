import HNCContracts
import HNCSupport
import HNParser

/// Keys are mapped by their values, so a scraper that has swapped two would be approved. Their names give that away.
enum KeyNames {
    /// By field, what scrapers call it. A name that could be either of two is left out.
    private static let usual = [
        "score": ["score", "points", "votes", "upvotes"],
        "commentCount": ["comments", "commentcount", "commentscount", "numcomments", "descendants"],
        "author": ["author", "by", "user", "username", "submitter"], "title": ["title", "headline"],
        "rank": ["rank", "position"], "id": ["id"], "depth": ["depth", "level", "indent"], "karma": ["karma"],
        "created": ["created", "joined"],
    ]

    /// The field that a key's name suggests.
    static func field(suggestedBy path: JSONPath) -> String? {
        let key = (path.description.split(separator: ".").last ?? "").lowercased().filter(\.isLetter)
        return usual.first { _, names in names.contains(key) }?.key
    }

    static func doubts(about parts: [KeyMap.Part]) -> [String] {
        let doubts = parts.flatMap(\.paths).compactMap { field, path -> String? in
            guard usual[field.name] != nil, let meant = Self.field(suggestedBy: path),
                meant != field.name, !path.description.contains(".") || meant != "id"
            else { return nil }
            return
                "Warning: \"\(path.description.clipped(to: 60))\" holds the page's \(field.name), and its name suggests "
                + "\(meant). If that is a fault of the scraper, mend it and infer again: this entry approves it."
        }
        return Set(doubts).sorted()
    }
}
