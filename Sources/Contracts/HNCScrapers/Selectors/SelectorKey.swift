/// Names one of a scraper's selectors, on whatever page.
package struct SelectorKey: Hashable, Sendable {
    package let section: SelectorSection.Kind
    package let target: SelectorSection.Target

    package init(section: SelectorSection.Kind, target: SelectorSection.Target) {
        (self.section, self.target) = (section, target)
    }

    /// `stories.row` or `stories.title`.
    package var name: String {
        switch target {
        case .row: "\(section.rawValue).row"
        case .field(let field): "\(section.rawValue).\(field.name)"
        }
    }
}

extension SelectorKey {
    package init(_ origin: Fault.Origin) { self.init(section: origin.run.section.kind, target: origin.target) }
}
