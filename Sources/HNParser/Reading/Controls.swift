import HNCBytes
import HNModel
import HTMLDocument

/// HN's own links and labels around an item: a story's subtext, or a comment's head. No user's text is among them.
struct Controls {
    var status = Status()
    var parentLink: Node?
    var storyLink: Node?
    var toggle: Node?
    /// A link that should give the number of comments, in words that we do not know.
    var unreadCount: Node?

    private var up: Node?
    private var down: Node?
    private var undo: Node?
    private var lastOtherLink: Node?
    private var isOnStory = false

    /// Notes the controls from `start` on in `row`, and returns where they end: at a comment's body, or at `end`.
    @discardableResult
    mutating func scan(from start: Node, to end: Node, of row: inout Row, in landmarks: Landmarks) -> Node {
        let document = landmarks.document
        var node = start
        while node < end {
            if document.isText(node) {
                let text = document.rawText(of: node).trimmed
                Labels.addMarks(in: text, to: &status)
                if text.hasSuffix("on:") { isOnStory = true }
                if row[.score] == nil, Labels.score(text) != nil { row[.score] = node }
                node += 1
                continue
            }
            let signs = landmarks[node]
            if row.kind != .pollOption, !signs.isDisjoint(with: [.of(.body), .of(.text)]) { break }
            if document.is(node, .br), row[.ageLink] != nil, row[.title] == nil { break }
            if signs.contains(.onStory) { isOnStory = true }
            if signs.contains(.of(.score)), row[.score] == nil { row[.score] = node }
            if row[.indent] == nil, signs.contains(.of(.indent)) || document.rawAttribute(.indent, of: node) != nil {
                row[.indent] = node
            }
            if row[.age] == nil,
                signs.contains(.of(.age)) || Self.stamp(of: node, in: document).flatMap(Labels.time) != nil,
                !isOnStory
            {
                row[.age] = node
            }
            if document.is(node, .a) {
                note(link: node, signs, of: &row, in: document)
                node = document.end(of: node)
            } else {
                node += 1
            }
        }
        return node
    }

    static func stamp(of node: Node, in document: Document) -> Bytes? {
        document.rawAttribute(.datetime, of: node) ?? document.rawAttribute(.title, of: node)
    }

    mutating func note(voteLink node: Node, of row: inout Row, in document: Document) {
        let id = document.rawAttribute(.id, of: node)
        let how = document.rawAttribute(.href, of: node).flatMap { Link($0).parameter("how") }
        if how?.equals("un") ?? id?.hasPrefix("un_") ?? false {
            undo = node
        } else if how?.equals("down") ?? id?.hasPrefix("down_") ?? false {
            down = node
        } else {
            up = node
            row[.voteLink] = node
        }
    }

    func vote(in landmarks: Landmarks, canBeDownvoted: Bool) -> Vote? {
        guard up != nil || down != nil || undo != nil else { return nil }
        var vote = Vote(
            up: up.flatMap(landmarks.link)?.resolved, down: down.flatMap(landmarks.link)?.resolved,
            undo: undo.flatMap(landmarks.link)?.resolved)
        if let undo {
            vote.state = landmarks.document.rawLabel(of: undo).equals("undown") ? .downvoted : .upvoted
        } else if let up, landmarks.ofClasses(up).contains(.spent) {
            vote.state = canBeDownvoted ? .voted : .upvoted
        }
        return vote
    }

    private mutating func note(link node: Node, _ signs: Landmark, of row: inout Row, in document: Document) {
        if signs.contains(.of(.voteLink)) { return note(voteLink: node, of: &row, in: document) }
        if isOnStory {
            if signs.contains(.itemLink) { storyLink = node }
            return
        }
        let label = document.rawLabel(of: node)
        let isInAge = row[.age].map { node < document.end(of: $0) } ?? false
        if signs.contains(.of(.author)), row[.author] == nil {
            row[.author] = node
        } else if row[.ageLink] == nil, isInAge || Labels.isAge(label) {
            row[.ageLink] = node
            row[.age] =
                row[.age]
                ?? document.ancestors(of: node).prefix(2).first { wrapper in
                    Self.stamp(of: wrapper, in: document) != nil
                }
            // The author stands just before the age, whatever its link is called.
            row[.author] = row[.author] ?? lastOtherLink
        } else if label.equals("parent"), document.rawAttribute(.href, of: node)?.contains(where: \.isDigit) ?? true {
            // A user may be called so too.
            parentLink = node
        } else if signs.contains(.toggle) || label.hasPrefix("[") {
            toggle = node
        } else if Labels.commentCount(label) != nil {
            row[.commentsLink] = node
        } else if signs.contains(.itemLink), label.contains(where: \.isDigit) {
            unreadCount = node
        } else if !label.isEmpty {
            lastOtherLink = node
        }
    }
}
