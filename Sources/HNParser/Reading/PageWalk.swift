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
    var textReader: RichTextReader
    /// Outermost first.
    var ancestors: [Ancestor] = []
    private(set) var outside = OutsideRows()

    init(_ document: Document) {
        self.document = document
        landmarks = Landmarks(document)
        textReader = RichTextReader(landmarks)
    }

    mutating func read(into parsed: inout ParsedPage) throws(ParseError) {
        defer { textReader.free() }
        walk()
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
            parsed.moreLink = outside.moreLink
            parsed.form = commentForm
        }
        parsed.page = page
        parsed.rows = rows
    }

    mutating func report(_ field: String, _ message: String, id: Int?) {
        page.problems.append(Problem(id: id, field: field, message: message))
    }

    /// An item's id is its surest sign. `athing` alone also marks leaders and profiles, which have no age or votes.
    func isRow(_ node: Node) -> Bool {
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
        let isStory = signs.contains(.storyPart)
        if !isStory, !signs.isDisjoint(with: [.of(.indent), .of(.text), .of(.age)]) {
            if hasTable { return readComment(node, as: .treeComment) }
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
        if isMoreLink(node) { outside.moreLink = node }
    }

    func isMoreLink(_ node: Node) -> Bool {
        guard let link = landmarks.link(node) else { return false }
        if landmarks.ofClasses(node).contains(.more) || document.attribute(.rel, of: node, equals: "next") {
            return true
        }
        return document.rawLabel(of: node).equals("More") && link.isPaging
    }
}
