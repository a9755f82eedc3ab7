import Findings
import HNModel
import HNParser

/// Rows differ from each other. One value on every row is a placeholder, however well formed.
struct ValuesVary: Invariant {
    private static let fewestRows = 10

    let id = RuleID.fields.member("constant")

    func violations(in page: Page) -> [Violation] {
        let stories = page.isMainList ? page.items(.story) : []
        return violations(among: stories, of: .story, on: page)
            + violations(among: page.items(.comment), of: .comment, on: page)
    }

    private func violations(among items: [Item], of kind: Item.Kind, on page: Page) -> [Violation] {
        let live = items.filter(\.isLive)
        return Field.all(of: kind).compactMap { field in
            let values = live.lazy.compactMap(field.value(in:))
            guard let first = values.first, mustVary(field, first, on: page),
                values.allSatisfy({ $0 == first }), values.count >= Self.fewestRows
            else { return nil }
            let message = "\(field.name) is \(first.shown) on all \(values.count) \(kind.plural)"
            return Violation(subject: "\(kind.plural) \(field.name)", message: message, misreadFields: [field.name])
        }
    }

    private func mustVary(_ field: Field, _ value: FieldValue, on page: Page) -> Bool {
        guard field.owner == .comment else { return field.life == .settles || page.ownRoute?.has(.byTime) != true }
        // One user may write all the comments of a page, at one depth and in one hour.
        switch value {
        case .time, .richText: return true
        case .number, .commentCount, .depth, .itemID, .link, .text, .token: return false
        }
    }
}
