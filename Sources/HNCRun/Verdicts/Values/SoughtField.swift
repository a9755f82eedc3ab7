import HNCBytes
import HNMarkup
import HNModel
import HNParser

/// A field of the catalogue, as it is sought in a program's output.
struct SoughtField: Hashable, Sendable {
    /// How a value is known again.
    enum Form: Sendable {
        /// By as few of its first words as no other row has, since a program may cut it.
        case opening
        /// By all its words.
        case name
        case id
        /// A number that any count or clock may show by chance, so that only most rows together are evidence.
        case number
    }

    let kind: Item.Kind
    /// As `parse` calls it.
    let name: String
    /// What a message calls several.
    let noun: String
    let form: Form
    /// The ways in which a program may write it.
    let spellings: @Sendable (Item) -> [String]

    static let all = fields(of: .story) + fields(of: .comment) + [userName] + fields(of: .user)

    static let title = named("title", of: .story)
    static let site = named("site", of: .story)
    static let score = named("score", of: .story)
    static let age = named("age", of: .story)
    static let commentText = named("text", of: .comment)

    /// Those whose whole value tells which row a record means.
    static let identifying = all.filter { $0.isAnchor || $0.form == .id || $0.field?.form == .link }

    /// It is sought only for a row of `/leaders`, which has no date. A profile's name is also the author of a story.
    static let userName = Self(kind: .user, name: "name", noun: "names", form: .name) { item in
        item.user?.created == nil ? [item.row] : []
    }

    /// No field of its own: it shows that an age was taken for a score or a count.
    static let ageNumber = Self(kind: .story, name: "ageNumber", noun: age.noun, form: .number) { item in
        Array((item.story?.age?.words ?? []).prefix(1))
    }

    /// No field of its own: it shows that a program keeps more of a text than the first paragraph.
    private static let laterParagraphs = Self(
        kind: .comment, name: "laterParagraphs", noun: "comments' later paragraphs", form: .opening
    ) { item in (item.comment?.text?.plain ?? "").split(separator: "\n").dropFirst().suffix(1).map(String.init) }

    /// What the other values of a row stand beside.
    var isAnchor: Bool { self == .title || self == .commentText }

    /// Nil if it is no field of its own.
    var field: Field? { Field.named(name, of: kind) }

    /// Nil for a field that cannot be found by its value.
    static func of(_ field: Field) -> SoughtField? { all.first { $0.kind == field.owner && $0.name == field.name } }

    static func == (left: Self, right: Self) -> Bool { left.kind == right.kind && left.name == right.name }

    func hash(into hasher: inout Hasher) { hasher.combine(name) }

    private static func named(_ name: String, of kind: Item.Kind) -> SoughtField {
        guard let field = all.first(where: { $0.kind == kind && $0.name == name }) else {
            preconditionFailure("the catalogue has no \(name)")
        }
        return field
    }

    /// In the order in which a report lists them.
    private static func fields(of kind: Item.Kind) -> [SoughtField] {
        let fields = ValueSpelling.allCases.flatMap { spelling in
            Field.all(of: kind).filter { ValueSpelling(of: $0) == spelling }.map { field in
                Self(kind: kind, name: field.name, noun: field.noun, form: spelling.form) { item in
                    field.value(in: item).map(spelling.texts(for:)) ?? []
                }
            }
        }
        return kind == .comment ? fields.prefix(1) + [laterParagraphs] + fields.dropFirst() : fields
    }
}

/// One value of one row.
struct Cell: Hashable, Sendable {
    /// An item's id, or a user's name.
    let row: String
    let field: SoughtField
}
