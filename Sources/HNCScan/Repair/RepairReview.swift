import HNCBytes
import HNCSelectors
import HNCSupport

/// Decides whether the repair of one literal is written, is only suggested, or cannot be offered at all.
struct RepairReview {
    /// Why there is no repair even to suggest.
    struct Obstacle: Error { let reason: String }

    private static let wordsForOldMarkup: Set = ["old", "older", "legacy", "archive", "archived", "wayback", "classic"]
    /// How many lines around a selector may speak of it.
    private static let reach = 2
    /// How many bytes after a selector may read an attribute of what it finds.
    private static let attributeReach = 200

    private let use: SelectorUse
    private let diagnosis: Diagnosis
    private let suggestion: String
    private let facts: FileFacts
    private let change: NameChange

    init(of use: SelectorUse, _ diagnosis: Diagnosis, suggestion: String, in facts: FileFacts, names: MarkupNames) {
        self.use = use
        self.diagnosis = diagnosis
        self.suggestion = suggestion
        self.facts = facts
        change = NameChange(from: use.literal.selector, to: suggestion, among: names)
    }

    /// - Parameter otherDoubt: One that the literal's place in the file has already raised.
    func repair(unless otherDoubt: String?) throws(Obstacle) -> Repair {
        if let reason = facts.protection ?? unsuitedLibrary ?? lostAttributeOnItsLine { throw Obstacle(reason: reason) }
        let renamed = diagnosis.newName.flatMap(use.mapped.edit(to:)).map {
            Repair.Spelling(edit: $0, selector: suggestion)
        }
        guard let plain = renamed ?? spelling(of: suggestion) else {
            let takesSelector = use.literal.form == .selector || use.callSite != nil
            throw Obstacle(
                reason: takesSelector
                    ? "it cannot be written between these quotes" : "no name alone finds them, so select them with CSS")
        }
        let both = withOldAlternative.flatMap(spelling(of:))
        let names = facts.project.names
        let testsNeedOld = names.hasPackedPages || change.isOldMarkup(names.ofTests)
        let needsOld = testsNeedOld || change.dropped.contains { names.own[$0] != nil }
        let failingTests =
            testsNeedOld && both == nil
            ? "tests or saved pages hold the old markup, and this call takes no alternative" : nil
        let doubt =
            doubtOfLiteral ?? facts.doubt ?? doubtOfBranch ?? doubtOfProject ?? doubtOfCall(
                isRenamed: renamed != nil && !needsOld)
            ?? doubtOfElements ?? failingTests ?? otherDoubt
        return Repair(spelling: needsOld ? both ?? plain : plain, keepingOld: both, doubt: doubt, origin: facts.origin)
    }

    private var file: SourceFile { facts.file }
    private var line: Int { file.line(at: use.mapped.position) }

    private func spelling(of selector: String) -> Repair.Spelling? {
        let whole = use.mapped.edit(to: selector)
        let edit = use.literal.form == .selector ? whole : whole.flatMap { use.callSite?.surrounding($0) }
        return edit.map { Repair.Spelling(edit: $0, selector: selector) }
    }

    /// Nil where a list is no selector: inside a function of XPath, and in ElementPath.
    private var withOldAlternative: String? {
        let old = SelectorParts(use.literal.selector)
        let new = SelectorParts(suggestion)
        if old.readsAsXPath {
            let isPath = !use.literal.selector.prefix { !"/[".contains($0) }.contains("(")
            guard isPath, use.literal.setting.features.contains(.functions) else { return nil }
        }
        let known = Set(old.alternatives.map(old.text))
        let added = new.alternatives.map(new.text).filter { !known.contains($0) }
        return ([use.literal.selector] + added).joined(separator: old.readsAsXPath ? " | " : ", ")
    }

    private var unsuitedLibrary: String? {
        diagnosis.suitsLibrary || diagnosis.newName != nil
            ? nil : "not every library that this file may use can run that"
    }

    /// The repair would turn a missing element into a missing value, which fails more quietly.
    private var lostAttributeOnItsLine: String? {
        let rest = file.bytes[min(use.mapped.extent.upperBound, file.bytes.count)...].prefix(Self.attributeReach).prefix
        {
            !$0.endsLine
        }
        return file.bytes.text(rest.indices).words.first(where: diagnosis.lostAttributes.contains).map {
            "the element no longer has the \($0) that the code reads"
        }
    }

    /// It must be the whole selector of a known call or of a rule, with nothing to fill in.
    private var doubtOfLiteral: String? {
        if GeneralSelector.hasPlaceholder(use.literal.text) { return "the program fills in a part of it" }
        guard use.literal.setting.isStyle else {
            return use.role == .argument ? nil : "it is not the whole selector of a call that is known to search a page"
        }
        let isWhole =
            use.role == .argument && !facts.reusesSelectorText
            && !file.text(ofLine: line).contains(anyOf: ["#{", "@{"])
        return isWhole ? nil : "the stylesheet's preprocessor may read it otherwise"
    }

    /// A file that knows today's markup too has kept this selector on purpose.
    private var doubtOfBranch: String? {
        if let name = change.added.intersection(facts.soughtNames).min() {
            return "the file already uses \(name), so this may be kept for old pages"
        }
        if diagnosis.finds.contains(where: { find, change in facts.latestFinds[find, default: change] > change }) {
            return "a newer selector in the file finds the same elements, so this may be kept for old pages"
        }
        let lead = (max(1, line - Self.reach)...line).flatMap { file.text(ofLine: $0).nameParts }
        return lead.first(where: Self.wordsForOldMarkup.contains).map {
            "the code beside it says \"\($0)\", so it may be for old pages"
        }
    }

    private var doubtOfProject: String? {
        if suggestion.contains(literal: "href"),
            let name = change.dropped.intersection(facts.project.names.relinked).min()
        {
            return "the project changes the address of \(name), by which the repair would find it"
        }
        let own = facts.project.names.own
        return change.old.union(change.new).sorted().lazy.compactMap { name in
            own[name].map { "the project may give \(name) to elements itself, in \($0)" }
        }.first
    }

    /// The call that takes a selector must give what the call that took a name did.
    private func doubtOfCall(isRenamed: Bool) -> String? {
        guard !isRenamed, let site = use.callSite else { return nil }
        if file.path.contains(/\.[cm]?tsx?$/), file.text(ofLine: line).contains(literal: "getElementById") {
            return "the call that takes a selector has another type"
        }
        switch site.list {
        case .same:
            return nil
        case .liveIn(let variable) where facts.wordCounts[variable] == 1 && facts.project.hasOneScript:
            return nil
        case .live, .liveIn:
            return "the call gives a live list, and its replacement would not"
        }
    }

    /// BeautifulSoup can keep nothing but the links, and parsel also matches the element that it is called on.
    private var searchesOnlyLinks: Bool {
        file.bytes.contains(literal: "SoupStrainer") || file.text(ofLine: line).contains(/\b(a|link|anchor)\.css\(/)
    }

    /// The repair must find the old elements, and they must still be what the code takes them for.
    private var doubtOfElements: String? {
        if diagnosis.breakages.contains(where: \.isOfUnacceptedPage) {
            return "it has been tried only on the pages at hand"
        }
        if !diagnosis.isTriedWhole { return "our pages cannot show that the whole of it matches" }
        if diagnosis.worksSomewhere { return "it still finds some rows, and may be meant for just those" }
        if diagnosis.hasNewParent, !use.literal.setting.isStyle, facts.goesToParents {
            return "the element lies deeper now, and this file goes from elements to their parents"
        }
        if !change.added.isDisjoint(with: MarkupNames.wrappers), searchesOnlyLinks {
            return "it needs the element around the link, and this code may search only the link itself"
        }
        if suggestion.contains(literal: ":has(+"), facts.insertsElements {
            return "it finds the element by its neighbour, and this file inserts elements"
        }
        let nearby = (line...min(line + Self.reach, file.lineCount)).map(file.text(ofLine:))
        if nearby.contains(where: { $0.contains(anyOf: ["['class']", "[\"class\"]"]) }) {
            return "the code reads the class, which has changed"
        }
        return diagnosis.lostAttributes.sorted().first { facts.wordCounts[$0] != nil }.map {
            "the element no longer has the \($0) that the code may read"
        }
    }
}
