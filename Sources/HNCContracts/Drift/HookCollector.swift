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
    let outlines: OutlineWriter
    let audience: HookScope.Audience
    /// For each row. Removed and dead items lack parts, so they belong to no region.
    let regions: [Region?]
    /// The positions of the rows that are neither.
    let liveRows: [Int]
    /// A page has about twenty, and a search costs less than a hash.
    private var counters: [(scope: HookScope, counter: HookCounter)] = []

    init(_ parsed: ParsedPage) {
        self.parsed = parsed
        document = parsed.document
        numbers = HookNumbers(parsed)
        outlines = OutlineWriter(parsed)
        audience = HookScope.Audience(path: parsed.page.ownRoute?.path ?? "", isSignedIn: parsed.page.signedInAs != nil)
        let items = parsed.rows.map { row in row.item(in: parsed.page).flatMap { $0.isLive ? $0 : nil } }
        liveRows = items.indices.filter { items[$0] != nil }
        regions = zip(parsed.rows, items).map { row, item in item.flatMap { Self.region(of: row, $0) } }
    }

    mutating func collect() -> [HookScope: PageHooks.ScopeHooks] {
        if parsed.page.kind.hasRows {
            for position in parsed.rows.indices { collectRow(at: position) }
            collectFrame()
            collectControls()
        }
        collectForm()
        return Dictionary(uniqueKeysWithValues: counters.map { scope, counter in (scope, counter.found(of: numbers)) })
    }

    /// Begins the next row of a scope.
    mutating func begin(_ scope: HookScope, row: Int? = nil) -> HookCounter {
        let counter = counter(for: scope)
        counter.begin(row: row)
        return counter
    }

    mutating func addMarkup(of node: Node, to counter: HookCounter) {
        guard !document.isText(node) else { return }
        if document.classList(of: node) != 0 { numbers.addClasses(of: node, to: counter) }
        if document.has(.id, node) { counter.add(numbers.id(of: node), at: node) }
    }

    mutating func add(_ attribute: DataAttribute, of node: Node?, to counter: HookCounter) {
        guard let node else { return }
        let found = numbers.dataAttribute(attribute, of: node)
        counter.add(found.format, at: node)
        counter.add(found.presence, at: node)
    }

    mutating func addLayout(of node: Node, to counter: HookCounter) {
        for name in Self.layoutAttributes { counter.add(numbers.layout(name, of: node), at: node) }
    }

    mutating func addLink(_ node: Node, to counter: HookCounter) {
        if document.is(node, .a) { counter.add(numbers.link(node), at: node) }
    }

    /// Whoever asks for a counter must begin a row in it.
    mutating func counter(for scope: HookScope) -> HookCounter {
        for index in counters.indices where counters[index].scope == scope { return counters[index].counter }
        let counter = HookCounter()
        counters.append((scope, counter))
        return counter
    }
}
