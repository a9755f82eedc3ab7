import HNModel
import HNParser
import HTMLDocument

/// What only has to be there on a comment: a reply's link to its parent, the toggle's count and the text's fade class.
extension HookCollector {
    mutating func collectMarksOfComments() {
        let rows = liveRows.filter { parsed.rows[$0].kind == .treeComment }
        guard !rows.isEmpty else { return }
        let isToggle = document.classLists.map { $0.contains("togg") }
        count(.parentAddress, in: .nestedComment, among: rows) { row, comment in
            comment.depth == 0 ? nil : (row.element, comment.parentLink != nil)
        }
        count(.replyCount, in: .toggle, among: rows) { [document] row, _ in
            row.nodes.first { isToggle[document.classList(of: $0)] }.map { ($0, document.has(.n, $0)) }
        }
        count(.fadeClass, in: .commentText, among: rows) { row, comment in row[.text].map { ($0, comment.fade != nil) }
        }
    }

    /// `find` gives the element that should have the attribute and whether it does, or nil if the row has none.
    private mutating func count(
        _ attribute: DataAttribute, in region: Region, among positions: [Int],
        find: (Row, Comment) -> (element: Node, hasIt: Bool)?
    ) {
        let presence = numbers.number(of: .hook(.dataAttribute(attribute)))
        for position in positions {
            let row = parsed.rows[position]
            guard let (element, hasIt) = find(row, parsed.page.comments[row.index]) else { continue }
            let counter = begin(.markup(region), row: position)
            if hasIt { counter.add(presence, at: element) }
        }
    }
}
