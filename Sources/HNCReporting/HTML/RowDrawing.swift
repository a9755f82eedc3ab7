import Findings
import HNCSupport

/// A changed row before and now, as it looks and as markup.
///
/// No markup of the page reaches the report. The drawing is built afresh from a few harmless tags, without links.
enum RowDrawing {
    private static let drawnTags: Set = [
        "table", "tbody", "tr", "td", "div", "span", "center", "p", "pre", "code", "b", "strong", "i", "em", "u",
        "small",
    ]
    private static let hiddenTags: Set = ["script", "style", "template", "input", "textarea", "select"]
    private static let tagsWithoutEnd: Set = ["br", "hr", "img", "input", "wbr"]

    static func html(_ row: ChangedRow) -> String {
        let sides = [("Before", "old", row.before), (row.day.map { "From \($0)" } ?? "Now", "new", row.now)].filter {
            _, _, pieces in !pieces.isEmpty
        }
        let figures = sides.map { caption, mark, pieces in
            let folds = row.before.hasChange || row.now.hasChange
            return """
                <figure><figcaption>\(caption)</figcaption><div class="hn"><table>\(drawing(of: pieces))</table></div>\
                <div class="markup \(mark)-row">\(markup(of: pieces, depth: 0, folds: folds))</div></figure>
                """
        }
        return "<div class=\"pair\">\(figures.joined())</div>"
    }

    private static func drawing(of pieces: [ChangedRow.Piece]) -> String {
        pieces.map { piece in
            switch piece {
            case .text(let text): text.xmlEscaped
            case .element(let element): drawing(of: element)
            }
        }.joined()
    }

    private static func drawing(of element: ChangedRow.Element) -> String {
        guard !hiddenTags.contains(element.name) else { return "" }
        guard element.name != "br" else { return "<br>" }
        func value(_ name: String) -> String? { element.attributes.first { $0.name == name }?.value }
        let tag = drawnTags.contains(element.name) ? element.name : "span"
        // With a prefix, no class of the page is one of the report's.
        let classes =
            (value("class") ?? "").split(separator: " ").map { "hn-\($0)" } + (element.isChanged ? ["changed"] : [])
        let span = value("colspan").flatMap { Int($0) }.map { " colspan=\"\($0)\"" } ?? ""
        return
            "<\(tag) class=\"\(classes.joined(separator: " ").xmlEscaped)\"\(span)>\(drawing(of: element.children))</\(tag)>"
    }

    /// A line for each tag, and one for an element that holds only text.
    /// - Parameter folds: Leaves out the content of elements in which nothing has changed.
    private static func markup(of pieces: [ChangedRow.Piece], depth: Int, folds: Bool) -> String {
        func line(_ text: String, isChanged: Bool = false) -> String {
            let content = isChanged ? "<mark>\(text.xmlEscaped)</mark>" : text.xmlEscaped
            return text.isEmpty ? "" : "<div style=\"margin-left:\(depth)ch\">\(content)</div>"
        }
        return pieces.map { piece in
            switch piece {
            case .text(let text):
                return line(text.trimmed)
            case .element(let element):
                let start = "<\(element.name)\(element.attributes.map { " \($0.name)=\"\($0.value)\"" }.joined())>"
                let end = tagsWithoutEnd.contains(element.name) ? "" : "</\(element.name)>"
                if let text = element.onlyText { return line(start + text + end, isChanged: element.isChanged) }
                if folds, ![piece].hasChange { return line(start + "…" + end) }
                return line(start, isChanged: element.isChanged)
                    + markup(of: element.children, depth: depth + 1, folds: folds)
                    + line(end)
            }
        }.joined()
    }
}

extension ChangedRow.Element {
    /// Nil if it holds elements.
    fileprivate var onlyText: String? {
        let texts = children.compactMap { if case .text(let text) = $0 { text } else { nil } }
        return texts.count == children.count ? texts.joined() : nil
    }
}

extension [ChangedRow.Piece] {
    fileprivate var hasChange: Bool {
        contains { piece in
            guard case .element(let element) = piece else { return false }
            return element.isChanged || element.children.hasChange
        }
    }
}
