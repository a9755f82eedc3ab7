import HNModel
import HNParser
import HTMLDocument

/// One change that HN could make to a page.
struct Mutation: Sendable {
    typealias Edit = (Node, inout Serializer.Tag) -> Void

    let name: String
    /// Awkward content changes the values, so the changed page's own reading is the reference.
    var changesContent = false
    var quote: Unicode.Scalar = "\""
    /// The edit for a page, or nil if the page has nothing of the kind.
    let edit: @Sendable (ParsedPage) -> Edit?

    /// The changed page. Throws if our parser no longer takes it for a page of HN.
    func apply(to page: ReferencePage) throws -> ReferencePage? {
        guard let bytes = html(of: page.parsed) else { return nil }
        let parsed = try ParsedPage(bytes)
        return ReferencePage(bytes: bytes, parsed: parsed, truth: changesContent ? parsed.page : page.truth)
    }

    func html(of parsed: ParsedPage) -> [UInt8]? {
        guard let edit = edit(parsed) else { return nil }
        let serializer = Serializer(parsed.document, quote: quote) { node, tag in
            // HN sends no `tbody`.
            tag.isUnwrapped = parsed.document.is(node, .tbody)
            edit(node, &tag)
        }
        return serializer.bytes(of: 0)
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
        var names: Set<String> = []
        var swappable: Set<String> = []
        for (hook, record) in profile.sections.values.flatMap(\.hooks) where record.isReliable {
            guard case .className(let name, let tag) = hook else { continue }
            names.insert(name)
            if tag == "span" || tag == "div" { swappable.insert(name) }
        }
        let renames = names.sorted().flatMap { name in [renaming(name, to: "\(name)2"), renaming(name, to: nil)] }
        return renames + swappable.sorted().map(swappingTag)
    }
}
