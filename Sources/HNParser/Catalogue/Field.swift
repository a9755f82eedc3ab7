import HNModel

/// One value that a page offers, and all that the checks know about it. `Catalogue.swift` lists them.
package struct Field: Sendable {
    /// What kind of value a field has, and where in its model it stands.
    enum Place<Model> {
        case number(@Sendable (Model) -> Int?)
        case commentCount(@Sendable (Model) -> Int?)
        case depth(@Sendable (Model) -> Int?)
        case itemID(@Sendable (Model) -> Int?)
        case time(@Sendable (Model) -> Int?)
        case link(@Sendable (Model) -> String?)
        case text(@Sendable (Model) -> String?)
        case richText(@Sendable (Model) -> RichText?)
        case token(@Sendable (Model) -> String?)

        func value(in model: Model) -> FieldValue? {
            switch self {
            case .number(let read): read(model).map(FieldValue.number)
            case .commentCount(let read): read(model).map(FieldValue.commentCount)
            case .depth(let read): read(model).map(FieldValue.depth)
            case .itemID(let read): read(model).map(FieldValue.itemID)
            case .time(let read): read(model).map(FieldValue.time)
            case .link(let read): read(model).map(FieldValue.link)
            case .text(let read): read(model).map(FieldValue.text)
            case .richText(let read): read(model).map(FieldValue.richText)
            case .token(let read): read(model).map(FieldValue.token)
            }
        }
    }

    /// Whether a second look at the same item finds the same value.
    package enum Life: Sendable {
        case settles, moves
    }

    /// The key in a config, and in what `parse` prints.
    package let name: String
    package let owner: Item.Kind
    /// The element of the row that holds the value, if the parser keeps it.
    package let part: Part?
    package let fill: Fill
    package let life: Life
    private let read: @Sendable (Item) -> FieldValue?

    package func value(in item: Item) -> FieldValue? { read(item) }

    package static func all(of owner: Item.Kind) -> [Field] {
        switch owner {
        case .story: Catalogue.stories
        case .comment: Catalogue.comments
        case .pollOption: Catalogue.pollOptions
        case .user: Catalogue.users
        case .page: Catalogue.pages
        case .commentForm: []
        }
    }

    /// What a scraper can be held to: `all`, and the controls.
    package static func declarable(of owner: Item.Kind) -> [Field] {
        all(of: owner) + Catalogue.controls.filter { field in field.owner == owner }
    }

    package static var all: [Field] { Item.Kind.allCases.flatMap(all(of:)) }

    package static func named(_ name: String, of owner: Item.Kind) -> Field? {
        declarable(of: owner).first { field in field.name == name }
    }
}

extension Field: Hashable {
    package static func == (left: Self, right: Self) -> Bool {
        left.owner == right.owner && left.name == right.name
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(name)
    }
}

extension Field {
    /// Makes the fields of one kind of item.
    struct Maker<Model: Sendable> {
        let owner: Item.Kind
        let model: @Sendable (Item) -> Model?

        func callAsFunction(
            _ name: String, _ place: Place<Model>, in part: Part?, _ fill: Fill, _ life: Life
        ) -> Field {
            Field(name: name, owner: owner, part: part, fill: fill, life: life) { [model] item in
                model(item).flatMap(place.value(in:))
            }
        }
    }
}
