import Findings
import HNCSupport
import HNModel
import HNParser

/// Two looks at one page, with their rows paired by id, since the order moves.
///
/// People edit a few values. A change at HN touches many, or most of those that have something in common.
struct PinComparison {
    /// The rows on which one field differs.
    struct Difference {
        let field: String
        let count: Int
        let outOf: Int
        /// Set if the count is among texts of one sort.
        var group: TextSort?
        let isSystematic: Bool
        let example: String
    }

    /// One settled value of one row, on both pages.
    private struct Pair {
        let id: Int?
        let field: Field
        let before: FieldValue
        let now: FieldValue?
        let differs: Bool
    }

    private let pinned: Page
    private let later: Page
    private var pairs: [Pair] = []
    private(set) var pinnedCount = 0
    private(set) var lostCount = 0

    init(of pinned: Page, as later: Page) {
        self.pinned = pinned
        self.later = later
        let carried = Self.carriedAlong(from: pinned, to: later)
        for kind in Item.Kind.allCases where kind != .page {
            let laterItems = Dictionary(later.items(kind).map { ($0.id, $0) }) { first, _ in first }
            for item in pinned.items(kind) {
                pinnedCount += 1
                guard let laterItem = laterItems[item.id] else {
                    lostCount += 1
                    continue
                }
                if item.isLive, laterItem.isLive { pair(item, laterItem, isCarried: carried.contains(item.id)) }
            }
        }
    }

    /// On a thread of several pages, a third of the rows may move to another.
    var hasLostMostRows: Bool { lostCount.isOverHalf(of: pinnedCount) }

    /// Stories and comments are pooled, so that the one story of a thread is one row among many.
    var differences: [Difference] {
        let byName = Dictionary(grouping: pairs, by: \.field.name)
        return byName.keys.sorted().compactMap { Self.difference(among: byName[$0] ?? []) }
    }

    func comparisons(by subject: String) -> [Comparison] {
        let rows = Dictionary(grouping: pairs, by: \.field).mapValues(\.count)
        return Item.Kind.allCases.compactMap { kind in
            guard kind != .page, !pinned.items(kind).isEmpty else { return nil }
            let settled = Field.all(of: kind).filter { $0.life == .settles }
            let counts = settled.map { Comparison.Count($0.name, rows: rows[$0] ?? 0) }
            return Comparison("\(subject) \(kind.plural)", counts: counts)
        }
    }

    /// The pinned page with today's settled values, so that a diff of the two shows nothing that merely moved.
    var pinnedPageAsItIsNow: Page {
        let changed = Set(pairs.filter(\.differs).map(\.id))
        func updated<Model: Identifiable<Int>>(
            _ rows: [Model], from laterRows: [Model], _ update: (Model, Model) -> Model
        ) -> [Model] {
            let byID = Dictionary(laterRows.map { ($0.id, $0) }) { first, _ in first }
            return rows.compactMap { row in
                guard let now = byID[row.id] else { return hasLostMostRows ? nil : row }
                return changed.contains(row.id) ? update(row, now) : row
            }
        }
        var page = pinned
        page.stories = updated(pinned.stories, from: later.stories, Story.settled)
        page.story = updated([pinned.story].compactMap(\.self), from: later.allStories, Story.settled).first
        page.comments = updated(pinned.comments, from: later.comments, Comment.settled)
        page.comment = updated([pinned.comment].compactMap(\.self), from: later.allComments, Comment.settled).first
        page.pollOptions = updated(pinned.pollOptions, from: later.pollOptions) { before, now in
            PollOption(id: now.id, text: now.text, score: before.score, vote: before.vote)
        }
        if changed.contains(nil), var user = later.user {
            user.karma = pinned.user?.karma
            user.about = pinned.user?.about
            page.user = user
        }
        return page
    }

    private mutating func pair(_ item: Item, _ laterItem: Item, isCarried: Bool) {
        for field in Field.all(of: item.kind) where field.life == .settles {
            guard let before = field.value(in: item) else { continue }
            let now = field.value(in: laterItem)
            // One of the two looks may have been the reader's own, and scrubbed.
            if before.plain.contains(Scrubber.readerName) || now?.plain.contains(Scrubber.readerName) == true {
                continue
            }
            var differs = now.map { !$0.saysTheSame(as: before) } ?? true
            if case .depth = before, isCarried { differs = false }
            pairs.append(Pair(id: item.id, field: field, before: before, now: now, differs: differs))
        }
    }

    /// When a moderator moves a comment, its replies go with it. That is one edit, not one for each.
    private static func carriedAlong(from pinned: Page, to later: Page) -> Set<Int?> {
        let depths = Dictionary(later.comments.map { ($0.id, $0.depth) }) { first, _ in first }
        var shifts: [Int?: Int] = [:]
        for comment in pinned.comments { shifts[comment.id] = depths[comment.id].map { $0 - comment.depth } }
        let carried = pinned.comments.filter { shifts[$0.parent] == shifts[$0.id] }
        return Set(carried.map(\.id))
    }

    private static func difference(among pairs: [Pair]) -> Difference? {
        let differing = pairs.filter(\.differs)
        guard let first = differing.first else { return nil }
        let isSystematic = EditRate(of: first.field, first.before).isExceeded(by: differing.count, of: pairs.count)
        let whole = Difference(
            field: first.field.name, count: differing.count, outOf: pairs.count, isSystematic: isSystematic,
            example: example(of: first))
        if isSystematic { return whole }
        return TextSort.allCases.lazy.compactMap { difference(among: pairs, of: $0) }.first ?? whole
    }

    private static func difference(among pairs: [Pair], of sort: TextSort) -> Difference? {
        let members = pairs.filter { sort.includes($0.before) }
        let differing = members.filter(\.differs)
        guard let first = differing.first, EditRate.withinSort.isExceeded(by: differing.count, of: members.count) else {
            return nil
        }
        return Difference(
            field: first.field.name, count: differing.count, outOf: members.count, group: sort, isSystematic: true,
            example: example(of: first))
    }

    /// It starts a little before the first difference, which may lie deep in a long text.
    private static func example(of pair: Pair) -> String {
        let before = pair.before.plain
        let now = pair.now?.plain
        let skipped = max(0, zip(before, now ?? "").prefix { $0 == $1 }.count - 20)
        func excerpt(_ text: String) -> String {
            "\"" + (skipped > 0 ? "…" : "") + String(text.dropFirst(skipped)).clipped(to: 70) + "\""
        }
        let change = "was \(excerpt(before)), now \(now.map(excerpt) ?? "absent")"
        return pair.id.map { "item \($0) \(change)" } ?? change
    }
}

extension Story {
    fileprivate static func settled(_ before: Story, _ now: Story) -> Story {
        var story = now
        story.rank = before.rank
        story.score = before.score
        story.commentCount = before.commentCount
        story.age = before.age
        story.vote = before.vote
        story.isByNewUser = before.isByNewUser
        return story
    }
}

extension Comment {
    fileprivate static func settled(_ before: Comment, _ now: Comment) -> Comment {
        var comment = now
        comment.age = before.age
        comment.vote = before.vote
        comment.isByNewUser = before.isByNewUser
        comment.fade = before.fade
        comment.isCollapsed = before.isCollapsed
        return comment
    }
}
