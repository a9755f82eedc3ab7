import HNParser

extension Mutation {
    /// The changed page. Throws if our parser no longer takes it for a page of HN.
    func apply(to page: ReferencePage) throws -> ReferencePage? {
        guard let bytes = html(of: page.parsed) else { return nil }
        let parsed = try ParsedPage(bytes)
        return ReferencePage(bytes: bytes, parsed: parsed, truth: changesContent ? parsed.page : page.truth)
    }

    /// Every change worth trying on these pages.
    static func all(for pages: [ReferencePage]) -> [Mutation] {
        let wrappedParts: [Part] = [.title, .score, .author, .age, .text]
        return classChanges(for: pages) + wrappedParts.map(wrapping) + [blackBar, rowBeforeSubtext] + dateFormats
            + spelling
            + awkwardContent
    }

    /// A rename, a drop and a swap of tags for each class that a scraper may rely on.
    private static func classChanges(for pages: [ReferencePage]) -> [Mutation] {
        let profile = MarkupProfile(learning: pages.map { page in PageHooks(page.parsed) })
        let classes = profile.reliableClasses
        let names = Set(classes.map(\.name))
        let swappable = Set(classes.filter { _, tag in tag == "span" || tag == "div" }.map(\.name))
        let renames = names.sorted().flatMap { name in [renaming(name, to: "\(name)2"), renaming(name, to: nil)] }
        return renames + swappable.sorted().map(swappingTag)
    }
}
