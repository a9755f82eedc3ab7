import HNParser

/// Something in the markup that a scraper can hold on to.
enum Hook: Hashable, Sendable {
    /// With an empty tag, on any element.
    case className(String, tag: String)
    /// The id has `N` for each number, as in `score_N`.
    case id(String, tag: String)
    /// That the attribute is there at all.
    case dataAttribute(DataAttribute)
    /// A tag and an attribute with its value, such as `td[align=right]` or `input[name=hmac]`.
    case attribute(String)
    /// That a story's subtext is the row straight after its title.
    case adjacentSubtext
    case link(target: String)

    /// The tag is left out, since hashing costs a timeline more than comparing does.
    func hash(into hasher: inout Hasher) {
        switch self {
        case .className(let text, _), .id(let text, _), .attribute(let text), .link(let text): hasher.combine(text)
        case .dataAttribute(let attribute): hasher.combine(attribute)
        case .adjacentSubtext: break
        }
    }

    /// What findings and stored profiles call it.
    var name: String {
        switch self {
        case .className(let name, let tag): "\(tag).\(name)"
        case .id(let shape, let tag): "\(tag)#\(shape)"
        case .dataAttribute(let attribute): attribute.name
        case .attribute(let text), .link(let text): text
        case .adjacentSubtext: "subtext's place straight after the title"
        }
    }

    /// The name as the subject of a sentence.
    var phrase: String {
        switch self {
        case .dataAttribute, .adjacentSubtext: "the \(name)"
        case .link: "the link to \(name)"
        case .className, .id, .attribute: name
        }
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

    var tag: String? {
        switch self {
        case .className(_, let tag), .id(_, let tag): tag
        case .dataAttribute, .attribute, .link, .adjacentSubtext: nil
        }
    }

    var mark: Mark? {
        switch self {
        case .className(let name, _): .className(name)
        case .id(let shape, _): .id(shape)
        case .dataAttribute, .attribute, .link, .adjacentSubtext: nil
        }
    }

    /// What a selector must say to rest on it. Nil if it has no name.
    var word: String? {
        switch self {
        case .className(let name, _): name
        case .id(let shape, _): String(shape.prefix { $0 != "N" })
        case .dataAttribute(let attribute): attribute.attribute.spelling
        case .attribute(let text): String(text.drop { $0 != "[" }.dropFirst().prefix(while: \.isLetter))
        case .adjacentSubtext, .link: nil
        }
    }
}
