import HNParser
import HTMLDocument

/// One change that HN could make to a page.
struct Mutation: Sendable {
    typealias Edit = (Node, inout Serializer.Tag) -> Void

    enum ClassEdit: Sendable { case renamed, dropped, tagSwapped }

    let name: String
    /// Nil unless it is about the elements of one class.
    private(set) var classChange: (name: String, edit: ClassEdit)?
    /// Awkward content changes the values, so the changed page's own reading is the reference.
    let changesContent: Bool
    /// What it alters, such as a class. Two changes with one subject cannot be made together.
    private(set) var subject: String
    private let quote: Unicode.Scalar
    /// The edit for a page, or nil if the page has nothing of the kind.
    private let edit: @Sendable (ParsedPage) -> Edit?

    init(
        name: String, changesContent: Bool = false, quote: Unicode.Scalar = "\"",
        edit: @escaping @Sendable (ParsedPage) -> Edit?
    ) {
        self.name = name
        self.changesContent = changesContent
        self.quote = quote
        self.edit = edit
        subject = changesContent ? "content" : name
    }

    /// A selector that has none of these words finds the same as before. Nil if any selector may find something else.
    var tellingWords: [String]? {
        if let (name, edit) = classChange {
            return edit == .tagSwapped ? ["span", "div", "of-type"] : [name.lowercased(), "class"]
        }
        if subject == Self.dateSubject { return ["[title", "@title"] }
        return quote == "'" ? [] : nil
    }

    func about(_ subject: String) -> Mutation {
        var mutation = self
        mutation.subject = subject
        return mutation
    }

    func about(class name: String, _ edit: ClassEdit) -> Mutation {
        var mutation = about("." + name)
        mutation.classChange = (name, edit)
        return mutation
    }

    func html(of parsed: ParsedPage) -> [UInt8]? {
        guard let edit = edit(parsed) else { return nil }
        let serializer = Serializer(parsed.document, quote: quote) { node, tag in
            // HN sends no `tbody`.
            tag.isUnwrapped = parsed.document.is(node, .tbody)
            edit(node, &tag)
        }
        return serializer.bytes(of: 0)
    }
}
