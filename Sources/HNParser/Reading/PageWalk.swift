import HNModel
import HTMLDocument

/// One pass over a whole page: finds the rows, hands each to its reader, and notes what stands around them.
struct PageWalk {
    /// A comment above the current one.
    struct Ancestor {
        let depth: Int
        let id: Int?
    }

    /// What the walk met outside the rows.
    struct OutsideRows {
        /// The `op` of the `html` element, which is the path of the page's route.
        var operation: String?
        var isItemPage = false
        var hasFrame = false
        var moreLink: Node?
        var forms: [Node] = []
        /// Scores, vote links and texts, which belong in a row.
        var strayParts = 0
        var strayItemLinks = 0
    }

    let document: Document
    let landmarks: Landmarks
    var page = Page(kind: .other)
    var rows: [Row] = []
    var unreadRows: [UnreadRow] = []
    var textReader: RichTextReader
    /// Outermost first.
    var ancestors: [Ancestor] = []
    private(set) var outside = OutsideRows()
    let corrections: Corrections?
    let unjudged: Unjudged
    /// Of the row that is being read.
    var corrected: RowCorrections?

    init(_ document: Document, corrections: Corrections?, unjudged: Unjudged) {
        self.document = document
        self.corrections = corrections
        self.unjudged = unjudged
        landmarks = Landmarks(document)
        textReader = RichTextReader(landmarks)
    }

    mutating func read(into parsed: inout ParsedPage) throws(ParseError) {
        defer { textReader.free() }
        walk()
        corrected = nil
        page.route = page.route ?? outside.operation
        let isEmpty = rows.isEmpty && page.problems.isEmpty
        if isEmpty, readProfile(isExpected: outside.operation == "user") {
            page.kind = .user
        } else if isEmpty, let refusal = ErrorPages(document).refusal {
            page.kind = .error
            page.error = refusal.error
            parsed.refusal = refusal
        } else if isEmpty, let form = loginForm {
            page.kind = .login
            parsed.form = form
        } else if isEmpty, isBotCheck {
            page.kind = .error
            page.error = .challenge
            parsed.refusal = Refusal(.challenge)
        } else {
            page.kind = try kind()
            finish()
            correctPage()
            parsed.moreLink = outside.moreLink
            parsed.form = commentForm
        }
        parsed.page = page
        parsed.rows = rows
        parsed.unreadRows = unreadRows
    }

    mutating func report(_ field: String, _ message: String, id: Int?) {
        // A story without a title is left out, which must be told even if titles are not judged.
        if let corrected, corrected.covers(field), field != "title" { return }
        page.problems.append(Problem(id: id, field: field, message: blamingRule(for: field, in: message)))
    }

    /// Leaves a row out of the model, and returns the node after it.
    mutating func skip(_ row: Row, id: Int? = nil) -> Node {
        unreadRows.append(UnreadRow(row: row, id: id))
        return row.end
    }

    /// An item's id is its surest sign. `athing` alone also marks leaders and profiles, which have no age or votes.
    func isRow(_ node: Node) -> Bool {
        if corrections != nil, [.story, .comment, .pollOption].contains(where: { isListed(node, as: $0) }) {
            return true
        }
        if document.rawAttribute(.id, of: node)?.integer != nil { return !document.is(node, .a) }
        guard landmarks.ofClasses(node).contains(.of(.row)) else { return false }
        let signsOfItem: Landmark = [.of(.voteLink), .storyPart, .of(.indent), .of(.body)]
        return document.descendants(of: node).contains { !landmarks[$0].isDisjoint(with: signsOfItem) }
    }

    private mutating func walk() {
        let commentCount = document.nodes.count { landmarks.ofClasses($0).contains(.treeRow) }
        page.comments.reserveCapacity(commentCount)
        if commentCount == 0 { page.stories.reserveCapacity(32) }
        rows.reserveCapacity(max(commentCount + 1, 32))
        var node = document.nodes.lowerBound
        while node < document.nodes.upperBound {
            if document.isText(node) {
                node += 1
            } else if isRow(node) {
                node = readRow(node)
            } else {
                readSurroundings(node)
                node += 1
            }
        }
    }

    /// Returns the node after all that the row took.
    private mutating func readRow(_ node: Node) -> Node {
        var signs = landmarks.ofClasses(node)
        if signs.contains(.treeRow) { return readComment(node, as: .treeComment) }
        var hasTable = false
        for child in document.descendants(of: node) {
            signs.formUnion(landmarks.ofClasses(child))
            hasTable = hasTable || document.is(child, .table)
        }
        let isHeader = outside.isItemPage && rows.isEmpty && page.problems.isEmpty
        // A selector for stories may well match other rows too, so their own signs go first.
        let isListedStory =
            isListed(node, as: .story) && page.story == nil && signs.isDisjoint(with: [.of(.indent), .of(.text)])
        let isStory = signs.contains(.storyPart) || isListedStory
        let isListedComment = isListed(node, as: .comment)
        if !isStory, isListedComment || !signs.isDisjoint(with: [.of(.indent), .of(.text), .of(.age)]) {
            let isReply = isListedComment && outside.isItemPage && !isHeader
            if hasTable || isReply { return readComment(node, as: .treeComment) }
            return readComment(node, as: isHeader ? .commentHeader : .flatComment)
        }
        if !isStory, page.story != nil { return readPollOption(node) }
        return readStory(node, as: isHeader ? .storyHeader : .story)
    }

    private mutating func readSurroundings(_ node: Node) {
        let signs = landmarks[node]
        if document.is(node, .html), let operation = document.attribute(.op, of: node) {
            outside.operation = operation
            outside.isItemPage = operation == "item"
        }
        if document.is(node, .form) { outside.forms.append(node) }
        if signs.contains(.frame) { outside.hasFrame = true }
        if signs.contains(.itemPage), rows.isEmpty { outside.isItemPage = true }
        if signs.contains(.reader) { page.signedInAs = document.text(of: node) }
        if !signs.isDisjoint(with: [.of(.voteLink), .of(.score), .of(.text), .subtext]) {
            outside.strayParts += 1
        }
        if signs.contains(.itemLink) { outside.strayItemLinks += 1 }
        guard let link = landmarks.link(node) else { return }
        if signs.contains(.session), page.route == nil { page.route = link.destination }
        if isMoreLink(node) || (outside.moreLink == nil && leadsToLaterPage(link)) { outside.moreLink = node }
    }

    /// Below the rows, such a link is the More link, whatever it is called.
    private func leadsToLaterPage(_ link: Link) -> Bool {
        guard !rows.isEmpty, link.isPaging, let own = (page.route ?? outside.operation).map(Route.init(_:)),
            link.route.isEmpty || link.route.string == own.path
        else { return false }
        let number = own.parameters["p"].flatMap { Int($0) } ?? 1
        return link.parameter("p").map { $0.integer == number + 1 } ?? true
    }

    func isMoreLink(_ node: Node) -> Bool {
        guard let link = landmarks.link(node) else { return false }
        if landmarks.ofClasses(node).contains(.more) || document.attribute(.rel, of: node, equals: "next") {
            return true
        }
        return document.rawLabel(of: node).equals("More") && link.isPaging
    }
}
