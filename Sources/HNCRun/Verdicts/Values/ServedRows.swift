import HNCContracts
import HNCSupport
import HNModel
import HNParser

/// The stories, comments and profiles that one start of a program was served: the truth that it is held to.
struct ServedRows: Sendable {
    /// The pages in HN's markup, and the API's answers.
    let pages: [Page]
    let values: SoughtValues
    let unjudged: Unjudged
    /// A row may have another rank or depth on each page that has it.
    private var versions: [String: [Item]] = [:]
    private var positions: [String: Int] = [:]
    private var next: [String: String] = [:]
    /// The rows that it has only from the API, which tells no depth and gives an Ask HN no link.
    private var fromAPIAlone: Set<String> = []
    /// The rows that have this id, title, link, text or name.
    private var byValue: [String: [Cell]] = [:]
    private var pollValues: Set<String> = []

    init(on pages: [Page], unjudged: Unjudged = Unjudged()) {
        self.pages = pages
        self.unjudged = unjudged
        values = SoughtValues(on: pages, unjudged: unjudged)
        for page in pages {
            for item in [Item.Kind.story, .comment, .user].flatMap(page.items) { add(item, of: page) }
            for (comment, following) in zip(page.comments, page.comments.dropFirst()) {
                next[String(comment.id)] = String(following.id)
            }
            pollValues.formUnion(page.pollOptions.flatMap { [$0.text, String($0.id)] })
        }
        for (row, items) in versions where items.count > 1 { versions[row] = Self.completed(items) }
    }

    func versions(of row: String) -> [Item] { versions[row] ?? [] }

    func item(_ row: String) -> Item? { versions[row]?.first }

    /// In the order in which the rows were first served.
    func position(of row: String) -> Int { positions[row] ?? 0 }

    func comment(after row: String) -> Item? { next[row].flatMap(item) }

    /// The cells of identifying fields whose value is this very text.
    func cells(withValue text: String) -> [Cell] { byValue[text.trimmed] ?? [] }

    /// False if what the program was served does not tell this value, though the row has it.
    func tells(_ field: Field, of item: Item) -> Bool {
        guard !unjudged.fields.contains(field) else { return false }
        // Only the API tells a job's author and score, so a program that has read both may give either.
        if item.story?.isJob ?? false, field.part == .author || field.part == .score {
            guard Set(versions(of: item.row).map { field.value(in: $0) == nil }).count == 1 else { return false }
        }
        guard fromAPIAlone.contains(item.row) else { return true }
        let isOwnLink = field.form == .link && ScraperScope.Skip.selfPost.applies(to: item)
        return !isOwnLink && field.form != .depth && field.form != .itemID
    }

    /// True for a text that has something of the pages in it, and so is none of the program's own.
    func isOfPage(_ text: String) -> Bool {
        ControlWords.all.contains(text.trimmed) || pollValues.contains(text.trimmed) || !cells(withValue: text).isEmpty
            || !values.distinctCells(in: Words(text)).isEmpty
    }

    /// The pages that it has asked for under several addresses, as when it counts them from 0.
    var repeatedPages: [(routes: [Route], page: Page)] {
        let listed = pages.filter { $0.route != nil }
        let alike = Dictionary(grouping: listed) {
            [$0.ownRoute?.path] + ($0.stories.map(\.id) + $0.comments.map(\.id)).map(String.init)
        }
        return alike.values.compactMap { pages in
            let routes = Set(pages.compactMap(\.ownRoute)).sorted { $0.query < $1.query }
            // Two ids of threads may lead to the same comments here.
            let ids = Set(routes.map { $0.parameters["id"] })
            return routes.count > 1 && ids.count == 1 ? (routes, pages[0]) : nil
        }.sorted { $0.routes[0].description < $1.routes[0].description }
    }

    /// All rows on one page, as the judge of values needs them.
    var whole: Page {
        let items = versions.values.compactMap(\.first)
        return Page(kind: .stories, stories: items.compactMap(\.story), comments: items.compactMap(\.comment))
    }

    private mutating func add(_ shown: Item, of page: Page) {
        var item = shown
        // A comment at the top may name what it answers as its parent.
        if var comment = shown.comment, comment.storyID == nil {
            comment.storyID = page.story?.id ?? page.comment?.id
            item = .comment(comment)
        }
        let row = item.row
        let isNew = versions[row] == nil
        versions[row, default: []].append(item)
        if page.route != nil {
            fromAPIAlone.remove(row)
        } else if isNew {
            fromAPIAlone.insert(row)
        }
        guard isNew else { return }
        positions[row] = positions.count
        if item.kind == .user { byValue[row, default: []].append(Cell(row: row, field: .userName)) }
        for field in SoughtField.identifying where field.kind == item.kind {
            guard let value = field.field?.value(in: item) else { continue }
            byValue[value.plain, default: []].append(Cell(row: row, field: field))
        }
    }

    /// A list has a story's rank, and its own page its text. A program may put both in one record.
    private static func completed(_ items: [Item]) -> [Item] {
        let stories = items.compactMap(\.story)
        guard !stories.isEmpty else {
            // A profile says more than its row of `/leaders`.
            return items.first { $0.user?.created != nil }.map { [$0] } ?? items
        }
        let text = stories.lazy.compactMap(\.text).first
        let rank = stories.lazy.compactMap(\.rank).first
        return stories.map { story in
            var whole = story
            whole.text = text
            whole.rank = story.rank ?? rank
            return .story(whole)
        }
    }
}

extension Item {
    /// Its id, or a user's name.
    var row: String { id.map(String.init) ?? user?.name ?? "" }

    /// Its texts, in which any word may stand.
    var prose: [String] { [story?.title, story?.url, story?.text?.plain, comment?.text?.plain].compactMap(\.self) }
}
