import HNModel
import HTMLDocument

/// One pass over a whole page: finds the rows, hands each to its reader, and decides what kind of page it is.
struct PageWalk {
    let document: Document
    let landmarks: Landmarks
    var page = Page(kind: .other)
    var rows: [Row] = []
    var textReader: RichTextReader
    /// The comments above the current one, outermost first.
    var ancestors: [(depth: Int, id: Int?)] = []

    private var operation: String?
    private var isItemPage = false
    private var hasFrame = false
    private var moreLink: Link?
    private var loginFields: Set<String> = []
    private var strayParts = 0
    private var strayItemLinks = 0

    init(_ document: Document) {
        self.document = document
        landmarks = Landmarks(document)
        textReader = RichTextReader(landmarks)
    }

    mutating func read() throws(ParseError) -> (Page, [Row]) {
        defer { textReader.free() }
        let rowCount = document.nodes.count { landmarks.ofClasses($0).contains(.treeRow) }
        page.comments.reserveCapacity(rowCount)
        rows.reserveCapacity(max(rowCount + 1, 32))
        var node = document.nodes.lowerBound
        while node < document.nodes.upperBound {
            if document.isText(node) {
                node += 1
            } else if isRow(node) {
                node = readRow(node)
            } else {
                readFrame(node)
                node += 1
            }
        }
        page.route = page.route ?? operation
        page.kind = try kind()
        if page.kind.list != nil { finishListing() }
        return (page, rows)
    }

    mutating func report(_ field: String, _ message: String, id: Int?) {
        page.problems.append(Problem(id: id, field: field, message: message))
    }

    /// An item's id is its surest sign. `athing` alone also marks leaders and profiles, which have no age or votes.
    func isRow(_ node: Node) -> Bool {
        if document.rawAttribute(.id, of: node)?.integer != nil { return !document.is(node, .a) }
        return landmarks.ofClasses(node).contains(.of(.row))
            && document.descendants(of: node).contains {
                !landmarks[$0].isDisjoint(with: [.of(.voteLink), .storyPart, .of(.indent), .of(.body)])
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
        let isFirstOfItem = isItemPage && rows.isEmpty && page.problems.isEmpty
        if signs.contains(.storyPart) { return readStory(node, as: isFirstOfItem ? .storyHeader : .story) }
        if !signs.isDisjoint(with: [.of(.indent), .of(.text), .of(.age)]) {
            return readComment(node, as: hasTable ? .treeComment : isFirstOfItem ? .commentHeader : .flatComment)
        }
        return page.story != nil ? readPollOption(node) : readStory(node, as: isFirstOfItem ? .storyHeader : .story)
    }

    private mutating func readFrame(_ node: Node) {
        let signs = landmarks[node]
        if document.is(node, .html), let op = document.rawAttribute(.op, of: node)?.string {
            operation = op
            isItemPage = op == "item"
        }
        if document.is(node, .input), let name = document.rawAttribute(.name, of: node) {
            loginFields.insert(name.string)
        }
        if signs.contains(.frame) { hasFrame = true }
        if signs.contains(.itemPage), rows.isEmpty { isItemPage = true }
        if signs.contains(.reader) { page.signedInAs = document.text(of: node) }
        if !signs.isDisjoint(with: [.of(.voteLink), .of(.score), .of(.text), .subtext]) { strayParts += 1 }
        if signs.contains(.itemLink) { strayItemLinks += 1 }
        guard let link = landmarks.link(node) else { return }
        if signs.contains(.session), page.route == nil { page.route = link.destination }
        if signs.contains(.more) || document.rawAttribute(.rel, of: node)?.equals("next") == true { moreLink = link }
    }

    private mutating func kind() throws(ParseError) -> Page.Kind {
        if rows.isEmpty, page.problems.isEmpty {
            if readProfile(isExpected: operation == "user") { return .user }
            if let error = ErrorPages.error(in: document) {
                page.error = error
                return .error
            }
            if loginFields.isSuperset(of: ["acct", "pw"]) { return .login }
        }
        let hasItems = rows.contains { row in row[.ageLink] != nil }
        guard hasFrame || routeKind != nil || hasItems else { throw .unknownPage }
        if isItemPage { return .item }
        if !page.stories.isEmpty { return .stories }
        if !page.comments.isEmpty { return .comments }
        // Signs of rows on a page that names no route mean a list that we cannot read, not a page without one.
        return routeKind ?? (strayParts > 0 || !page.problems.isEmpty ? .stories : .other)
    }

    /// The kind of page that its own route promises. Only the query tells a list of favourite comments from stories.
    private var routeKind: Page.Kind? {
        let kind = operation.flatMap { operation in Route(operation).kind }
        return kind == .stories ? page.ownRoute?.kind ?? kind : kind
    }

    private mutating func finishListing() {
        // A notice above a list may link to an item or two.
        if strayParts > 0 || (rows.isEmpty && strayItemLinks > 3) {
            let count = strayParts > 0 ? strayParts : strayItemLinks
            report("row", "\(count) parts of items (links, scores or texts) stand outside any readable row", id: nil)
        }
        if page.kind != .stories, !page.stories.isEmpty {
            report("row", "\(page.stories.count) story rows stand on an item page", id: page.stories[0].id)
        }
        if page.kind == .stories, !page.comments.isEmpty {
            report("row", "\(page.comments.count) comment rows stand in a story list", id: page.comments[0].id)
        }
        guard let target = moreLink?.resolved else { return }
        let bareQuery = Link.origin + "/?"
        page.nextPage =
            target.hasPrefix(bareQuery)
            ? "\(Link.origin)/\(page.ownRoute?.path ?? "")?\(target.dropFirst(bareQuery.count))" : target
    }
}
