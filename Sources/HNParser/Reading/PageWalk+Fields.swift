import HNCBytes
import HNModel
import HTMLDocument

/// Fields that stories, comments and poll options share.
extension PageWalk {
    /// How many rows may stand between a title and its subtext.
    private static let insertedRowLimit = 3

    mutating func id(of row: Row) -> Int? {
        if let id = corrected?["id"] { return id.value.integer }
        if let id = document.rawAttribute(.id, of: row.element)?.integer { return id }
        if row[.age] != nil, let id = row[.ageLink].flatMap(landmarks.link)?.item { return id }
        report("id", "row \(rows.count + page.problems.count + 1) has no item id", id: nil)
        return nil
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
        guard let age = row[.age] else { return nil }
        for node in document.subtree(of: age) {
            guard let stamp = Controls.stamp(of: node, in: document) else { continue }
            let time = Labels.time(stamp)
            if time == nil { report("time", "the timestamp reads \"\(stamp.string)\"", id: id) }
            return time
        }
        return nil
    }

    func text(of node: Node?) -> String? {
        guard let node else { return nil }
        let text = document.text(of: node)
        return text.isEmpty ? nil : text
    }

    /// HN wraps a new user's name in a green `font`.
    func isNewUser(_ link: Node?) -> Bool {
        guard let link else { return false }
        return document.first(.font, in: document.descendants(of: link)) != nil
    }

    /// The row below `node` that carries its score and links: the first with their signs, or else with anything.
    func subtextRow(after node: Node) -> Node? {
        var firstFilled: Node?
        var next = document.nextElement(after: node)
        for _ in 0...Self.insertedRowLimit {
            guard let row = next, let signs = signsOfSubtext(row) else { break }
            if !signs.isDisjoint(with: [.subtext, .of(.score), .of(.age)]) { return row }
            if firstFilled == nil, !document.descendants(of: row).isEmpty { firstFilled = row }
            next = document.nextElement(after: row)
        }
        return firstFilled
    }

    /// Nil for a row that belongs to something else: the next item, or the More link.
    private func signsOfSubtext(_ row: Node) -> Landmark? {
        var signs: Landmark = []
        for node in document.subtree(of: row) where !document.isText(node) {
            if isRow(node) { return nil }
            signs.formUnion(landmarks.ofClasses(node))
        }
        return signs.contains(.more) ? nil : signs
    }
}
