import HNParser

/// Names one of a scraper's selectors, on whatever page.
struct SelectorKey: Hashable, Sendable {
    let section: ItemGroup
    let target: SelectorSection.Target

    /// `stories.row` or `stories.title`.
    var name: String {
        switch target {
        case .row: "\(section.rawValue).row"
        case .field(let field): "\(section.rawValue).\(field.name)"
        }
    }
}
