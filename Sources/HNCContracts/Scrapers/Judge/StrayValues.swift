import HNCSupport
import HNModel
import HNParser

/// Tells a value that a scraper has taken from elsewhere, on a row that lacks the field, from a stand-in such as 0 or
/// "unknown".
struct StrayValues {
    private let page: Page
    /// All the values of the page, without their whitespace.
    private let texts: Lazy<Set<String>>

    init(on page: Page) {
        self.page = page
        texts = Lazy {
            let values = Item.Kind.allCases.flatMap { kind in
                let fields = Field.declarable(of: kind)
                return page.items(kind).flatMap { item in fields.compactMap { $0.value(in: item) } }
            }
            return Set(values.map { Self.key(of: $0.plain) })
        }
    }

    func fault(of field: Field, among cells: [RowJudge.Cell]) -> Fault? {
        let wrong = cells.filter { item, value in field.value(in: item) == nil && includes(value, as: field, of: item) }
        let rows = wrong.map { item, value in
            Fault.Misreading(
                item: item, expected: "nothing", read: FieldValue.text("").showing(value.text(as: field) ?? ""))
        }
        return Fault.stray(field.name, on: rows, of: cells.count)
    }

    /// - Parameter item: One that lacks the field.
    func includes(_ value: ReadValue, as field: Field, of item: Item) -> Bool {
        let text = value.text(as: field)?.trimmed ?? ""
        // "[deleted]" and "[flagged]" are what HN shows in a text's place.
        guard !text.isEmpty, !field.has(.derivable), !text.hasPrefix("[") else { return false }
        if ControlWords.all.contains(text) || (field.owner == .page && field.form == .link) { return true }
        if field.has(.count) { return FieldValue.firstNumber(in: text) ?? 0 > 0 }
        guard field.form == .itemID else {
            return texts.value.contains(Self.key(of: text)) || texts.value.contains(Link.resolve(text))
        }
        // As in HN's API, a comment at the top may have what it answers for its parent.
        let above = [page.story?.id, page.comment?.id, item.comment?.parentLink, item.comment?.storyID, 0].compactMap(
            \.self)
        return FieldValue.firstNumber(in: text).map { $0 > 0 && !above.contains($0) } ?? false
    }

    private static func key(of text: String) -> String { text.filter { !$0.isWhitespace } }
}
