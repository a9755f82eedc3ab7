import HNModel
import HTMLDocument

extension PageWalk {
    /// Reads a user's profile, which is a table of labels and values. Returns false if the page has none.
    mutating func readProfile(isExpected: Bool) -> Bool {
        var values: [String: Node] = [:]
        for node in document.nodes where document.is(node, .td) && document.previousElement(before: node) == nil {
            let label = document.rawLabel(of: node)
            guard label.hasSuffix(":"), let value = document.nextElement(after: node) else { continue }
            let name = label.string.lowercased()
            values[name] = values[name] ?? value
        }
        guard let nameCell = values["user:"], isExpected || values["karma:"] != nil,
            let name = text(of: nameCell), let first = document.parent(of: nameCell)
        else { return false }

        var row = Row(kind: .profile, element: first, end: document.end(of: document.parent(of: first) ?? first))
        row[.author] = document.subtree(of: nameCell).first { document.is($0, .a) }
        row[.age] = row.nodes.first { document.rawAttribute(.timestamp, of: $0) != nil }
        row[.score] = values["karma:"]
        row[.text] = values["about:"].map { cell in
            // On the reader's own profile the text stands in a form field.
            document.subtree(of: cell).first { document.is($0, .textarea) } ?? cell
        }

        var user = User(name: row[.author].flatMap(text(of:)) ?? name)
        user.isNew = isNewUser(nameCell)
        user.created = row[.age].flatMap { document.rawAttribute(.timestamp, of: $0) }.flatMap(Labels.time)
        user.about = row[.text].map { textReader.read($0) }.flatMap { $0.plain.isEmpty ? nil : $0 }
        if let cell = row[.score] {
            user.karma = Labels.leadingNumber(document.rawLabel(of: cell)).flatMap { $0.rest.isEmpty ? $0.value : nil }
            if user.karma == nil { report("karma", "the karma reads \"\(document.text(of: cell))\"", id: nil) }
        }
        page.user = user
        rows.append(row)
        return true
    }
}
