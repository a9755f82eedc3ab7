import HNParser

/// Something in the markup that a scraper can hold on to.
enum Hook: Hashable, Sendable {
    case className(String, tag: String)
    /// The id has `N` for each number, as in `score_N`.
    case id(String, tag: String)
    /// That the attribute is there at all.
    case dataAttribute(DataAttribute)
    /// An attribute with its value, such as `td[align=right]`.
    case layout(String)
    case link(target: String)

    /// What findings and stored profiles call it.
    var name: String {
        switch self {
        case .className(let name, let tag): "\(tag).\(name)"
        case .id(let shape, let tag): "\(tag)#\(shape)"
        case .dataAttribute(let attribute): attribute.name
        case .layout(let text), .link(let text): text
        }
    }

    /// The name as the subject of a sentence.
    var phrase: String {
        guard case .dataAttribute = self else { return name }
        return "the \(name)"
    }

    /// A class or an id, apart from the tag that carries it.
    enum Mark: Equatable {
        case className(String)
        case id(String)

        func isSameKind(as other: Mark) -> Bool {
            switch (self, other) {
            case (.className, .className), (.id, .id): true
            case (.className, .id), (.id, .className): false
            }
        }
    }

    var mark: Mark? {
        switch self {
        case .className(let name, _): .className(name)
        case .id(let shape, _): .id(shape)
        case .dataAttribute, .layout, .link: nil
        }
    }

    /// Classes that tell a row's state, or the reader's, and so come and go with content.
    static func isState(class name: String) -> Bool {
        ["coll", "noshow", "nosee", "rotate180", "topsel"].contains(name) || Fade.level(ofClass: name) != nil
    }
}
