import HNCSupport
import HNParser

/// The files that make up a fixture.
extension FileKind {
    /// Any short text or cut document reads as an error page, so those count only by HN's own frame or words.
    package static let page = FileKind("page of Hacker News") { text in
        guard let page = try? PageParser.parse(Array(text.utf8)) else { return false }
        guard let error = page.error else { return true }
        return ![.notFound, .empty, .truncated].contains(error) || text.contains("hnmain")
    }

    package static let metadata = FileKind(
        "description of a fixture", keys: ["route", "date", "signedIn"],
        others: ["version", "pinned", "superseded", "asSent", "reading"])

    package static let golden = FileKind(
        "golden", keys: ["kind", "problems", "signedInAs"],
        others: [
            "version", "route", "stories", "story", "comment", "comments", "pollOptions", "user", "error", "hasMore",
            "nextPage",
        ])

    package static let snapshot = FileKind("snapshot") { SnapshotHeading.version(of: $0) != nil }
}
