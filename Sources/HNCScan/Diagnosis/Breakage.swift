/// That a selector or a pattern matched on a page until some change, and matches nothing there now.
struct Breakage: Sendable {
    /// Why it may do no harm.
    enum Mitigation: Sendable {
        /// It works as it did on this more common kind of page.
        case worksOn(kind: String)
        /// This real page is in a markup that it still fits.
        case worksOnObservedPage(String)
    }

    /// A selector that is to take this one's place may find so many times its elements, and so many more.
    private static let coverFactor = 2
    private static let coverSlack = 2

    let search: PageSearch
    /// HN's own, or one of a single step that leads to some real pages.
    let history: MarkupHistory
    /// The position of the change in the history, which is also that of the last version that it matched.
    let change: Int
    /// The first page on which it died.
    let versioned: VersionedPage
    /// The kinds of page on which it died. Empty if it now matches on no page at all.
    let kinds: [String]
    private(set) var mitigation: Mitigation?

    var cause: MarkupHistory.Change { history.changes[change] }

    /// True if only trying it on a real page has shown it.
    var isOfRealPage: Bool { if case .shown = cause { true } else { false } }

    /// The same, for a page that the project has not made its standard.
    var isOfUnacceptedPage: Bool {
        guard case .shown(let page, _) = cause else { return false }
        return !page.isAccepted
    }

    init(of search: PageSearch, onFirstPageOf history: MarkupHistory) {
        self.search = search
        self.history = history
        change = 0
        versioned = history.pages[0]
        kinds = []
    }

    /// Nil if it is alive, or never matched.
    init?(of search: PageSearch, in history: MarkupHistory, observedPages: [ObservedPage]) throws {
        let countsNow = try history.pages.map { try search.count(on: $0.now) }
        let diesEverywhere = countsNow.allSatisfy { $0 == 0 }
        var breakages: [(versioned: VersionedPage, change: Int)] = []
        for (versioned, count) in zip(history.pages, countsNow) where count == 0 {
            guard let change = try Self.lastMatch(of: search, in: versioned) else { continue }
            guard try Self.isCause(history.changes[change], for: search),
                !Self.isNewer(search, than: change, in: history)
            else { continue }
            if try diesEverywhere || Self.foundContent(search, on: versioned.versions[change]) {
                breakages.append((versioned, change))
            }
            if diesEverywhere { break }
        }
        guard let first = breakages.first else { return nil }
        self.search = search
        self.history = history
        (versioned, change) = first
        var named: Set<String> = []
        kinds = diesEverywhere ? [] : breakages.map(\.versioned.kind).filter { named.insert($0).inserted }
        mitigation = try mitigation(in: history, countsNow: countsNow, observedPages: observedPages)
    }

    /// True if another selector finds what this one did, so that one of the two will do.
    /// - Parameter isLenient: Lets the other find much else besides.
    func isCovered(by other: SelectorSearch, isLenient: Bool) throws -> Bool {
        guard let search = search.selector else { return false }
        let old = try search.elements(on: versioned.versions[change])
        let counterparts = try versioned.counterparts(of: old, in: change, tree: search.tree).compactMap(\.self)
        let found = Set(try other.elements(on: versioned.now, in: search.tree))
        let mostFound = Self.coverFactor * counterparts.count + Self.coverSlack
        guard !counterparts.isEmpty, isLenient || found.count <= mostFound else { return false }
        let before = try versioned.versions[change].document(search.tree)
        let now = try versioned.now.document(search.tree)
        let oldParents = try versioned.counterparts(
            of: old.compactMap(before.parent(of:)), in: change, tree: search.tree)
        // A new wrapper that opens with the element, as span.titleline does, serves as well.
        let wrappers = found.subtracting(oldParents.compactMap(\.self))
        return counterparts.allSatisfy { counterpart in
            found.contains(counterpart)
                || (wrappers.contains(now.parent(of: counterpart) ?? 0)
                    && now.previousElement(before: counterpart) == nil)
        }
    }

    /// What the elements that it found are now. Nil for a pattern, and if HN has removed them.
    func find() throws -> Diagnosis.Find? {
        guard let search = search.selector else { return nil }
        let old = try search.elements(on: versioned.versions[change])
        let now = try versioned.counterparts(of: old, in: change, tree: search.tree).compactMap(\.self)
        return now.isEmpty ? nil : Diagnosis.Find(kind: versioned.kind, elements: now)
    }

    /// True if the first element that it found is now the child of another.
    func hasNewParent() throws -> Bool {
        guard let search = search.selector,
            let old = try search.elements(on: versioned.versions[change]).first,
            let oldParent = try versioned.versions[change].document(search.tree).parent(of: old)
        else { return false }
        let counterparts = try versioned.counterparts(of: [old, oldParent], in: change, tree: search.tree)
        guard let new = counterparts[0] else { return false }
        return try versioned.now.document(search.tree).parent(of: new) != counterparts[1]
    }

    /// Those of the first element that it found, besides the names by which it did.
    func lostAttributes() throws -> Set<String> {
        guard let search = search.selector,
            let old = try search.elements(on: versioned.versions[change]).first,
            let new = try versioned.counterparts(of: [old], in: change, tree: search.tree)[0]
        else { return [] }
        let before = try versioned.versions[change].document(search.tree).attributes(of: old).map(\.name)
        return Set(before).subtracting(
            try versioned.now.document(search.tree).attributes(of: new).map(\.name) + ["class", "id"])
    }

    private static func lastMatch(of search: PageSearch, in versioned: VersionedPage) throws -> Int? {
        let versions = versioned.versions
        return try versions.indices.dropLast().last { index in
            try versions[index] !== versions[index + 1] && search.count(on: versions[index]) > 0
        }
    }

    /// `tr:not(.submission)` matched more before there was such a class, but was not written for those pages.
    private static func isNewer(_ search: PageSearch, than version: Int, in history: MarkupHistory) -> Bool {
        guard let search = search.selector else { return false }
        let laterNames = history.names(at: history.changes.count).subtracting(history.names(at: version))
        return search.text.words.contains { laterNames.contains($0.lowercased()) }
    }

    /// A loss that is made again on the sample pages may reach further than it does on the real page.
    private static func isCause(_ change: MarkupHistory.Change, for search: PageSearch) throws -> Bool {
        guard case .seen(let loss, let observed) = change else { return true }
        let restsOnIt = loss.word.map(search.text.contains(literal:)) ?? (search.selector != nil)
        return try restsOnIt && search.count(on: observed.page) == 0
    }

    /// Code that works on other pages did not come to this one for empty elements.
    private static func foundContent(_ search: PageSearch, on page: PageVersion) throws -> Bool {
        guard let search = search.selector else { return true }
        let document = try page.document(search.tree)
        return try search.elements(on: page).contains { element in
            document.descendants(of: element).contains { !document.isText($0) || document.hasWords($0) }
        }
    }

    private func mitigation(in history: MarkupHistory, countsNow: [Int], observedPages: [ObservedPage]) throws
        -> Mitigation?
    {
        guard case .known = history.changes[change] else { return nil }
        for (versioned, countNow) in zip(history.pages, countsNow) {
            let countBefore = try search.count(on: versioned.versions[change])
            guard countBefore > 0 else { continue }
            if countNow.isHalfOrMore(of: countBefore) { return .worksOn(kind: versioned.kind) }
            let needed = kinds.isEmpty ? 1 : (countBefore + 1) / 2
            return try observedPages.first { try search.count(on: $0.page) >= needed }
                .map { .worksOnObservedPage($0.name) }
        }
        return nil
    }
}
