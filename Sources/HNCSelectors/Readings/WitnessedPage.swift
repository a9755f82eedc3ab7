import HNCContracts
import HNModel
import HNParser
import HTMLDocument

/// A page as some reading has it, beside what its witnesses say.
struct WitnessedPage {
    /// A row, whether or not it could be read.
    struct MetRow {
        let row: Row
        let id: Int?
        /// Nil if it is not in the model.
        let item: Item?
    }

    /// A title or a text is known by this many of its first letters.
    private static let openingLength = 40

    private(set) var source: SourcePage
    let truth: TrueItems
    /// Its nodes are those of every reading of the page.
    let document: Document
    /// By its id, the innermost element that holds the opening of each known title or text.
    let anchors: [Int: Node]

    init(_ source: SourcePage, pins: [PinnedPage]) throws {
        self.source = source
        truth = TrueItems(of: source, pins: pins)
        document = try source.parsed?.document ?? Document(source.bytes)
        let read = source.model.map { page in Set(page.allStories.map(\.id) + page.allComments.map(\.id)) } ?? []
        let hasUnreadItems = truth.items.contains {
            ($0.story != nil || $0.comment != nil) && !read.contains($0.id ?? 0)
        }
        let hasProblems = source.model?.problems.isEmpty == false
        anchors = hasUnreadItems || hasProblems ? Self.anchors(of: truth.items, in: document) : [:]
    }

    /// In page order.
    var rows: [MetRow] {
        guard let parsed = source.parsed else { return [] }
        let read = parsed.rows.map { row in
            let item = row.item(in: parsed.page)
            return MetRow(row: row, id: item?.id, item: item)
        }
        return (read + parsed.unreadRows.map { MetRow(row: $0.row, id: $0.id, item: nil) })
            .sorted { $0.row.element < $1.row.element }
    }

    /// The known items that stand on the page in no row of their kind, and the problems that keep whole rows out.
    var lostRowCount: Int {
        let met = Dictionary(grouping: rows, by: \.id)
        let lost = truth.items.count { item in
            item.id.flatMap { anchors[$0] } != nil
                && !met[item.id, default: []].contains { $0.row.kind.owner == item.kind }
        }
        return lost + (source.model?.problems.count { $0.id == nil } ?? 0)
    }

    func read(by reading: ProjectReading) throws -> WitnessedPage {
        var page = self
        page.source = try source.read(by: reading)
        return page
    }

    /// The item whose title or text stands in a row.
    func anchoredID(in row: Row) -> Int? {
        let inside = anchors.filter { _, node in row.nodes.contains(node) }
        return inside.min { $0.value < $1.value }?.key
    }

    /// One that stands twice, as a quoted text does, anchors nothing.
    private static func anchors(of items: [Item], in document: Document) -> [Int: Node] {
        let body = document.first(.body, in: document.nodes).map(document.subtree(of:)) ?? document.nodes
        let texts = Dictionary(grouping: body.filter(document.isText)) { opening(of: document.wholeText(of: $0)) }
        var anchors: [Int: Node] = [:]
        for item in items {
            let words = item.story?.title ?? item.comment?.text?.plain.split(separator: "\n").first.map(String.init)
            guard let id = item.id, let key = words.map(opening(of:)), !key.isEmpty, let nodes = texts[key],
                nodes.count == 1
            else { continue }
            anchors[id] = document.parent(of: nodes[0])
        }
        return anchors
    }

    private static func opening(of text: String) -> [UInt8] { Array(text.letters.prefix(openingLength)) }
}
