import Foundation
import HNCContracts
import HNCSelectors
import HNCSupport
import HNModel
import HNParser
import HTMLDocument

/// A row of a real page, into which another item's values can be written.
struct RowTemplate: Sendable {
    let row: Row
    let item: Item
    let sort: RowSort
    /// With what stands between it and the next row, such as a spacer.
    let range: Range<Int>
    let source: PageSource
    let parsed: ParsedPage

    /// Its markup, with the values of `new`.
    /// - Parameter otherIDs: What to write for the ids of other items, such as that of the page's story.
    func html(of new: Item, otherIDs: [Int: Int] = [:]) -> String {
        source.text(in: range, replacing: edits(for: new, otherIDs: otherIDs))
    }

    func edits(for new: Item, otherIDs: [Int: Int]) -> [Range<Int>: String] {
        var ids = otherIDs
        if let old = item.comment?.parentLink { ids[old] = new.comment?.parentLink }
        if let old = item.comment?.storyID { ids[old] = new.comment?.storyID }
        if let old = item.id { ids[old] = new.id }
        let changes = Field.all(of: item.kind).compactMap { change(of: $0, to: new) }
        let words = row[.text].flatMap(source.content(of:))
        var edits: [Range<Int>: String] = [:]
        for piece in source.pieces(in: range) where words?.overlaps(piece.range) != true {
            let text = source.text(in: piece.range)
            let changed = changes.lazy.compactMap { $0.applied(to: text, of: piece) }.first
            let renumbered = piece.attribute == nil ? text : text.replacingNumbers(ids)
            if changed ?? renumbered != text { edits[piece.range] = changed ?? renumbered }
        }
        if let words, let field = Field.all(of: item.kind).first(where: { $0.form == .richText }) {
            let html = field.value(in: new)?.richText?.html ?? ""
            edits[words] = isEscapedTwice(field) ? html.replacing("&", with: "&amp;") : html
        }
        return edits
    }

    private func change(of field: Field, to new: Item) -> ValueChange? {
        guard let old = field.value(in: item), let value = field.value(in: new), !field.isID else { return nil }
        let part = field.part.flatMap { row[$0] }.map {
            parsed.document.isText($0) ? parsed.document.parent(of: $0) ?? $0 : $0
        }
        let found = parsed.corrections?.values[row.element]?[field]?.node
        let beforeTitle = row[.title].flatMap(source.range(of:)).map { range.lowerBound..<$0.lowerBound }
        let place = (found ?? part).flatMap(source.range(of:)) ?? beforeTitle ?? range
        return ValueChange(field: field, old: old, new: value, place: place, isEscapedTwice: isEscapedTwice(field))
    }

    private func isEscapedTwice(_ field: Field) -> Bool {
        (parsed.reading as? SelectorReading)?.decodesEntities(of: field) ?? false
    }
}
