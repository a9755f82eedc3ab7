import Findings
import HNModel
import HNParser

/// Rows have the fields that their kind has, as often as the catalogue says.
struct FieldsAreFilled: Invariant {
    /// A page with fewer comments may have only blank ones.
    private static let fewestComments = 3
    private static let leastShareWithWords = 0.5
    /// The other rows of a main list may be jobs.
    private static let leastShareWithByline = 0.5

    let id = RuleID.fields.member("filled")
    var unjudged = Unjudged()

    func violations(in page: Page) -> [Violation] {
        let items = Dictionary(uniqueKeysWithValues: Item.Kind.allCases.map { ($0, page.items($0)) })
        let demanded = Field.all.filter { !unjudged.fields.contains($0) }.filter { field in
            field.fill.pages != .pagesThatShowIt || isShown(field.name, among: items)
        }
        var found = demanded.map { field in
            let rows = field.fill.dueRows(among: items[field.owner, default: []], on: page)
            return shortfall(of: field.name, in: rows, field.owner.plural, share: field.fill.share) { item in
                field.value(in: item) != nil
            }
        }

        // A comment may be blank, though not most of a page.
        let comments = items[.comment, default: []].filter(\.isLive)
        if comments.count >= Self.fewestComments, !unjudged.includes("text", of: .comment) {
            let hasWords = { (item: Item) in item.comment?.text?.plain.isEmpty != true }
            found.append(shortfall(of: "wording", in: comments, "comments", share: Self.leastShareWithWords, hasWords))
        }
        // A story that has lost its score and its author reads as a job.
        if page.isMainList, !unjudged.includes("author", of: .story) {
            let stories = items[.story, default: []].filter(\.isLive)
            let hasByline = Fill.Rows.submitted.includes
            found.append(shortfall(of: "a byline", in: stories, "rows", share: Self.leastShareWithByline, hasByline))
        }
        return found.compactMap(\.self)
    }

    private func isShown(_ name: String, among items: [Item.Kind: [Item]]) -> Bool {
        items.contains { kind, items in
            guard let field = Field.named(name, of: kind) else { return false }
            return items.contains { $0.isLive && field.value(in: $0) != nil }
        }
    }

    private func shortfall(of name: String, in rows: [Item], _ plural: String, share: Double, _ has: (Item) -> Bool)
        -> Violation?
    {
        let filled = rows.count(where: has)
        guard Double(filled) < share * Double(rows.count) else { return nil }
        let message = "\(name) is missing from \(rows.count - filled) of \(rows.count) \(plural)"
        return Violation(subject: "\(plural) \(name)", message: message, unreadFields: [name])
    }
}
