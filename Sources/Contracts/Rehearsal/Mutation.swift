import HNModel
import HNParser
import HTMLDocument

/// One change that HN could make to a page.
struct Mutation: Sendable {
    typealias Edit = (Node, inout Serializer.Tag) -> Void

    let name: String
    /// Awkward content changes the values, so the changed page's own reading is the reference.
    var changesContent = false
    var quote = "\""
    /// The edit for a page, or nil if the page has nothing of the kind.
    let edit: @Sendable (Reading) -> Edit?

    /// The changed page. Throws if our parser no longer takes it for a page of HN.
    func apply(to subject: Subject) throws -> Subject? {
        guard let edit = edit(subject.reading) else { return nil }
        let bytes = Array(
            Serializer(subject.reading.document, quote: quote) { node, tag in
                // HN sends no `tbody`.
                tag.isUnwrapped = tag.name == "tbody"
                edit(node, &tag)
            }.html(of: 0).utf8)
        let reading = try Reading(bytes)
        return Subject(bytes: bytes, reading: reading, truth: changesContent ? reading.page : subject.truth)
    }

    /// Every change worth trying on these pages.
    static func all(for pages: [Subject]) -> [Mutation] {
        let profile = MarkupProfile(learning: pages.map { Observation($0.reading) })
        let hooks = Set(
            profile.scopes.filter { !Scope(name: $0.key).isCosmetic }.flatMap {
                $0.value.hooks.filter(\.value.always).keys
            }
            .filter { HookNames.DataAttribute(rawValue: $0) == nil })
        let classes = hooks.map { $0.split(separator: ".", maxSplits: 1).map(String.init) }.filter { $0.count == 2 }
        let names = Set(classes.map { $0[1] }).sorted()
        let swappable = Set(classes.filter { $0[0] == "span" || $0[0] == "div" }.map { $0[1] }).sorted()
        return names.flatMap { [renaming($0, to: "\($0)2"), renaming($0, to: nil)] } + swappable.map(swappingTag)
            + [Role.title, .score, .author, .age, .text].map(wrapping) + [blackBar] + dateFormats + spelling
            + awkwardContent
    }
}
