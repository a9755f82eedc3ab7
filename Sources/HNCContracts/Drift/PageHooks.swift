import HNParser
import HTMLDocument

/// The hooks that one page offers, by scope. A `MarkupProfile` pools these, and drift compares the two.
package struct PageHooks: Sendable {
    /// How often a hook was seen in one scope, and where first.
    struct Occurrence: Sendable {
        var rowCount = 0
        let node: Node
        /// The position in `parsed.rows` of the row that holds `node`.
        let row: Int?
    }

    /// What one scope showed.
    struct ScopeHooks: Sendable {
        var rowCount = 0
        /// Positions in `parsed.rows`; empty for a part of the frame.
        var rows: [Int] = []
        var hooks: [Hook: Occurrence] = [:]
        var formats: [DataAttribute: [String: Occurrence]] = [:]
        /// The spelling of each `Outline`, with the number of rows that have it.
        var outlines: [String: Int] = [:]

        /// From 0 to 1.
        func share(of hook: Hook) -> Double { Double(hooks[hook]?.rowCount ?? 0) / Double(rowCount) }
    }

    let parsed: ParsedPage
    let byScope: [HookScope: ScopeHooks]

    package init(_ parsed: ParsedPage) {
        self.parsed = parsed
        var collector = HookCollector(parsed)
        byScope = collector.collect()
    }

    /// False for a page with nothing modelled, whose frame differs by route.
    package var isComparable: Bool { !byScope.isEmpty }

    /// The same for two pages of one markup and much the same content.
    package var signature: Int {
        byScope.reduce(0) { sum, scope in
            sum &+ Set(scope.value.hooks.keys).hashValue &+ Set(scope.value.outlines.keys).hashValue
        }
    }

    /// The first way in which its rows have changed their shape, in a sentence.
    package func shapeChange(since profile: MarkupProfile) -> String? {
        ShapeChange.between(profile, and: self).first?.difference.sentence
    }

    var regions: Set<Region> { Set(byScope.keys.map(\.region)) }

    subscript(scope: HookScope) -> ScopeHooks { byScope[scope] ?? ScopeHooks() }

    func rows(in scope: HookScope) -> [Row] {
        self[scope].rows.map { parsed.rows[$0] }
    }

    /// "29 of 30 story rows", or "the job row".
    func extent(of rowCount: Int, in scope: HookScope) -> String {
        if case .links(let region, let audience?) = scope { return "the \(region.rawValue)s of /\(audience.path)" }
        let total = self[scope].rowCount
        return total == 1 ? "the \(scope.name)" : "\(rowCount) of \(total) \(scope.name)s"
    }

    func place(of occurrence: Occurrence) -> HookPosition {
        let row = occurrence.row.map { parsed.rows[$0] }
        return HookPosition(of: occurrence.node, in: row, parsed.document)
    }
}
