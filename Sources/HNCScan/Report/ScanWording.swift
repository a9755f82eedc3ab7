import Findings
import HNCContracts
import HNCSupport
import HNMarkup
import HNParser

/// Words a diagnosis as a finding.
struct ScanWording: Sendable {
    /// Why a dead literal is no error where it stands.
    enum Excuse: String {
        case hasFallback = "another selector beside it finds the same elements"
        case isStyle = "it is in a stylesheet"
        case isInTest = "it is in a test"
        case mayBeForAnotherSite = "little shows that this line is about today's Hacker News"
        case isNotSearched = "no call is seen to search a page with it"
        case mayBeForOwnElements = "this file gives that name to elements itself"
        case mayStartElsewhere = "it may be meant for another part of the page"
        case hasPartner = "it still finds some rows, and another selector in this file finds the rest"
        case isForRareRows = "it still finds the rows that its line speaks of"

        var isHarmless: Bool { self == .hasFallback || self == .isForRareRows }
    }

    private static let shownLimit = 200
    /// 2026-01-02T03:04:05Z.
    private static let exampleTime = 1_767_323_045

    private let history: MarkupHistory
    /// Each format that the age's `title` has had, with its first day.
    private var timestamps: [Finding.Detail] = []
    private let newTimestamp: String?

    init(_ history: MarkupHistory, markup: Markup, observedPages: [ObservedPage]) {
        self.history = history
        for markup in markup.versions {
            guard let example = markup.timestamp(Self.exampleTime), example != timestamps.last?.text else { continue }
            timestamps.append(Finding.Detail(markup.lastChange?.day ?? Markup.firstDay, example))
        }
        let changes = observedPages.flatMap { observed in
            observed.losses.filter { $0.reformatted?.attribute == .title }.map { loss in
                "on \(observed.name) \(loss.description)"
            }
        }
        newTimestamp = changes.first
    }

    func finding(for diagnosis: Diagnosis, of literal: SelectorLiteral, excuse: Excuse?) throws -> Finding {
        let breakage = diagnosis.breakages.first { $0.mitigation == nil } ?? diagnosis.breakages[0]
        let subject = breakage.search.text.showingInterpolations.clipped(to: Self.shownLimit)
        let pages = breakage.kinds.isEmpty ? "" : " on \(listed(breakage.kinds, first: breakage.kinds.count))"
        var finding = Finding(.scanDead, .error, "")
        var cause: String?
        switch history.changes[breakage.change] {
        case .known(let change):
            finding.message =
                "\(subject) has matched nothing\(pages) since HN \(change.actionPhrase) in \(change.month)"
            cause = "\(change.summary), \(change.date)"
        case .seen(let loss, let observed):
            finding.message = "\(subject) matches nothing on \(observed.name), where \(loss.description)"
        }
        if let reason = excuse?.rawValue ?? breakage.mitigation.map(Self.reason) {
            finding.severity = excuse?.isHarmless == true ? .note : .warning
            finding.message += "; \(reason)"
        }
        if excuse?.isHarmless != true { try advise(&finding, on: breakage, diagnosis) }
        finding.add("why", cause)
        return finding
    }

    /// What the code wants of the age's title that today's lacks.
    func demand(of reading: TimeReading) -> TimeReading.Demand? {
        timestamps.last.flatMap { reading.demand(unmetBy: $0.text) }
    }

    /// Nil if nothing shows that the code cannot read the title.
    func timeFinding(for literal: SelectorLiteral, _ reading: TimeReading) -> Finding? {
        let subject = "\(literal.shown.clipped(to: Self.shownLimit)) reads the age's title"
        if let newTimestamp {
            return Finding(.scanFormat, .warning, "\(subject), and \(newTimestamp)", details: timestamps)
        }
        guard let demand = demand(of: reading), let today = timestamps.last else { return nil }
        let since = timestamps.reversed().prefix { !demand.isGranted($0.text) }.last ?? today
        let message = "\(subject), and this line wants \(demand.wish), which it has lacked since \(since.label)"
        return Finding(.scanFormat, demand.isSure ? .error : .warning, message, details: timestamps)
    }

    private func advise(_ finding: inout Finding, on breakage: Breakage, _ diagnosis: Diagnosis) throws {
        finding.suggestion = diagnosis.suggestion?.showingInterpolations
        if let suggestion = finding.suggestion {
            finding.add("try", "\(suggestion)   the same elements on every page")
        } else if case .pattern(let pattern) = breakage.search {
            let change = try pattern.change(
                from: breakage.versioned.versions[breakage.change], to: breakage.versioned.now)
            finding.add("before", change?.before)
            finding.add("now", change?.now)
        } else if let selector = breakage.search.selector {
            finding.add(
                "now", try example(ofCounterpart: selector, breakage) ?? "HN's pages no longer have this element")
        }
    }

    private func example(ofCounterpart selector: SelectorSearch, _ breakage: Breakage) throws -> String? {
        let old = try selector.elements(on: breakage.versioned.versions[breakage.change])
        let counterparts = try breakage.versioned.counterparts(of: old, in: breakage.change, tree: selector.tree)
        return try counterparts.compactMap(\.self).first.map(
            breakage.versioned.now.document(selector.tree).example(of:))
    }

    private static func reason(_ mitigation: Breakage.Mitigation) -> String {
        switch mitigation {
        case .worksOn(let kind): "it still works on the usual \(kind)"
        case .worksOnObservedPage(let name): "it still works on \(name)"
        }
    }
}
