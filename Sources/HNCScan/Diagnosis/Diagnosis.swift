import HNCSelectors
import HNCSupport
import HTMLDocument

/// What the history says of one literal.
struct Diagnosis: Sendable {
    /// Some elements of today's page of one kind.
    struct Find: Hashable, Sendable {
        let kind: String
        let elements: [Node]
    }

    /// True if it has matched in some markup.
    private(set) var hasMatched = false
    /// Its selectors that match today.
    private(set) var living: [SelectorSearch] = []
    /// One for each selector of a list that has died.
    private(set) var breakages: [Breakage] = []
    /// True if the rest of the list finds what the dead selectors did.
    private(set) var hasOwnFallback = false
    /// A selector for what it used to select.
    private(set) var suggestion: String?
    /// False if the suggestion uses more than its library is known to read.
    private(set) var suitsLibrary = true
    /// For a bare name, another that the same code can be given.
    private(set) var newName: String?
    /// What the elements that the suggestion finds no longer have.
    private(set) var lostAttributes: Set<String> = []
    /// True if those elements now have another parent.
    private(set) var hasNewParent = false
    /// True if the suggestion matches today with all its conditions, also those that were left out to judge it.
    private(set) var isTriedWhole = false
    /// What it finds or found, each with the change that ended that. For a living selector that is `Int.max`.
    private(set) var finds: [Find: Int] = [:]
    /// Why it could not be judged.
    private(set) var failure: String?

    /// A name that HN has dropped, in a literal that our pages cannot show to be dead.
    private(set) var goneName: String?

    /// Set if it looks like a selector for HN, and has matched in no markup.
    private(set) var unmatched: UnmatchedSelector?

    /// True if it seeks something of HN's there.
    func isRelevant(to use: SelectorUse, in file: ReadFile) -> Bool {
        hasMatched || failure != nil || goneName != nil || unmatched?.isMeantForSite(use, in: file) ?? false
    }

    /// True if a dead selector still matches on some page, such as a job's row.
    var worksSomewhere: Bool { breakages.contains { !$0.kinds.isEmpty } }

    init(
        of literal: SelectorLiteral, in history: MarkupHistory, names: MarkupNames, observedPages: [ObservedPage],
        trial: PageTrial
    ) {
        do {
            let searches = Self.searches(for: literal, names: names)
            try examine(searches, in: history, observedPages: observedPages, trial: trial)
            if !hasMatched, !searches.joined().isEmpty {
                unmatched = UnmatchedSelector(literal, names: names) { corrected in
                    Diagnosis(of: corrected, in: history, names: names, observedPages: observedPages, trial: trial)
                }
            }
            if !breakages.isEmpty, !hasOwnFallback { try mend(literal) }
            if let suggestion, names.goneName(in: suggestion) == nil {
                // A repair for a real page may rest on what only that page has.
                let pages = history.pages + breakages.filter(\.isOfRealPage).flatMap(\.history.pages)
                isTriedWhole = try Self.matchesToday(suggestion, besides: literal, on: pages)
            }
        } catch let error where error is CostLimit.Exceeded || error is Pattern.TooCostly {
            failure = "\(error)"
        } catch {
            // It compiles and cannot run, so it is no selector.
            hasMatched = false
            living = []
            breakages = []
        }
        if breakages.isEmpty { goneName = names.goneName(in: literal.text) }
    }

    /// For each selector of a list, the ways to try it: without what our pages can meet only by chance, and as it is.
    private static func searches(for literal: SelectorLiteral, names: MarkupNames) -> [[PageSearch]] {
        switch literal.form {
        case .pattern:
            return [[.pattern(PatternSearch(literal.text))]]
        case .name(let selector):
            return [[SelectorSearch(selector, in: literal.setting).map(PageSearch.selector)].compactMap(\.self)]
        case .selector:
            let parts = SelectorParts(literal.text)
            return parts.alternatives.flatMap { SelectorParts(parts.text($0)).branches }.map { text in
                let foreign = names.foreignConditions(in: text)
                let isHNs = text.words.contains(where: names.isDistinctive)
                return ((isHNs && !foreign.isEmpty ? [foreign] : []) + [[]]).compactMap { untried in
                    SelectorSearch(text, in: literal.setting, without: untried).map(PageSearch.selector)
                }
            }
        }
    }

    private mutating func examine(
        _ selectors: [[PageSearch]], in history: MarkupHistory, observedPages: [ObservedPage], trial: PageTrial
    ) throws {
        for ways in selectors {
            for search in ways where try examine(search, in: history, observedPages: observedPages, trial: trial) {
                hasMatched = true
                break
            }
        }
        hasOwnFallback = try breakages.allSatisfy { breakage in
            try living.contains { try breakage.isCovered(by: $0, isLenient: true) }
        }
    }

    /// Returns whether it has ever matched.
    private mutating func examine(
        _ search: PageSearch, in history: MarkupHistory, observedPages: [ObservedPage], trial: PageTrial
    )
        throws -> Bool
    {
        if let breakage = try Breakage(of: search, in: history, observedPages: observedPages) {
            breakages.append(breakage)
            if let find = try breakage.find() { finds[find] = breakage.change }
            return true
        }
        // What is left of a selector without its foreign conditions may be any element.
        guard search.selector?.untried.isEmpty ?? true else { return false }
        let fitsKnownMarkup = try history.pages.contains { try search.count(on: $0.now) > 0 }
        guard try fitsKnownMarkup || (search.selector != nil && trial.knows(search)) else { return false }
        if let breakage = try trial.breakage(of: search, fitsKnownMarkup: fitsKnownMarkup) {
            breakages.append(breakage)
            return true
        }
        guard let selector = search.selector else { return true }
        living.append(selector)
        for versioned in history.pages {
            finds[Find(kind: versioned.kind, elements: try selector.elements(on: versioned.now))] = .max
        }
        return true
    }

    /// For each selector of the repair that the literal does not have already.
    private static func matchesToday(_ repair: String, besides literal: SelectorLiteral, on pages: [VersionedPage])
        throws -> Bool
    {
        let old = SelectorParts(literal.selector)
        let new = SelectorParts(repair)
        return try Set(new.alternatives.map(new.text)).subtracting(old.alternatives.map(old.text)).allSatisfy { text in
            guard let search = SelectorSearch(text, in: literal.setting) else { return false }
            return try pages.contains { try search.count(on: $0.now) > 0 }
        }
    }

    private mutating func mend(_ literal: SelectorLiteral) throws {
        var repairs: [String: String] = [:]
        for breakage in breakages {
            var repair = try SelectorRewriter(breakage, using: literal.setting.features)?.repair()
            if repair == nil, literal.setting.features != .all {
                repair = try SelectorRewriter(breakage, using: .all)?.repair()
                suitsLibrary = false
            }
            guard let repair else { return }
            repairs[breakage.search.text] = repair
            lostAttributes.formUnion(try breakage.lostAttributes())
            if try breakage.hasNewParent() { hasNewParent = true }
        }
        switch literal.form {
        case .pattern:
            break
        case .selector:
            // One branch of a choice cannot be replaced by a whole selector.
            guard repairs.keys.allSatisfy(literal.text.contains(literal:)) else { return }
            suggestion = Self.list(literal.text, replacing: repairs)
        case .name(let selector):
            suggestion = repairs[selector]
            guard let name = suggestion?.words.last else { return }
            let rewriter = SelectorRewriter(breakages[0], using: .all)
            if try rewriter?.isExact(selector.replacing(literal: literal.text, with: name)) == true { newName = name }
        }
    }

    /// The list with its dead selectors mended. One that has become the same as an earlier one goes.
    private static func list(_ text: String, replacing repairs: [String: String]) -> String {
        let parts = SelectorParts(text)
        var mended = ""
        var copied = 0
        var written: Set<String> = []
        for range in parts.alternatives {
            let selector = repairs[parts.text(range)] ?? parts.text(range)
            if written.insert(selector).inserted { mended += parts.text(copied..<range.lowerBound) + selector }
            copied = range.upperBound
        }
        return mended + parts.text(copied..<parts.bytes.count)
    }
}
