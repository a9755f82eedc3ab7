import HNModel
import HNParser
import HTMLDocument

/// What apps use to act and to move on: vote links, the More link and forms. And two things that hold a row together.
///
/// Healthy pages often lack each of these, so one counts as gone only where the page itself shows that it is due.
extension HookCollector {
    /// So many rows are not all the reader's own, which have no arrow.
    private static let fewestVotableRows = 5
    /// A shorter list has lost more than its link, which an invariant reports.
    private static let fullList = 20

    mutating func collectControls() {
        collectVoteAddresses(of: liveRows)
        collectSpacers(of: liveRows)
        collectMarksOfComments()
        collectSubtextPlaces(of: liveRows)
        collectMoreLink()
    }

    mutating func collectForm() {
        guard let form = parsed.form else { return }
        let isLogin = parsed.page.kind == .login
        let counter = begin(.markup(isLogin ? .loginForm : .commentForm))
        func add(_ attribute: String, _ value: String, at node: Node) {
            let hook = Hook.attribute("\(document.name(of: node))[\(attribute)=\(value)]")
            counter.add(numbers.number(of: .hook(hook)), at: node)
        }
        for node in document.descendants(of: form) {
            // Where a login leads, and so its hidden fields, depends on what the reader was about to do.
            if isLogin, document.attribute(.type, of: node, equals: "hidden") { continue }
            if let name = document.attribute(.name, of: node) { add("name", name, at: node) }
        }
        if !isLogin, let action = document.attribute(.action, of: form) {
            add("action", Link.route(of: action), at: form)
        }
        if let method = document.attribute(named: "method", of: form) { add("method", method.lowercased(), at: form) }
    }

    private mutating func collectVoteAddresses(of positions: [Int]) {
        var votable = positions.filter { parsed.rows[$0][.voteLink] != nil }
        if votable.isEmpty {
            votable = positions.filter { isOpenToVotes(parsed.rows[$0]) }
            guard votable.count >= Self.fewestVotableRows else { return }
        }
        let counter = counter(for: .markup(.votableRow))
        for position in votable {
            counter.begin(row: position)
            add(.voteAddress, of: parsed.rows[position][.voteLink], to: counter)
        }
    }

    /// A story on a main list is new, and so is a comment that one can still reply to.
    private func isOpenToVotes(_ row: Row) -> Bool {
        guard let item = row.item(in: parsed.page) else { return false }
        if row.kind == .story {
            return Fill.Rows.submitted.includes(item) && parsed.page.ownRoute?.has(.mainList) == true
        }
        return item.kind == .comment && item.comment?.author != parsed.page.signedInAs
            && row.nodes.contains { document.attribute(.href, of: $0).map(Link.route(of:)) == "reply" }
    }

    private mutating func collectSpacers(of positions: [Int]) {
        let comments = positions.filter { parsed.rows[$0].kind == .treeComment }
        guard !comments.isEmpty else { return }
        let counter = counter(for: .markup(.indentedComment))
        let presence = numbers.number(of: .hook(.dataAttribute(.spacerWidth)))
        let usual = numbers.number(of: .format("\(Labels.pixelsPerLevel) a level", of: .spacerWidth))
        for position in comments {
            let row = parsed.rows[position]
            counter.begin(row: position)
            guard let spacer = row[.spacer], let width = document.attribute(.width, of: spacer) else { continue }
            counter.add(presence, at: spacer)
            let isUsual = Int(width) == parsed.page.comments[row.index].depth * Labels.pixelsPerLevel
            counter.add(isUsual ? usual : numbers.number(of: .format("another scale", of: .spacerWidth)), at: spacer)
        }
    }

    private mutating func collectSubtextPlaces(of positions: [Int]) {
        let adjacent = numbers.number(of: .hook(.adjacentSubtext))
        for position in positions {
            let row = parsed.rows[position]
            guard let subtext = row[.subtext] else { continue }
            let counter = begin(.markup(.titleAndSubtext), row: position)
            if document.nextElement(after: row.element) == subtext { counter.add(adjacent, at: subtext) }
        }
    }

    private mutating func collectMoreLink() {
        let isDue = parsed.page.mustHaveMore && parsed.rows.count >= Self.fullList
        guard parsed.moreLink != nil || isDue else { return }
        let counter = begin(.markup(.moreLink))
        guard let link = parsed.moreLink else { return }
        addMarkup(of: link, to: counter)
        add(.moreAddress, of: link, to: counter)
        // Below a thread it has had other words, such as the number of comments to come.
        if parsed.page.kind != .item { counter.add(outline: outlines.outline(ofMoreLink: link)) }
        if document.attribute(.rel, of: link, equals: "next") {
            counter.add(numbers.number(of: .hook(.attribute("a[rel=next]"))), at: link)
        }
        // Below a thread, the link's row stands alone in a table of its own.
        let rows = document.ancestors(of: link).filter { document.is($0, .tr) }
        guard let gap = rows.prefix(2).lazy.compactMap(document.previousElement(before:)).first else { return }
        if !document.hasWords(gap) { addMarkup(of: gap, to: counter) }
    }
}
