import HNModel

/// What sort of value a field has, and where in its model it stands.
enum FieldPlace<Model> {
    case number(@Sendable (Model) -> Int?)
    case commentCount(@Sendable (Model) -> Int?)
    case depth(@Sendable (Model) -> Int?)
    case itemID(@Sendable (Model) -> Int?)
    case time(@Sendable (Model) -> Int?)
    case link(@Sendable (Model) -> String?)
    case text(@Sendable (Model) -> String?)
    case richText(@Sendable (Model) -> RichText?)
    case token(@Sendable (Model) -> String?)

    var form: Field.Form {
        switch self {
        case .number: .number
        case .commentCount: .commentCount
        case .depth: .depth
        case .itemID: .itemID
        case .time: .time
        case .link: .link
        case .text: .text
        case .richText: .richText
        case .token: .token
        }
    }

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
