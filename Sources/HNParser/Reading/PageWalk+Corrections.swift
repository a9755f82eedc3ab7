import HNModel
import HTMLDocument

/// What a project's reading says of one row.
struct RowCorrections {
    let kind: Item.Kind
    fileprivate let values: [Field: Corrections.Value]
    fileprivate let unjudged: Unjudged

    subscript(name: String) -> Corrections.Value? { values.first { $0.key.name == name }?.value }

    /// True if our own failure to read the field no longer matters.
    func covers(_ name: String) -> Bool { self[name] != nil || unjudged.includes(name, of: kind) }

    func apply(to story: inout Story) {
        set(&story.rank, "rank", \.integer)
        set(&story.url, "url", \.plain)
        set(&story.site, "site", \.plain)
        set(&story.score, "score", \.integer)
        set(&story.author, "author", \.plain)
        set(&story.time, "time", \.integer)
        set(&story.age, "age", \.plain)
        set(&story.commentCount, "commentCount", \.integer)
    }

    func apply(to comment: inout Comment) {
        set(&comment.author, "author", \.plain)
        set(&comment.time, "time", \.integer)
        set(&comment.age, "age", \.plain)
        if let parent = self["parent"] { comment.parentLink = parent.value.integer }
    }

    func apply(to option: inout PollOption) {
        set(&option.score, "score", \.integer)
        if let text = self["text"] { option.text = text.value.plain }
    }

    func apply(to user: inout User) {
        set(&user.karma, "karma", \.integer)
        set(&user.created, "created", \.integer)
        set(&user.about, "about", \.richText)
    }

    func apply(to page: inout Page) {
        set(&page.nextPage, "nextPage", \.plain)
        set(&page.signedInAs, "signedInAs", \.plain)
    }

    /// A value that is not judged may be wrong, and so is left out.
    func set<Value>(_ value: inout Value?, _ name: String, _ read: (FieldValue) -> Value?) {
        if covers(name) { value = self[name].flatMap { read($0.value) } }
    }
}

extension PageWalk {
    /// Takes up what the reading says of a row, and moves the row's parts to the elements that it has read.
    /// Returns false if the reading says that this is no row.
    mutating func admit(_ row: inout Row) -> Bool {
        guard let corrections else { return true }
        let kind = row.kind.owner
        if !row.kind.isHeader, let listed = corrections.rows[kind], !listed.contains(row.element) {
            reportIfItem(leftOut: row)
            return false
        }
        let values = corrections.values[row.element] ?? [:]
        corrected = RowCorrections(kind: kind, values: values, unjudged: unjudged)
        for field in Field.all(of: kind) {
            if let found = values[field] { place(field, at: found.node, in: &row) }
        }
        return true
    }

    /// A reading may leave out an advertisement, but nothing that a user has posted.
    private mutating func reportIfItem(leftOut row: Row) {
        guard let id = document.rawAttribute(.id, of: row.element)?.integer, row[.author] != nil, row[.age] != nil
        else { return }
        let message =
            "it has an author and an age, yet the \"row\" of the reading's \(row.kind.owner.plural) leaves it out"
        page.problems.append(Problem(id: id, field: "row", message: message))
    }

    /// Moves a field's part to the element that the reading found. Not for a link, whose element need not be the
    /// title's, nor for a text, which is placed when it is read.
    private func place(_ field: Field, at node: Node, in row: inout Row) {
        guard let part = field.part, part != .row, field.form != .link, field.form != .richText else { return }
        let inside = document.descendants(of: node)
        let holdsAPart = [.title, .author, .score, .commentsLink, part].contains {
            row[$0].map(inside.contains) ?? false
        }
        let isInOwnPart = row[part].map(document.subtree(of:))?.contains(node) ?? false
        guard node != row.element, !holdsAPart, !isInOwnPart else { return }
        row[part] = node
        if part == .age, row[.ageLink] == nil { row[.ageLink] = document.first(.a, in: inside) }
    }

    /// True if the reading names this element as a row of that kind. Its selector may also match on a page without a
    /// list, such as a profile.
    func isListed(_ node: Node, as kind: Item.Kind) -> Bool {
        guard corrections?.rows[kind]?.contains(node) ?? false else { return false }
        return outside.operation.map { Route($0).kind?.list != nil } ?? true
    }

    mutating func correctPage() {
        guard let corrections else { return }
        let values = corrections.values[Corrections.wholePage] ?? [:]
        RowCorrections(kind: .page, values: values, unjudged: unjudged).apply(to: &page)
        page.problems += corrections.problems
    }

    /// Names the rule that should have read a field of the current row, if there is one.
    func blamingRule(for name: String, in message: String) -> String {
        let field = corrected.flatMap { Field.named(name, of: $0.kind) }
        guard let field, let place = corrections?.places[field] else { return message }
        return "\(message), and \(place) finds none there"
    }
}
