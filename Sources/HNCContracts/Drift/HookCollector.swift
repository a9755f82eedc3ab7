import HNModel
import HNParser
import HTMLDocument

/// Sorts a page's hooks into scopes, and leaves out all that depends on content or on the reader.
struct HookCollector {
    private static let layoutAttributes: [Name] = [
        .align, .valign, .colspan, .width, .height, .style, .border, .cellpadding, .cellspacing,
    ]

    let parsed: ParsedPage
    let document: Document
    var numbers: HookNumbers
    let audience: HookScope.Audience
    /// For each row. Removed and dead items lack parts, so they belong to no region.
    let regions: [Region?]
    /// The positions of the rows that are neither.
    let liveRows: [Int]
    /// A page has about twenty, and a search costs less than a hash.
    private var tallies: [(scope: HookScope, tally: Tally)] = []

    init(_ parsed: ParsedPage) {
        self.parsed = parsed
        document = parsed.document
        numbers = HookNumbers(document)
        audience = HookScope.Audience(path: parsed.page.ownRoute?.path ?? "", isSignedIn: parsed.page.signedInAs != nil)
        let items = parsed.rows.map { row in row.item(in: parsed.page).flatMap { item in item.isLive ? item : nil } }
        liveRows = items.indices.filter { position in items[position] != nil }
        regions = zip(parsed.rows, items).map { row, item in item.flatMap { item in Self.region(of: row, item) } }
    }

    mutating func collect() -> [HookScope: PageHooks.Survey] {
        if parsed.page.kind.hasRows {
            for position in parsed.rows.indices { collectRow(at: position) }
            collectFrame()
            collectControls()
        }
        collectForm()
        return Dictionary(uniqueKeysWithValues: tallies.map { scope, tally in (scope, tally.survey(of: numbers)) })
    }

    /// Begins the next row of a scope.
    mutating func begin(_ scope: HookScope, row: Int? = nil) -> Tally {
        let tally = tally(for: scope)
        tally.begin(row: row)
        return tally
    }

    mutating func addMarkup(of node: Node, to tally: Tally) {
        guard !document.isText(node) else { return }
        if document.classList(of: node) != 0 { numbers.addClasses(of: node, to: tally) }
        if document.has(.id, node) { tally.add(numbers.id(of: node), at: node) }
    }

    mutating func add(_ attribute: DataAttribute, of node: Node?, to tally: Tally) {
        guard let node else { return }
        let found = numbers.dataAttribute(attribute, of: node)
        tally.add(found.format, at: node)
        tally.add(found.presence, at: node)
    }

    mutating func addLayout(of node: Node, to tally: Tally) {
        for name in Self.layoutAttributes { tally.add(numbers.layout(name, of: node), at: node) }
    }

    mutating func addLink(_ node: Node, to tally: Tally) {
        if document.is(node, .a) { tally.add(numbers.link(node), at: node) }
    }

    /// Whoever asks for a tally must begin a row in it.
    mutating func tally(for scope: HookScope) -> Tally {
        for index in tallies.indices where tallies[index].scope == scope { return tallies[index].tally }
        let tally = Tally()
        tallies.append((scope, tally))
        return tally
    }
}
