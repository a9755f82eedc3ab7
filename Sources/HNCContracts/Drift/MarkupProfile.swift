import HNModel
import HNParser

/// The hooks that HN's markup offers, by scope, as learned from pages.
package struct MarkupProfile: Sendable {
    /// What is known of one hook in one scope.
    struct Record: Sendable {
        /// At least 90% of the rows had it, so a scraper may rely on it.
        var isReliable = false
        var place: HookPosition?
        var example: String?
        /// The counts behind `isReliable`. They are not stored, since they would change with every new fixture.
        var rowsWithIt = 0
        var rowsSeen = 0
    }

    /// What is known of one scope.
    struct Section: Sendable {
        var hooks: [Hook: Record] = [:]
        /// For each data attribute, its formats with an example of each.
        var formats: [DataAttribute: [String: String]] = [:]
        /// The spelling of each `Outline` that its rows have had.
        var outlines: Set<String> = []
        /// The causes of changes that other scopes have shown, and that no page has yet shown for this one.
        var toleratedShapeChanges: Set<String> = []
        var rowCount = 0
    }

    /// From which page on a hook's share of rows is counted.
    enum Counting {
        case allPages
        /// As a timeline must, or a new hook would never become reliable.
        case sinceArrival
    }

    var sections: [HookScope: Section] = [:]

    init() {}

    /// Pools the rows of all pages.
    package init(learning pages: [PageHooks]) {
        for page in pages { learn(page, counting: .allPages) }
    }

    /// This profile, with `other`'s hooks for the scopes that no page here had.
    ///
    /// The two may be of different markups. What the scopes that they share show to have changed is not demanded of the
    /// others either.
    package func filled(from other: MarkupProfile) -> MarkupProfile {
        let lacking = other.sections.filter { scope, _ in !scope.isCosmetic && sections[scope] == nil }
        guard !lacking.isEmpty else { return self }
        let shift = MarkupShift(from: other, to: self)
        var filled = self
        for (scope, section) in lacking { filled.sections[scope] = shift.applied(to: section) }
        return filled
    }

    /// Stops requiring what some of the pages lack altogether, so that fixtures of two markups can stand side by
    /// side. Returns the names of the hooks on which they disagree.
    mutating func relax(toFit pages: [PageHooks]) -> [String] {
        var disputed: Set<String> = []
        for (scope, section) in sections {
            for (hook, record) in section.hooks {
                let shares = pages.compactMap { $0.byScope[scope]?.share(of: hook) }
                guard shares.contains(0) else { continue }
                sections[scope]?.hooks[hook]?.isReliable = false
                if !scope.isCosmetic, record.isReliable || shares.contains(1) { disputed.insert(hook.name) }
            }
            for (attribute, formats) in section.formats where formats.count > 1 { disputed.insert(attribute.name) }
        }
        return disputed.sorted()
    }

    /// Takes in one more page. The counts of the `frozen` hooks stay as they are.
    mutating func learn(_ page: PageHooks, counting: Counting, frozen: Set<Hook> = []) {
        for (scope, found) in page.byScope {
            var section = sections.removeValue(forKey: scope) ?? Section()
            for (hook, occurrence) in found.hooks where section.hooks[hook] == nil {
                var record = Record(rowsSeen: counting == .allPages ? section.rowCount : 0)
                if !scope.isCosmetic {
                    record.place = page.place(of: occurrence)
                    record.example = page.parsed.document.example(of: occurrence.node)
                }
                section.hooks[hook] = record
            }
            section.count(found, except: frozen)
            section.addFormats(of: found, on: page)
            section.outlines.formUnion(found.outlines.keys)
            sections[scope] = section
        }
    }

    /// The classes that a scraper may rely on, each with its tag.
    var reliableClasses: [(name: String, tag: String)] {
        sections.values.flatMap(\.hooks).compactMap { hook, record in
            if record.isReliable, case .className(let name, let tag) = hook { (name, tag) } else { nil }
        }
    }

    /// How an element of this class looked when the profile was learned.
    package func example(ofClass name: String) -> String? {
        for (_, section) in sections.sorted(by: { $0.key.name > $1.key.name }) {
            let hooks = section.hooks.filter { hook, _ in hook.mark == .className(name) }
            let first = hooks.min { $0.key.name < $1.key.name }
            if let example = first?.value.example { return example }
        }
        return nil
    }
}

extension MarkupProfile.Section {
    fileprivate mutating func count(_ found: PageHooks.ScopeHooks, except frozen: Set<Hook>) {
        rowCount += found.rowCount
        // `indices` would hold the dictionary, and so make each edit copy it.
        var index = hooks.startIndex
        while index != hooks.endIndex {
            let hook = hooks.keys[index]
            if !frozen.contains(hook) {
                hooks.values[index].add(found.hooks[hook]?.rowCount ?? 0, of: found.rowCount)
            }
            index = hooks.index(after: index)
        }
    }

    fileprivate mutating func addFormats(of found: PageHooks.ScopeHooks, on page: PageHooks) {
        for (attribute, seen) in found.formats {
            for (format, occurrence) in seen where formats[attribute]?[format] == nil {
                formats[attribute, default: [:]][format] = page.parsed.document.example(of: occurrence.node)
            }
        }
    }
}

extension MarkupProfile.Record {
    fileprivate mutating func add(_ rows: Int, of total: Int) {
        rowsWithIt += rows
        rowsSeen += total
        isReliable = rowsWithIt.isNearlyAll(of: rowsSeen)
    }
}
