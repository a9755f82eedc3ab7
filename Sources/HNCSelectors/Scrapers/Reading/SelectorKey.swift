/// Names one of a scraper's selectors, on whatever page.
struct SelectorKey: Hashable, Sendable {
    let section: SelectorSection.Kind
    let target: SelectorSection.Target

    init(section: SelectorSection.Kind, target: SelectorSection.Target) {
        (self.section, self.target) = (section, target)
    }

    /// `stories.row` or `stories.title`.
    var name: String {
        switch target {
        case .row: "\(section.rawValue).row"
        case .field(let field): "\(section.rawValue).\(field.name)"
        }
    }
}
