import HNModel
import HNParser
import HTMLDocument

extension SourcePage {
    private static let digitsOfID = 4...9
    private static let years = 2006...2100
    /// On a thread, these are its own item and its newest comment.
    private static let readRowsFirst = 2

    /// The ids to ask the API about, best first. A reading is learned from rows that we cannot read, so a few of those
    /// go first.
    package var idsWorthAsking: [Int] {
        let read = model?.idsWorthAsking ?? []
        let problems = model?.problems ?? []
        let hasLostRows = model == nil || problems.contains { $0.id == nil }
        let unread = problems.compactMap(\.id) + (hasLostRows ? mentionedIDs : [])
        let own = request?.route.kind == .item ? request?.route.parameters["id"].flatMap { Int($0) } : nil
        let first = [own].compactMap(\.self) + read.prefix(Self.readRowsFirst) + unread.prefix(Page.mostOfOneSort)
        var seen: Set<Int> = []
        return (unread.isEmpty ? read : first + read + unread).filter { seen.insert($0).inserted }
    }

    /// The numbers in its attributes that could be items' ids.
    private var mentionedIDs: [Int] {
        guard let document = parsed?.document ?? (try? Document(bytes)) else { return [] }
        let values = document.nodes.filter { !document.isText($0) }.flatMap(document.attributes(of:))
            .filter { ["id", "href"].contains($0.name) || $0.name.hasPrefix("data-") }.map(\.value)
        let own = values.filter { !Link.isAbsolute($0) || $0.hasPrefix(Link.origin) }
        let numbers = own.flatMap { $0.split { !$0.isNumber } }.filter { Self.digitsOfID.contains($0.count) }
        return numbers.compactMap { Int($0) }.filter { $0 > 0 && !Self.years.contains($0) }
    }
}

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
            + "&<>\"".utf8.map { character in first { $0.plain.utf8.contains(character) } } + [longest, oddStories]
        let inTurn = (0..<Self.mostOfOneSort).flatMap { turn in sorts.compactMap { $0.dropFirst(turn).first } }
        let anchors = kind == .item ? [story?.id ?? comment?.id, comments.map(\.id).max()].compactMap(\.self) : []
        var seen: Set<Int> = []
        return (anchors + inTurn + live.compactMap(\.id)).filter { seen.insert($0).inserted }
    }

    fileprivate static let mostOfOneSort = 4

    /// The first job, the first story without comments and the first without a link. Their rows look otherwise.
    private var oddStories: [Int] {
        let live = stories.filter { Item.story($0).isLive && $0.author != Scrubber.readerName }
        let sorts: [(Story) -> Bool] = [\.isJob, { !$0.isJob && $0.commentCount ?? 0 == 0 }, { $0.site == nil }]
        return sorts.compactMap { live.first(where: $0)?.id }
    }
}

extension Item {
    fileprivate var author: String? { story?.author ?? comment?.author }

    fileprivate var wording: FieldValue? { story?.title.map(FieldValue.text) ?? comment?.text.map(FieldValue.richText) }
}
