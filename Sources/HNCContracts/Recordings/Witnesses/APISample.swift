import HNModel
import HNParser

extension Page {
    /// The ids of its live rows, in the order in which the API can tell most about them.
    ///
    /// A thread's own item lists its replies, and its newest comment dates the page. Then come texts of each sort in
    /// turn, since a change in how HN writes one sort leaves the others alone.
    package var idsWorthAsking: [Int] {
        let live = (items(.story) + items(.comment)).filter { $0.isLive && $0.author != Scrubber.readerName }
        let texts = live.compactMap { item in item.id.flatMap { id in item.wording.map { (id: id, value: $0) } } }
        func first(where isOfSort: (FieldValue) -> Bool) -> [Int] {
            var ids: [Int] = []
            for text in texts where ids.count < Self.mostOfOneSort && isOfSort(text.value) { ids.append(text.id) }
            return ids
        }
        let longest = texts.sorted { $0.value.plain.utf8.count > $1.value.plain.utf8.count }.map(\.id)
        let sorts =
            TextSort.allCases.map { first(where: $0.includes) }
            + "&<>\"".utf8.map { character in first { $0.plain.utf8.contains(character) } } + [longest]
        let inTurn = (0..<Self.mostOfOneSort).flatMap { turn in sorts.compactMap { $0.dropFirst(turn).first } }
        let anchors = kind == .item ? [story?.id ?? comment?.id, comments.map(\.id).max()].compactMap(\.self) : []
        var seen: Set<Int> = []
        return (anchors + inTurn + live.compactMap(\.id)).filter { seen.insert($0).inserted }
    }

    private static let mostOfOneSort = 4
}

extension Item {
    fileprivate var author: String? { story?.author ?? comment?.author }

    fileprivate var wording: FieldValue? { story?.title.map(FieldValue.text) ?? comment?.text.map(FieldValue.richText) }
}
