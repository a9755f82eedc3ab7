import HNCSupport
import HNModel
import HNParser

/// Some pages' content in the shape of HN's Firebase API.
struct APIData: Sendable {
    static let prefix = "/v0/"
    private static let updateCount = 30

    private(set) var items: [Int: APIItem] = [:]
    private var documents: [String: JSON] = [:]

    init(_ pages: [(route: Route, page: Page)]) {
        for name in Route.apiLists { documents[name] = [] }
        // An item's own page knows more than a list does, so it comes later.
        let lists = pages.filter { _, page in page.kind != .item }
        for (route, page) in lists + pages.filter({ _, page in page.kind == .item }) {
            if let name = route.apiList { documents[name] = .array(page.stories.map(\.id).map(JSON.init)) }
            for story in page.allStories { add(story, options: page.pollOptions) }
            if let comment = page.comment { add(comment, parent: comment.parentLink) }
            for comment in page.comments {
                let top = comment.depth == 0 ? page.story?.id ?? page.comment?.id : nil
                add(comment, parent: comment.parent ?? top ?? comment.parentLink)
            }
            if let user = page.user { add(user, among: pages) }
        }
        documents["maxitem"] = items.keys.max().map(JSON.init)
        let latest = items.values.filter { $0.by != nil }.sorted { $0.id > $1.id }.prefix(Self.updateCount)
        documents["updates"] = [
            "items": .array(latest.map { JSON($0.id) }),
            "profiles": .array(latest.compactMap(\.by).map(JSON.string)),
        ]
    }

    func answer(to request: Request) -> Response {
        let text = json(at: String(request.path.dropFirst(Self.prefix.count)))
        var response = Response(200, text.utf8, type: "application/json")
        response.allowOtherOrigins(for: request)
        return response
    }

    /// As the API does, it answers `null` for what it lacks.
    private func json(at path: String) -> String {
        guard path.hasSuffix(".json") else { return "null" }
        let name = String(path.dropLast(5))
        let item = name.hasPrefix("item/") ? Int(name.dropFirst(5)).flatMap { items[$0] } : nil
        return
            (try? item.map { try JSON.text($0, pretty: false) } ?? JSON.text(documents[name] ?? .null, pretty: false))
            ?? "null"
    }

    private mutating func add(_ user: User, among pages: [(route: Route, page: Page)]) {
        let own = pages.filter { route, _ in
            ["submitted", "threads"].contains(route.path) && route.parameters["id"] == user.name
        }
        let stories = own.flatMap(\.page.stories).map(\.id)
        let comments = own.flatMap(\.page.comments).filter { $0.depth == 0 }.map(\.id)
        let fields = [
            "id": .string(user.name), "karma": user.karma.map(JSON.init), "created": user.created.map(JSON.init),
            "about": user.about.map { .string($0.html) },
            "submitted": .array((stories + comments).sorted(by: >).map(JSON.init)),
        ]
        documents["user/\(user.name)"] = .object(fields.compactMapValues(\.self))
    }

    private mutating func add(_ story: Story, options: [PollOption]) {
        var item = items[story.id] ?? APIItem(id: story.id)
        item.type = story.isJob ? "job" : options.isEmpty ? "story" : "poll"
        item.by = story.author
        item.time = story.time
        item.score = story.score
        item.descendants = story.commentCount
        item.title = story.title
        item.text = story.text?.html
        item.url = story.url == "\(Link.origin)/item?id=\(story.id)" ? nil : story.url
        item.dead = story.status.isDead ? true : nil
        item.parts = options.isEmpty ? nil : options.map(\.id)
        items[story.id] = item
        for option in options {
            var part = APIItem(id: option.id)
            part.type = "pollopt"
            part.poll = story.id
            part.by = story.author
            part.time = story.time
            part.text = option.text.escapedAsHN
            part.score = option.score
            items[option.id] = part
        }
    }

    private mutating func add(_ comment: Comment, parent: Int?) {
        var item = items[comment.id] ?? APIItem(id: comment.id)
        let isNew = item.parent == nil
        item.type = "comment"
        item.by = comment.author
        item.time = comment.time
        item.text = comment.text?.html
        item.parent = item.parent ?? parent
        item.dead = comment.status.isDead || comment.status.isFlagged ? true : nil
        item.deleted = comment.status.isDeleted ? true : nil
        items[comment.id] = item
        guard isNew, let parent, var above = items.removeValue(forKey: parent) else { return }
        above.kids = (above.kids ?? []) + [comment.id]
        items[parent] = above
    }
}
