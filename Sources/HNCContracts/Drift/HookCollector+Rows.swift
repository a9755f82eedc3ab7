import HNModel
import HNParser
import HTMLDocument

/// The hooks of stories, comments and profiles.
extension HookCollector {
    /// Layout and links are the same on every row, so a few rows tell as much as all.
    private static let cosmeticSample = 3

    mutating func collectRow(at position: Int) {
        let row = parsed.rows[position]
        guard let region = regions[position] else { return }
        let markup = begin(.markup(region), row: position)
        if !isReadersProfile(row) { markup.add(outline: outlines.outline(of: row)) }
        let isSampled = markup.rowCount <= Self.cosmeticSample && row.kind != .profile
        let layout = isSampled ? begin(.layout(region)) : nil
        let links = isSampled ? begin(.links(region, audience)) : nil
        let voteCell = row.widest(around: .voteLink, in: document)
        let siteLabel = row.widest(around: .site, in: document)
        let bodyStart = row[.body] ?? .max

        var node = row.element
        while node < row.end {
            var next = node + 1
            defer { node = next }
            if document.isText(node) { continue }
            if node == voteCell {
                collectVote(in: node, ofRowAt: position)
                next = document.end(of: node)
            } else if node == siteLabel {
                let label = begin(.markup(.siteLabel), row: position)
                for part in document.subtree(of: node) { addMarkup(of: part, to: label) }
                next = document.end(of: node)
            } else if isAction(node, in: row) {
                if let links, node < bodyStart, !isUsersText(node, in: row) { addLink(node, to: links) }
            } else if !dependsOnReader(node, in: row) {
                addMarkup(of: node, to: markup)
                if let layout, node < bodyStart, document.is(node, .td) { addLayout(of: node, to: layout) }
            }
        }
        for attribute in DataAttribute.ofRows {
            if let part = attribute.part { add(attribute, of: row[part], to: markup) }
        }
        if row.kind == .storyHeader, let text = row[.text] {
            addMarkup(of: text, to: begin(.markup(.storyText), row: position))
        }
    }

    static func region(of row: Row, _ item: Item) -> Region? {
        let isJob = if case .story(let story) = item { story.isJob } else { false }
        switch row.kind {
        case .story: return isJob ? .jobRow : .storyRow
        case .storyHeader: return isJob ? .jobHeader : .storyHeader
        case .treeComment: return .treeComment
        case .flatComment: return .flatComment
        case .commentHeader: return .commentHeader
        case .profile: return .profile
        case .pollOption: return nil
        }
    }

    private mutating func collectVote(in cell: Node, ofRowAt position: Int) {
        let votes = begin(.markup(.voteLink), row: position)
        let voteLink = parsed.rows[position][.voteLink]
        for node in document.subtree(of: cell) {
            // The classes of a vote link say who is reading, and only some readers get a down arrow.
            if !document.is(node, .a) {
                addMarkup(of: node, to: votes)
            } else if node == voteLink {
                votes.add(numbers.id(of: node), at: node)
            }
        }
    }

    /// Only the reader's own comments show a score, and a cell without an arrow is no vote link.
    private func dependsOnReader(_ node: Node, in row: Row) -> Bool {
        let isComment = row[.title] == nil && row.kind != .profile
        if isComment, node == row[.score] { return true }
        return row[.voteLink] == nil && document.classes(of: node).contains("votelinks")
    }

    /// It is a form, with many more rows than other profiles.
    private func isReadersProfile(_ row: Row) -> Bool {
        row.kind == .profile && parsed.page.signedInAs != nil && parsed.page.signedInAs == parsed.page.user?.name
    }

    private func isUsersText(_ node: Node, in row: Row) -> Bool {
        guard let text = row[.text] else { return false }
        return document.descendants(of: text).contains(node)
    }

    /// A link that leads somewhere and carries none of the row's fields. The collapse toggle leads nowhere.
    private func isAction(_ node: Node, in row: Row) -> Bool {
        guard document.is(node, .a), document.has(.href, node) else { return false }
        let carriesField =
            node == row[.title] || node == row[.author] || node == row[.ageLink] || node == row[.commentsLink]
        return !carriesField && !document.attribute(.href, of: node, startsWith: "javascript:")
            && !document.classes(of: node).contains("togg")
    }

}
