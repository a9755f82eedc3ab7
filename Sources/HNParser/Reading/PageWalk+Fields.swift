import HNModel
import HTMLDocument

/// Fields that stories, comments and poll options share.
extension PageWalk {
    mutating func id(of row: Row) -> Int? {
        let id =
            document.rawAttribute(.id, of: row.element)?.integer
            ?? (row[.age] == nil ? nil : row[.ageLink].flatMap(landmarks.link)?.item)
        if id == nil { report("id", "row \(rows.count + page.problems.count + 1) has no item id", id: nil) }
        return id
    }

    mutating func score(of row: Row, id: Int) -> Int? {
        guard let node = row[.score] else { return nil }
        if let score = Labels.score(document.rawLabel(of: node)) { return score }
        let text = document.text(of: node)
        if let score = text.withBytes(Labels.score) { return score }
        report("score", "the score reads \"\(text)\"", id: id)
        return nil
    }

    mutating func time(of row: Row, id: Int) -> Int? {
        guard let age = row[.age],
            let stamp = document.subtree(of: age).lazy.compactMap({ [document] in Controls.stamp(of: $0, in: document) }
            ).first
        else { return nil }
        let time = Labels.time(stamp)
        if time == nil { report("time", "the timestamp reads \"\(stamp.string)\"", id: id) }
        return time
    }

    func text(of node: Node?) -> String? {
        guard let node else { return nil }
        let text = document.text(of: node)
        return text.isEmpty ? nil : text
    }

    /// HN wraps a new user's name in a green `font`.
    func isNewUser(_ link: Node?) -> Bool {
        guard let link else { return false }
        return document.descendants(of: link).contains { document.is($0, .font) }
    }

    /// The row below `node` that carries its score and links.
    func subtextRow(after node: Node) -> Node? {
        var next = document.nextElement(after: node)
        while let row = next, !isRow(row), document.descendants(of: row).isEmpty {
            next = document.nextElement(after: row)
        }
        guard let next, !document.subtree(of: next).contains(where: isRow) else { return nil }
        return landmarks.first(.more, in: document.subtree(of: next)) == nil ? next : nil
    }
}
