import HTMLDocument

/// That a selector or a pattern matched on a page until some change, and matches nothing there now.
struct Breakage: Sendable {
    /// Why it may do no harm.
    enum Mitigation: Sendable {
        /// It works as it did on this more common kind of page.
        case worksOn(kind: String)
        /// This real page is in a markup that it still fits.
        case worksOnObservedPage(String)
    }

    let probe: any Probe
    /// The position of the change in the lineage, which is also that of the last version that it matched.
    let change: Int
    /// The first page on which it died.
    let versioned: VersionedPage
    /// The kinds of page on which it died. Empty if it now matches on no page at all.
    let kinds: [String]
    private(set) var mitigation: Mitigation?

    /// Nil if it is alive, or never matched.
    init?(of probe: any Probe, in history: MarkupHistory, observedPages: [ObservedPage]) throws {
        let countsNow = try history.pages.map { versioned in try probe.count(on: versioned.now) }
        let diesEverywhere = countsNow.allSatisfy { count in count == 0 }
        var breakages: [(versioned: VersionedPage, change: Int)] = []
        for (versioned, count) in zip(history.pages, countsNow) where count == 0 {
            guard let change = try Self.lastMatch(of: probe, in: versioned) else { continue }
            guard try Self.isCause(history.changes[change], for: probe) else { continue }
            if try diesEverywhere || Self.foundContent(probe, on: versioned.versions[change]) {
                breakages.append((versioned, change))
            }
            if diesEverywhere { break }
        }
        guard let first = breakages.first else { return nil }
        self.probe = probe
        (versioned, change) = first
        var named: Set<String> = []
        kinds = diesEverywhere ? [] : breakages.map(\.versioned.kind).filter { kind in named.insert(kind).inserted }
        mitigation = try mitigation(in: history, countsNow: countsNow, observedPages: observedPages)
    }

    /// True if another selector finds what this one did, so that one of the two will do.
    /// - Parameter isLenient: Lets the other find much else besides.
    func isCovered(by other: SelectorProbe, isLenient: Bool) throws -> Bool {
        guard let probe = probe as? SelectorProbe else { return false }
        let old = try probe.elements(on: versioned.versions[change])
        let counterparts = try versioned.counterparts(of: old, in: change, tree: probe.tree).compactMap(\.self)
        let found = Set(try other.elements(on: versioned.now, in: probe.tree))
        guard !counterparts.isEmpty, isLenient || found.count <= 2 * counterparts.count + 2 else { return false }
        let (before, now) = (
            try versioned.versions[change].document(probe.tree), try versioned.now.document(probe.tree)
        )
        let oldParents = try versioned.counterparts(
            of: old.compactMap(before.parent(of:)), in: change, tree: probe.tree)
        // A new wrapper that opens with the element, as span.titleline does, serves as well.
        let wrappers = found.subtracting(oldParents.compactMap(\.self))
        return counterparts.allSatisfy { counterpart in
            found.contains(counterpart)
                || (wrappers.contains(now.parent(of: counterpart) ?? 0)
                    && now.previousElement(before: counterpart) == nil)
        }
    }

    private static func lastMatch(of probe: any Probe, in versioned: VersionedPage) throws -> Int? {
        let versions = versioned.versions
        return try versions.indices.dropLast().last { index in
            try versions[index] !== versions[index + 1] && probe.count(on: versions[index]) > 0
        }
    }

    /// A loss that is made again on the specimens may reach further than it does on the real page.
    private static func isCause(_ change: MarkupHistory.Change, for probe: any Probe) throws -> Bool {
        guard case .seen(let loss, let observed) = change else { return true }
        let restsOnIt = loss.word.map(probe.text.contains(literal:)) ?? (probe is SelectorProbe)
        return try restsOnIt && probe.count(on: observed.page) == 0
    }

    /// Code that works on other pages did not come to this one for empty elements.
    private static func foundContent(_ probe: any Probe, on page: PageVersion) throws -> Bool {
        guard let probe = probe as? SelectorProbe else { return true }
        let document = try page.document(probe.tree)
        return try probe.elements(on: page).contains { element in
            document.descendants(of: element).contains { node in !document.isText(node) || document.hasWords(node) }
        }
    }

    private func mitigation(in history: MarkupHistory, countsNow: [Int], observedPages: [ObservedPage]) throws
        -> Mitigation?
    {
        guard case .known = history.changes[change] else { return nil }
        for (versioned, countNow) in zip(history.pages, countsNow) {
            let countBefore = try probe.count(on: versioned.versions[change])
            guard countBefore > 0 else { continue }
            if countNow * 2 >= countBefore { return .worksOn(kind: versioned.kind) }
            let needed = kinds.isEmpty ? 1 : (countBefore + 1) / 2
            return try observedPages.first { observed in try probe.count(on: observed.page) >= needed }
                .map { observed in .worksOnObservedPage(observed.name) }
        }
        return nil
    }
}
