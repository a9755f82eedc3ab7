import HNModel

/// One value that a page offers, and all that the checks know about it. `Catalogue.swift` lists them.
package struct Field: Sendable {
    /// The sort of value. It is the case of the field's `FieldValue`.
    package enum Form: Sendable {
        case number, commentCount, depth, itemID, time, link, text, richText, token
    }

    /// Whether a second look at the same item finds the same value.
    package enum Life: Sendable {
        case settles, moves
    }

    package enum Trait: Sendable {
        /// It counts something, so 0 is a stand-in where a row lacks it.
        case count
        /// A program may work it out for itself.
        case derivable
        /// Few rows share a value, so it tells which row a program means.
        case identifying
        /// A program does not have it right by chance, even on one row.
        case distinctive
        /// Other values often hold it too, as a link holds an id.
        case partOfOthers
        /// The page shows this time as a day.
        case day
        /// A row has no place or no life without it, so the model keeps it even where it is not judged.
        case structural
        /// A link or an input that acts, and holds the reader's token.
        case control
    }

    /// The key in a config, and in what `parse` prints.
    package let name: String
    package let owner: Item.Kind
    package let form: Form
    /// The element of the row that holds the value, if the parser keeps it.
    package let part: Part?
    package let fill: Fill
    package let life: Life
    /// What a message calls several values.
    package private(set) var noun: String
    /// The keys under which scrapers print it, in lower case. One that could also mean another field is left out.
    package private(set) var usualNames: [String] = []
    /// The classes by which scrapers select it.
    package private(set) var usualClasses: [String]
    private let traits: Set<Trait>
    private let read: @Sendable (Item) -> FieldValue?

    package func value(in item: Item) -> FieldValue? { read(item) }

    package func has(_ trait: Trait) -> Bool { traits.contains(trait) }

    package var isID: Bool { part == .row }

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
        all(of: owner) + Catalogue.controls.filter { $0.owner == owner }
    }

    package static var all: [Field] { Item.Kind.allCases.flatMap(all(of:)) }

    package static func named(_ name: String, of owner: Item.Kind) -> Field? {
        declarable(of: owner).first { $0.name == name }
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

/// The words in which the catalogue is written.
extension Field {
    /// Makes the fields of one kind of item.
    struct Maker<Model: Sendable> {
        let owner: Item.Kind
        let model: @Sendable (Item) -> Model?

        func callAsFunction(
            _ name: String, _ place: FieldPlace<Model>, in part: Part?, _ fill: Fill, _ life: Life, _ traits: Trait...
        ) -> Field {
            Field(
                name: name, owner: owner, form: place.form, part: part, fill: fill, life: life,
                noun: owner == .story ? "\(name)s" : "\(owner.plural)' \(name)s", usualClasses: part?.classes ?? [],
                traits: Set(traits)
            ) { [model] item in model(item).flatMap(place.value(in:)) }
        }
    }

    func called(_ noun: String) -> Field {
        var field = self
        field.noun = noun
        return field
    }

    func printed(as names: [String]) -> Field {
        var field = self
        field.usualNames = names
        return field
    }

    /// For classes other than those of its part.
    func selected(by classes: String...) -> Field {
        var field = self
        field.usualClasses = classes
        return field
    }
}
