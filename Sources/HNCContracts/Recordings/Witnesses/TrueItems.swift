import HNModel
import HNParser

/// What the API or a pin says of a page's items, from which a reading can be learned.
package struct TrueItems: Sendable {
    package private(set) var items: [Item] = []
    /// "HN's API" or "the pinned fixture news".
    package private(set) var witnesses: [String] = []
    private var byID: [Int?: Item] = [:]
    private let ambiguousTitle: Int?
    /// Of the comments whose whole line of parents is known.
    private var depths: [Int: Int] = [:]

    /// Where both know an item, the API counts, since it is newer.
    package init(of page: SourcePage, pins: [PinnedPage]) {
        if let pin = pins.first(where: { $0.route == page.route }) {
            witnesses.append("the pinned fixture \(pin.name)")
            for item in Item.Kind.allCases.filter({ $0 != .page }).flatMap(pin.page.items) where item.isLive {
                byID[item.id] = item
            }
            for comment in pin.page.comments { depths[comment.id] = comment.depth }
        }
        // One title that spells out an entity may be its author's doing, which the API need not escape.
        let spelledOut = page.apiItems.values.filter { $0.title.map(Entities.decodingEach) != $0.title }
        ambiguousTitle = spelledOut.count == 1 ? spelledOut.first?.id : nil
        let known = page.apiItems.values.compactMap(Item.init) + [page.apiUser].compactMap(\.self).map(Item.init)
        if !known.isEmpty { witnesses.append("HN's API") }
        for item in known { byID[item.id] = item }
        depths.merge(Self.depths(among: page.apiItems, below: page.model?.comment?.id)) { $1 }
        items = byID.values.sorted { $0.id ?? 0 < $1.id ?? 0 }
    }

    /// Nil if the witnesses cannot tell.
    /// - Parameter id: The row's. A profile has none.
    package func value(of field: Field, ofRowWithID id: Int?) -> TrueValue? {
        if field.form == .depth { return id.flatMap { depths[$0] }.map { .exactly(.depth($0)) } }
        guard let item = byID[id], item.kind == field.owner,
            field.life == .settles || field.has(.count) || field.form == .richText
        else {
            return nil
        }
        if field.name == "title", id == ambiguousTitle { return .present }
        if let story = item.story, let special = Self.value(of: field, in: story) { return special }
        guard let value = field.value(in: item), field.form != .itemID else { return nil }
        return field.has(.count) ? .about(value) : .exactly(value)
    }

    /// For the fields that a story's row does not show as they are.
    private static func value(of field: Field, in story: Story) -> TrueValue? {
        let host = story.url.flatMap {
            $0.hasPrefix(Link.origin) ? nil : $0.split { "/?#".contains($0) }.dropFirst().first
        }
        switch field.name {
        case "score", "author", "commentCount": return story.isJob ? .absent : nil
        case "time": return story.time.map(TrueValue.atLatest)
        case "url":
            return story.url.map { $0.hasPrefix(Link.origin) && $0.hasSuffix("\(story.id)") } ?? true
                ? .linkToItem(story.id) : nil
        case "site": return host.map { .siteOf($0.lowercased()) }
        default: return nil
        }
    }

    /// - Parameter top: The comment whose own page this is. Otherwise a story is at the top.
    private static func depths(among items: [Int: APIItem], below top: Int?) -> [Int: Int] {
        var replies: [Int: Set<Int>] = [:]
        for item in items.values {
            replies[item.id, default: []].formUnion(item.kids ?? [])
            if let parent = item.parent { replies[parent, default: []].insert(item.id) }
        }
        var depths: [Int: Int] = [:]
        var level = top.map { [$0] } ?? items.values.filter { $0.title != nil }.map(\.id)
        var depth = 0
        while !level.isEmpty {
            level = level.flatMap { replies[$0] ?? [] }.filter { depths[$0] == nil }
            for id in level { depths[id] = depth }
            depth += 1
        }
        return depths
    }
}

extension Item {
    fileprivate init(_ known: APIUser) {
        let about = RichText(apiText: known.about)
        self = .user(User(name: known.id, karma: known.karma, created: known.created, about: about))
    }

    /// Nil for what a page hides, or shows in other words.
    fileprivate init?(_ known: APIItem) {
        guard known.isShown else { return nil }
        let text = known.richText
        let time = known.time.flatMap { FieldValue.time($0).makesSense ? $0 : nil }
        let author = known.by.flatMap { $0.isEmpty ? nil : $0 }
        if let title = known.title, !title.isEmpty {
            let url = known.url.flatMap { $0.isEmpty ? nil : $0.replacing("&amp;", with: "&") }
            self = .story(
                Story(
                    id: known.id, title: Entities.decoding(title), url: url, score: known.score, author: author,
                    time: time, commentCount: known.descendants, text: text, isJob: known.type == "job"))
        } else if known.poll != nil {
            self = .pollOption(PollOption(id: known.id, text: text?.plain ?? "", score: known.score))
        } else if known.parent != nil {
            self = .comment(Comment(id: known.id, author: author, time: time, text: text))
        } else {
            return nil
        }
    }
}
