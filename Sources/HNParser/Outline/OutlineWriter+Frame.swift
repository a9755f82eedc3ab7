import HNCBytes
import HTMLDocument

/// The outlines of what stands around the rows.
extension OutlineWriter {
    /// Of the elements between the body and the outer table.
    package func outline(ofWrappers wrappers: ArraySlice<Node>) -> String {
        func write(_ inner: ArraySlice<Node>) {
            guard let outermost = inner.last, text.hasRoom else { return }
            text.writeName(of: outermost)
            text.writeChildren { write(inner.dropLast()) }
        }
        text.writeRowName()
        text.writeChildren { write(wrappers) }
        return text.finish()
    }

    /// Its address and its classes are hooks, so only its words count.
    package func outline(ofMoreLink link: Node) -> String {
        text.writeRowName()
        text.writeChildren { text.writeLabel(.own(document.rawLabel(of: link))) }
        return text.finish()
    }

    /// The outline of what holds some rows: the elements around them, and each sort of thing that stands among them.
    /// - Parameters:
    ///   - kind: The rows that count.
    ///   - band: The row of the page's outer table in which they stand.
    /// - Returns: Its spelling.
    package func outline(around kind: Row.Kind, in band: Node) -> String {
        var walk = TableWalk(writer: self, kind: kind)
        text.writeRowName()
        text.writeChildren { walk.writeChildren(of: band) }
        return text.finish()
    }
}

private struct TableWalk {
    private static let controlTags: Set = ["button", "input", "select", "form", "details", "iframe"]

    private let writer: OutlineWriter
    private let document: Document
    private let kind: Row.Kind
    /// Those that count, and that the walk has yet to pass.
    private var rows: ArraySlice<Row>
    /// Parts of the page that have a scope of their own.
    private let ownParts: [Node]
    /// From the first row that counts to the last.
    private let span: Range<Node>
    private let endOfAllRows: Node

    init(writer: OutlineWriter, kind: Row.Kind) {
        let parsed = writer.parsed
        self.writer = writer
        self.kind = kind
        document = parsed.document
        rows = parsed.rows.filter { $0.kind == kind }[...]
        let otherRow = parsed.rows.first { $0.kind != kind }
        let header = parsed.rows.first { $0.kind == .storyHeader }
        ownParts = [parsed.moreLink, parsed.form, header?[.text], otherRow?.element, parsed.rows.last?.element]
            .compactMap(\.self)
        span = (rows.first?.element ?? 0)..<(rows.last?.end ?? 0)
        endOfAllRows = parsed.rows.last?.end ?? 0
    }

    mutating func writeChildren(of parent: Node) {
        let text = writer.text
        let first = text.count
        var node = parent + 1
        var hasDouble = false
        while node < document.end(of: parent), text.hasRoom {
            let start = text.count
            let isFirstDouble = !hasDouble && isDouble(node)
            node = document.is(node, .tbody) ? node + 1 : write(node)
            if isFirstDouble { hasDouble = true } else { text.dropRepeat(at: start, since: first) }
        }
    }

    /// Returns the next node to look at.
    private mutating func write(_ node: Node) -> Node {
        let inside = document.subtree(of: node)
        rows = rows.drop { $0.element < node }
        guard let row = rows.first, inside.contains(row.element) else {
            if isStranger(node) { writer.writeStranger(node) }
            return inside.upperBound
        }
        guard row.element != node else {
            writer.text.writeRowName()
            return row.end
        }
        writer.text.writeName(of: node)
        writer.text.writeChildren { writeChildren(of: node) }
        return inside.upperBound
    }

    /// True for a second spacer between two rows, which misleads code that counts its way through the table.
    private func isDouble(_ node: Node) -> Bool {
        guard span.contains(node), !document.isText(node), !document.hasWords(node),
            let before = document.previousElement(before: node)
        else { return false }
        return document.classList(of: before) == document.classList(of: node) && !document.hasWords(before)
    }

    /// What stands above the rows is a notice of a route or a day, unless it is dressed as a story.
    /// Empty rows come and go below them.
    private func isStranger(_ node: Node) -> Bool {
        let inside = document.subtree(of: node)
        if span.contains(node) { return !document.isText(node) || document.hasWords(node) }
        guard !ownParts.contains(where: inside.contains) else { return false }
        if inside.contains(where: { Self.controlTags.contains(document.name(of: $0)) }) { return true }
        let isInTable = document.parent(of: node) == document.parent(of: span.lowerBound)
        guard node >= span.upperBound else {
            return isInTable && Landmarks(document).first(.storyPart, in: inside) != nil
        }
        guard document.hasWords(node) else { return isInTable && isSpacerOfLastRow(node) }
        return isInTable || node >= endOfAllRows
    }

    /// So that a list of one row shows the same as a longer one.
    private func isSpacerOfLastRow(_ node: Node) -> Bool {
        guard kind == .story || kind == .flatComment, !document.isText(node) else { return false }
        return !(span.upperBound..<node).contains { !document.isText($0) }
    }
}
