import HNCBytes
import HTMLDocument

/// Writes the `Outline` of a row.
///
/// Of our reading it takes only which words are the users', and which parts a row may lack. All else is named by its
/// tag, its classes and its route, so that a row which we misread still shows what has moved.
package final class OutlineWriter {
    /// Whose words stand in an element: HN's outside a link, HN's in a link, or a user's.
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
        text.writeLabel(
            LabelForm(words, isInLink: voice == .link, mayBeOld: mayBeOld, isOfProfile: row.kind == .profile))
        guard words.hasSuffix("on:") else { return }
        if !namesEveryStory { text.markOptional() }
        isOnStory = true
    }

    /// Returns whether it is optional.
    private func write(element node: Node, in voice: Voice) -> Bool {
        let isLink = document.is(node, .a)
        text.writeName(of: node)
        let isOptional = (isLink ? writeRoute(of: node) : node == voteCell || isBelowText(node)) || node == siteLabel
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

    /// Only what users' text never becomes: another tag, a relative link, code without `code`, or a paragraph around
    /// the first words.
    private func writeUsersText(_ top: Node) {
        text.writeLabel(.content)
        guard row[.body] != nil, !document.is(top, .span), top != row[.body] else { return }
        let first = text.count
        let firstWords = document.descendants(of: top).first { !document.rawText(of: $0).trimmed.isEmpty }
        for node in document.descendants(of: top) where !document.isText(node) && text.hasRoom {
            let opensText = document.is(node, .p) && firstWords.flatMap(document.parent(of:)) == node
            let isBareCode = document.is(node, .pre) && document.first(.code, in: document.subtree(of: node)) == nil
            let isRelative = document.rawAttribute(.href, of: node).map { !Link($0).isFullAddress } ?? false
            let isUsual = Self.usersTags.contains { document.is(node, $0) }
            guard opensText || isBareCode || isRelative || !isUsual else { continue }
            let start = text.count
            text.writeName(of: node)
            if isRelative, writeRoute(of: node) { text.markOptional() }
            text.dropRepeat(at: start, since: first)
        }
    }

    /// Returns whether a healthy row may lack the link.
    private func writeRoute(of node: Node) -> Bool {
        let link = Link(document.rawAttribute(.href, of: node) ?? Bytes(""))
        var isOptional = false
        text.writeRoute {
            let isSubmitted = link.isFullAddress || link.route.isEmpty || link.isToKnownRoute
            if node == row[.title], isWrapped(link) {
                text.write("a-wrapped-address")
            } else if row.nodes.isEmpty || (node == row[.title] && isSubmitted) {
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

    /// True if a reading unwraps the story's link. A story without one of its own then counts the same, so that either
    /// may head a thread, and so that links which HN no longer wraps are a change.
    private func isWrapped(_ link: Link) -> Bool {
        guard let corrections = parsed.corrections, let url = Field.named("url", of: .story),
            corrections.places[url] != nil
        else {
            return false
        }
        return corrections.values[row.element]?[url] != nil || (link.isToKnownRoute && !link.isFullAddress)
    }

    /// Which of HN's known links a row has depends on its age and state, on the route and on the reader.
    private func isAction(_ node: Node, _ link: Link) -> Bool {
        if node == row[.author] || node == row[.ageLink] || node == row[.site] || node == row[.title] { return false }
        if isOnStory, namesEveryStory { return false }
        if node == row[.commentsLink] || link.isToKnownRoute { return true }
        let label = document.rawLabel(of: node)
        return label.equals("past") || label.equals("web")
    }

    /// In a flat list each comment says which story it is on. In a tree only some do.
    private var namesEveryStory: Bool { row.kind == .flatComment && parsed.page.ownRoute?.kind == .comments }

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
