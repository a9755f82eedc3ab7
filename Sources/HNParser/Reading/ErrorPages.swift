import HNModel
import HTMLDocument

/// Recognises replies that hold no page.
package enum ErrorPages {
    /// Real error pages are tiny. The bound keeps a cut thread's comments from being read as HN's messages.
    private static let nodeLimit = 400

    private static let openings: [(text: String, error: PageError)] = [
        ("sorry, we're not able to serve your requests", .throttled), ("we've limited requests", .throttled),
        ("429 too many requests", .throttled), ("403 forbidden", .blocked), ("validation required", .challenge),
        ("just a moment...", .challenge), ("attention required!", .challenge),
        ("we're having some trouble serving", .outage), ("500 internal server error", .outage),
        ("502 bad gateway", .outage), ("503 service", .outage), ("504 gateway", .outage), ("404 not found", .notFound),
        ("no such item.", .notFound), ("no such user.", .notFound), ("unknown or expired link", .notFound),
    ]
    private static let wholeTexts: [String: PageError] = ["sorry.": .throttled, "unknown.": .notFound]

    /// libxml2 closes whatever is open, so only the bytes tell. Users' text cannot hold the tag: HN escapes it.
    static func isWhole(_ bytes: Bytes) -> Bool {
        bytes.indices.reversed().contains { index in
            guard bytes[index] == UInt8(ascii: "<"), index + 6 < bytes.count else { return false }
            return bytes.part(index..<index + 6).lazy.map(\.lowercased).elementsEqual(Bytes("</html"))
                && bytes.from(index + 6).first { !$0.isSpace } == UInt8(ascii: ">")
        }
    }

    /// The page for a document that has no end.
    static func page(forUnfinished document: Document) -> Page {
        let isEmpty = document.nodes.allSatisfy { node in document.isText(node) && !document.hasWords(node) }
        var page = Page(kind: .error)
        page.error = isEmpty ? .empty : error(in: document) ?? .truncated
        return page
    }

    /// The error that a document without rows states. HN's real pages name their route in `op`, and their text
    /// (a title, a profile) may be a user's, so there only the body of the content cell is read.
    static func error(in document: Document) -> PageError? {
        guard document.nodes.count < nodeLimit else { return nil }
        let isRouted = document.nodes.contains { document.rawAttribute(.op, of: $0) != nil }
        let landmarks = Landmarks(document)
        guard landmarks.first(.of(.row), in: document.nodes) == nil else { return nil }
        for node in document.nodes where document.isText(node) {
            if isRouted, document.parent(of: node).map({ document.is($0, .title) }) == true { continue }
            let text = document.text(of: node).lowercased()
            if let error = wholeTexts[text] ?? openings.first(where: { text.hasPrefix($0.text) })?.error {
                return error
            }
        }
        return nil
    }
}
