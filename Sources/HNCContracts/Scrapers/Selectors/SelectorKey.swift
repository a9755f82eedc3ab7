/// Names one of a scraper's selectors, on whatever page.
struct SelectorKey: Hashable, Sendable {
    let section: Section.Kind
    let target: Section.Target

    init(_ origin: Fault.Origin) {
        section = origin.run.section.kind
        target = origin.target
    }

    /// `stories.row` or `stories.title`.
    var name: String {
        switch target {
        case .row: "\(section.rawValue).row"
        case .field(let field): "\(section.rawValue).\(field.name)"
        }
    }
}
