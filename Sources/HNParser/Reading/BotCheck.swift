import HNCBytes
import HTMLDocument

/// Recognises a CAPTCHA or a like test for bots, in whatever words: it has little text, few links, and something to run.
struct BotCheck {
    private static let mostLinks = 12
    private static let mostTextBytes = 4000

    private let document: Document

    init(_ document: Document) { self.document = document }

    /// For a page without HN's frame.
    var isWholePage: Bool {
        let hasTask = document.nodes.contains { isTask($0) || document.is($0, .script) || document.is($0, .noscript) }
        return hasTask && isSlight(document.nodes) && !isEmptyShellOfHN && !hasMenu
    }

    /// For what stands in HN's frame where a list should. A script alone may be meant to fill the list.
    func fills(_ content: Range<Node>) -> Bool { content.contains(where: isTask) && isSlight(content) }

    /// Something to send, to solve or to wait for.
    private func isTask(_ node: Node) -> Bool {
        guard !document.isText(node) else { return false }
        return document.is(node, .form) || document.name(of: node) == "iframe"
            || document.attribute(named: "data-sitekey", of: node) != nil
            || document.attribute(named: "http-equiv", of: node)?.lowercased() == "refresh"
    }

    private func isSlight(_ nodes: Range<Node>) -> Bool {
        nodes.count { document.is($0, .a) } <= Self.mostLinks && shownBytes(in: nodes) <= Self.mostTextBytes
    }

    /// A check leads nowhere, and a new front end still leads to HN's lists.
    private var hasMenu: Bool {
        let routes = document.nodes.compactMap { document.rawAttribute(.href, of: $0).map { Link($0).route.string } }
        return Set(routes).count { Route($0).has(.inMenu) } > 1
    }

    /// HN's own title and style around nothing but scripts are a new front end, which is a break.
    private var isEmptyShellOfHN: Bool {
        let hasStyle = document.nodes.contains { document.rawAttribute(.href, of: $0)?.offset(of: "news.css") != nil }
        let title = document.first(.title, in: document.nodes).map { document.text(of: $0) } ?? ""
        let isBlank = shownBytes(in: document.nodes) == 0
        return (hasStyle || title.hasSuffix("Hacker News")) && isBlank && !document.nodes.contains(where: isTask)
    }

    /// How much text a browser that runs scripts would show.
    private func shownBytes(in nodes: Range<Node>) -> Int {
        let hidden: [Name] = [.title, .script, .style, .noscript]
        var count = 0
        var node = nodes.lowerBound
        while node < nodes.upperBound {
            count += document.rawText(of: node).trimmed.count
            node = hidden.contains { document.is(node, $0) } ? document.end(of: node) : node + 1
        }
        return count
    }
}
