import Findings
import HNCSupport
import HNModel
import HNParser

/// Two looks at one page, with their rows paired by id, since the order moves.
struct PinComparison {
    private let pinned: Page
    private let later: Page
    private let unjudged: Unjudged
    private var pairs: [ValuePair] = []
    private(set) var pinnedCount = 0
    private(set) var lostCount = 0

    init(of pinned: Page, as later: Page, unjudged: Unjudged) {
        self.unjudged = unjudged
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

    /// It takes over half, since on a thread of several pages a third of the rows may move to another.
    var hasLostMostRows: Bool { lostCount.isOverHalf(of: pinnedCount) }

    var differences: [ValueDifference] { ValueDifference.all(among: pairs, .pin) }

    func comparisons(by subject: String) -> [Comparison] {
        pairs.comparisons(of: Item.Kind.allCases.filter { $0 != .page && !pinned.items($0).isEmpty }, by: subject)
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
        for field in Field.all(of: item.kind) where field.life == .settles && !unjudged.fields.contains(field) {
            guard let before = field.value(in: item),
                var pair = ValuePair(id: item.id, field, expected: before, found: field.value(in: laterItem))
            else { continue }
            if field.form == .depth, isCarried { pair.differs = false }
            pairs.append(pair)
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
