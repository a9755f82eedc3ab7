import HNModel
import HNParser

/// Rows have the fields that their kind has: all rows the required ones, and most rows the others.
struct FieldsAreFilled: Invariant {
    let id = "fields.filled"

    func violations(in page: Page) -> [String] {
        let live = page.allStories.filter { !$0.status.isDead && !$0.status.isDeleted && $0.title != nil }
        let stories = live.filter { !$0.isJob }
        let comments = page.allComments.filter { !$0.isRemoved && !$0.status.isDeleted }
        var messages = [
            fill("url", live.filter { !$0.status.isFlagged }, "stories", atLeast: 1) { $0.url != nil },
            fill("age", live, "stories", atLeast: 0.9) { $0.age != nil },
            fill("score", stories, "stories", atLeast: 0.9) { $0.score != nil },
            fill("author", stories, "stories", atLeast: 0.9) { $0.author != nil },
            fill("author", comments, "comments", atLeast: 0.9) { $0.author != nil },
            fill("age", comments, "comments", atLeast: 0.9) { $0.age != nil },
            fill("text", comments, "comments", atLeast: 1) { $0.text != nil },
            fill("text", page.pollOptions, "poll options", atLeast: 0.5) { !$0.text.isEmpty },
            fill("karma", page.user.map { [$0] } ?? [], "profiles", atLeast: 1) { $0.karma != nil },
        ]
        // A comment may be blank, though not most of a page.
        if comments.count >= 3 {
            messages.append(fill("wording", comments, "comments", atLeast: 0.5) { $0.text?.plain.isEmpty != true })
        }
        // Older pages have no timestamps at all.
        if live.contains(where: { $0.time != nil }) || comments.contains(where: { $0.time != nil }) {
            messages.append(fill("time", live, "stories", atLeast: 0.9) { $0.time != nil })
            messages.append(fill("time", comments, "comments", atLeast: 0.9) { $0.time != nil })
        }
        // One site's or one user's list may well hold only jobs, or only old stories without a comments link.
        if live.count >= 10, Routes.mainLists.contains(Routes.path(of: page.route ?? "")) {
            messages.append(fill("a byline", live, "rows", atLeast: 0.5) { !$0.isJob })
            messages.append(fill("commentCount", stories, "stories", atLeast: 0.5) { $0.commentCount != nil })
        }
        return messages.compactMap(\.self)
    }

    private func fill<Row>(_ field: String, _ rows: [Row], _ noun: String, atLeast rate: Double, _ has: (Row) -> Bool)
        -> String?
    {
        let missing = rows.count { !has($0) }
        guard Double(rows.count - missing) < rate * Double(rows.count) else { return nil }
        return "\(field) is missing from \(missing) of \(rows.count) \(noun)"
    }
}
