import HNCBytes
import HTMLDocument

/// Writes the `Outline` of a row.
///
/// Of our reading it takes only which words are the users', and which parts a row may lack. All else is named by its
/// tag, its classes and its route, so that a row which we misread still shows what has moved.
package final class OutlineWriter {
    /// Whose words stand in an element.
    private enum Voice { case site, link, user }

    /// What HN makes of users' text.
    private static let usersTags: [Name] = [.p, .i, .a, .pre, .code]

    let parsed: ParsedPage
    let document: Document
    let text: OutlineText
    /// False for a main list without one young story, which only a new wording explains.
    private let mayBeOld: Bool
    @exclusivity(unchecked) private var row = Row(kind: .story, element: 0, end: 0)
    @exclusivity(unchecked) private var voteCell: Node?
    @exclusivity(unchecked) private var siteLabel: Node?
    /// True after "on:", which the title of a comment's story follows.
    @exclusivity(unchecked) private var isOnStory = false

    package init(_ parsed: ParsedPage) {
        self.parsed = parsed
        document = parsed.document
        text = OutlineText(document)
        mayBeOld = parsed.page.stories.contains { $0.age?.hasSuffix("ago") ?? false } || !parsed.page.isMainList
    }

    package func outline(of row: Row) -> String {
        self.row = row
        voteCell = row.widest(around: .voteLink, in: document) ?? emptyVoteCell
        siteLabel = row.widest(around: .site, in: document)
        isOnStory = false
        text.writeRowName()
        text.writeChildren { writeSiblings(row.nodes, in: .site) }
        return text.finish()
    }

    /// Its address and its classes are hooks, so only its words count.
    package func outline(ofMoreLink link: Node) -> String {
        text.writeRowName()
        text.writeChildren { text.writeLabel(.own(document.rawLabel(of: link))) }
        return text.finish()
    }

    /// Writes an element that is no part of a row. Its words are taken for content.
    func writeStranger(_ node: Node) {
        row = Row(kind: .story, element: 0, end: 0)
        voteCell = nil
        siteLabel = nil
        writeSiblings(document.subtree(of: node), in: .user)
    }

    private func writeSiblings(_ nodes: Range<Node>, in voice: Voice) {
        let first = text.count
        var node = nodes.lowerBound
        while node < nodes.upperBound, text.hasRoom {
            let start = text.count
            var next = document.end(of: node)
            if document.isText(node) {
                write(words: document.rawText(of: node).trimmed, at: node, in: voice)
                if voice == .user { text.dropRepeat(at: start, since: first) }
            } else if document.is(node, .tbody) || document.is(node, .font) {
                // Browsers add the one, and HN colours names and holidays with the other.
                next = node + 1
            } else if isReadersScore(node) {
                next = row[.author].map { max($0, next) } ?? next
            } else if node != voteCell || row[.voteLink] != nil, write(element: node, in: voice) {
                text.dropRepeat(at: start, since: first)
            }
            node = next
        }
    }

    private func write(words: Bytes, at node: Node, in voice: Voice) {
        guard !words.isEmpty, !words.equals("|") else { return }
        if voice == .user { return text.writeLabel(.content) }
        // Where a reply link is held back, HN has left dashes.
        if voice == .site, isBelowText(node) { return }
        text.writeLabel(LabelForm(words, isInLink: voice == .link, mayBeOld: mayBeOld))
        guard words.hasSuffix("on:") else { return }
        text.markOptional()
        isOnStory = true
    }

    /// Returns whether it is optional.
    private func write(element node: Node, in voice: Voice) -> Bool {
        let isLink = document.is(node, .a)
        text.writeName(of: node)
        let isOptional = isLink ? writeRoute(of: node) : node == voteCell || node == siteLabel || isBelowText(node)
        if isOptional { text.markOptional() }
        text.writeChildren {
            if node == row[.text] {
                writeUsersText(node)
            } else if node == row[.body], let words = row[.text], document.is(words, .span) {
                writeBody(node, around: words)
            } else {
                let isUsers = node == row[.title] || node == row[.author] || node == row[.site] || (isLink && isOnStory)
                let inner: Voice = isUsers || voice == .user ? .user : isLink ? .link : voice
                writeSiblings(document.descendants(of: node), in: inner)
            }
        }
        if isLink { isOnStory = false }
        return isOptional
    }

    /// Parsers disagree on where a `span` with paragraphs in it ends, and so on what holds the reply link.
    private func writeBody(_ body: Node, around span: Node) {
        _ = write(element: span, in: .site)
        let reply = document.descendants(of: body).first { document.classes(of: $0).contains("reply") }
        if let reply { text.writeName(of: reply) }
    }

    /// Only what users cannot write: another tag, or a paragraph around the first words.
    private func writeUsersText(_ top: Node) {
        text.writeLabel(.content)
        guard row[.body] != nil, !document.is(top, .span), top != row[.body] else { return }
        let first = text.count
        let firstWords = document.descendants(of: top).first { !document.rawText(of: $0).trimmed.isEmpty }
        for node in document.descendants(of: top) where !document.isText(node) && text.hasRoom {
            let opensText = document.is(node, .p) && firstWords.flatMap(document.parent(of:)) == node
            guard opensText || !Self.usersTags.contains(where: { document.is(node, $0) }) else { continue }
            let start = text.count
            text.writeName(of: node)
            text.dropRepeat(at: start, since: first)
        }
    }

    /// Returns whether a healthy row may lack the link.
    private func writeRoute(of node: Node) -> Bool {
        let link = Link(document.rawAttribute(.href, of: node) ?? Bytes(""))
        var isOptional = false
        text.writeRoute {
            if node == row[.title], link.isAbsolute || link.route.isEmpty || link.isToKnownRoute {
                text.write("…")
            } else if link.leadsNowhere {
                text.write("-")
            } else if link.isToComment {
                text.write("#")
                isOptional = true
            } else {
                link.writeRoute(to: text)
                isOptional = isAction(node, link)
            }
        }
        return isOptional
    }

    /// Which of HN's known links a row has depends on its age and state, on the route and on the reader.
    private func isAction(_ node: Node, _ link: Link) -> Bool {
        if node == row[.author] || node == row[.ageLink] || node == row[.site] || node == row[.title] { return false }
        if node == row[.commentsLink] || link.isToKnownRoute { return true }
        let label = document.rawLabel(of: node)
        return label.equals("past") || label.equals("web")
    }

    /// Only the reader's own comments show a score, with a "by" after it.
    private func isReadersScore(_ node: Node) -> Bool {
        node == row[.score] && row[.title] == nil && row.kind != .profile
    }

    /// That is where the reply link stands, until the thread closes.
    private func isBelowText(_ node: Node) -> Bool {
        guard row[.body] != nil, let words = row[.text] else { return false }
        return node > document.end(of: words) && document.parent(of: node) != row[.body]
    }

    /// Without an arrow, the cell before the row's main one may be empty, or hold a spacer or a star.
    private var emptyVoteCell: Node? {
        guard row.kind != .profile, let main = row[.title] ?? row[.ageLink],
            let cell = document.first(.td, in: document.ancestors(of: main)), cell > row.element,
            let before = document.previousElement(before: cell), before != row[.indent],
            document.rawLabel(of: before).count <= 1
        else { return nil }
        return before
    }
}

extension Link {
    /// The toggle's does not, however that is spelled.
    fileprivate var leadsNowhere: Bool { href.isEmpty || href.equals("#") || href.hasPrefix("javascript:") }

    /// True for a step through a thread. A browser that saves the page puts the page's address before the fragment.
    fileprivate var isToComment: Bool {
        guard let mark = href.lastIndex(of: UInt8(ascii: "#")), href.from(mark + 1).integer != nil else { return false }
        return parameter("goto") == nil && parameter("how") == nil
    }

    fileprivate var isToKnownRoute: Bool { !isFromRoot && Routes.table[route.string] != nil }

    /// True for `/user?id=…`, and not for the longer paths of an archive's copy.
    private var isFromRoot: Bool { href.hasPrefix("/") && href.has(route, at: 1) && !route.isEmpty }

    /// As in `hide?id=`, or `u/…` for a link whose value stands in its path.
    fileprivate func writeRoute(to text: OutlineText) {
        guard let mark = href.firstIndex(of: UInt8(ascii: "?")) else { return writeFolder(to: text) }
        if isFromRoot { text.write("/") }
        // HN sends some readers to `votex` and `replyx`.
        text.writeInRoute(route.equals("votex") || route.equals("replyx") ? route.part(0..<route.count - 1) : route)
        let query = href.from(mark + 1)
        text.write("?")
        text.writeInRoute(query.part(0..<(query.firstIndex { !$0.isOfName } ?? query.count)))
        text.write("=")
    }

    private func writeFolder(to text: OutlineText) {
        let folders = href.split(separator: UInt8(ascii: "/")).dropFirst(isAbsolute ? 2 : 0).dropLast()
        guard let folder = folders.first else {
            return isAbsolute && !isToKnownRoute ? text.write("…") : text.writeInRoute(route)
        }
        text.writeInRoute(Bytes(rebasing: folder))
        text.write("/…")
    }
}
