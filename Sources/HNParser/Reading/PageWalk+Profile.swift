import HNModel
import HTMLDocument

extension PageWalk {
    /// Reads a user's profile, which is a table of labels and values. Returns false if the page has none.
    mutating func readProfile(isExpected: Bool) -> Bool {
        let cells = labelledCells
        // Whatever it is called, the name comes first.
        let nameCell =
            isExpected ? cells["user:"] ?? cells.values.min() : cells["karma:"].flatMap { _ in cells["user:"] }
        let listed = isExpected ? corrections?.rows[.user]?.min() : nil
        guard let first = listed ?? nameCell.flatMap(document.parent(of:)) else { return false }

        var row = Row(kind: .profile, element: first, end: document.end(of: document.parent(of: first) ?? first))
        row[.author] = nameCell.map { document.first(.a, in: document.subtree(of: $0)) ?? $0 }
        row[.age] = row.nodes.first { document.has(.timestamp, $0) }
        row[.score] = cells["karma:"]
        // On the reader's own profile the text stands in a form field.
        row[.text] = cells["about:"].map { document.first(.textarea, in: document.subtree(of: $0)) ?? $0 }
        guard admit(&row) else { return false }
        guard let name = corrected?["name"]?.value.plain ?? text(of: row[.author]) else {
            _ = skip(row)
            return false
        }

        var user = User(name: name)
        user.isNew = isNewUser(nameCell)
        user.karma = karma(in: row[.score])
        if let age = row[.age] { user.created = document.rawAttribute(.timestamp, of: age).flatMap(Labels.time) }
        if let text = row[.text], case let about = textReader.read(text), !about.plain.isEmpty { user.about = about }
        corrected?.apply(to: &user)
        page.user = user
        rows.append(row)
        return true
    }

    /// The cell after each label, such as "karma:".
    private var labelledCells: [String: Node] {
        var cells: [String: Node] = [:]
        for node in document.nodes where isCell(node) && document.previousElement(before: node) == nil {
            let label = document.rawLabel(of: node)
            guard label.hasSuffix(":"), let value = document.nextElement(after: node) else { continue }
            let name = label.string.lowercased()
            cells[name] = cells[name] ?? value
        }
        return cells
    }

    /// A table's cell, or any element with nothing but a text in it.
    private func isCell(_ node: Node) -> Bool {
        document.is(node, .td) || (document.descendants(of: node).count == 1 && document.isText(node + 1))
    }

    private mutating func karma(in cell: Node?) -> Int? {
        guard let cell else { return nil }
        if let number = Labels.leadingNumber(document.rawLabel(of: cell)), number.rest.isEmpty { return number.value }
        report("karma", "the karma reads \"\(document.text(of: cell))\"", id: nil)
        return nil
    }
}
