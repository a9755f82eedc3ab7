import HNCSupport
import HNModel
import HNParser

/// Tells a value that a scraper has taken from elsewhere, on a row that lacks the field, from a stand-in such as 0 or
/// "unknown".
package struct StrayValues {
    private static let controlWords: Set = ["hide", "past", "discuss", "favorite", "flag", "web", "parent", "reply"]

    private let page: Page
    private lazy var texts: Set<String> = {
        let values = Item.Kind.allCases.flatMap { kind in
            page.items(kind).flatMap { item in Field.declarable(of: kind).compactMap { field in field.value(in: item) }
            }
        }
        return Set(values.map { value in Self.key(of: value.plain) })
    }()

    package init(on page: Page) { self.page = page }

    /// - Parameter read: For each row that lacks the field, what the scraper has there.
    package mutating func fault(of field: Field, read: [(item: Item, text: String)], of total: Int) -> Fault? {
        let wrong = read.filter { item, text in isStray(text.trimmed, as: field, of: item) }.map { item, text in
            Fault.Misreading(item: item, expected: "nothing", read: FieldValue.text("").showing(text))
        }
        return Fault.stray(field.name, on: wrong, of: total)
    }

    private mutating func isStray(_ text: String, as field: Field, of item: Item) -> Bool {
        // "[deleted]" and "[flagged]" are what HN shows in a text's place.
        guard !text.isEmpty, !field.has(.derivable), !text.hasPrefix("[") else { return false }
        if Self.controlWords.contains(text) || (field.owner == .page && field.form == .link) { return true }
        if field.has(.count) { return FieldValue.firstNumber(in: text) ?? 0 > 0 }
        guard field.form == .itemID else {
            return texts.contains(Self.key(of: text)) || texts.contains(Link.resolve(text))
        }
        // As in HN's API, a comment at the top may have what it answers for its parent.
        let above = [page.story?.id, page.comment?.id, item.comment?.parentLink, item.comment?.storyID, 0].compactMap(
            \.self)
        return FieldValue.firstNumber(in: text).map { id in id > 0 && !above.contains(id) } ?? false
    }

    private static func key(of text: String) -> String { text.filter { sign in !sign.isWhitespace } }
}

extension StrayValues {
    /// What a program has made up, and what it has lost of the values that it reads right.
    mutating func faults(of field: Field, printed: [(item: Item, value: JSON?)]) -> [Fault] {
        var (made, lossy, total): ([(item: Item, text: String)], [Lapse: [Fault.Misreading]], Int) = ([], [:], 0)
        for case (let item, let value?) in printed {
            guard let expected = field.value(in: item) else {
                made += value.text.map { text in [(item, text)] } ?? []
                continue
            }
            total += 1
            // Most programs print most values just as we have them.
            guard value.string != expected.plain, expected.matches(printed: value) else { continue }
            for lapse in Lapse.all(in: value, of: field, expected: expected) {
                let contrast = Contrast(expected.plain, value.text ?? "")
                lossy[lapse, default: []].append(
                    Fault.Misreading(item: item, expected: contrast.first, read: contrast.second))
            }
        }
        let lapses = Lapse.allCases.map { lapse in Fault.lapse(lapse, in: field.name, on: lossy[lapse] ?? [], of: total)
        }
        return ([fault(of: field, read: made, of: printed.count)] + lapses).compactMap(\.self)
    }
}
