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

    /// How much of a selector or a comment a finding quotes.
    static let shownLimit = 200
    /// 2026-01-02T03:04:05Z.
    private static let exampleTime = 1_767_323_045

    /// Each format that the age's `title` has had, with its first day.
    private var timestamps: [Finding.Detail] = []
    private let newTimestamp: String?

    init(markup: Markup, observedPages: [ObservedPage]) {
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
        switch breakage.cause {
        case .known(let change):
            finding.message =
                "\(subject) has matched nothing\(pages) since HN \(change.actionPhrase) in \(change.month)"
            cause = change.datedSummary
        case .seen(let loss, let observed):
            finding.message = "\(subject) matches nothing on \(observed.name), where \(loss.description)"
            finding.reason = loss.description
        case .shown(let real, _):
            let reason = real.shapeChange.value.map { "where \($0)" } ?? "and does in the accepted markup"
            finding.message = "\(subject) matches nothing on \(real.name), \(reason)"
            finding.reason = real.shapeChange.value
        }
        if let reason = excuse?.rawValue ?? breakage.mitigation.map(Self.reason) {
            finding.severity = excuse?.isHarmless == true ? .note : .warning
            finding.message += "; \(reason)"
        }
        if excuse?.isHarmless != true { try advise(&finding, on: breakage, diagnosis) }
        finding.add(reason: cause)
        return finding
    }

    func finding(for unmatched: UnmatchedSelector, of literal: SelectorLiteral, isSure: Bool) -> Finding {
        var message = "\(literal.shown.clipped(to: Self.shownLimit)) has matched nothing in any of HN's markups"
        if let slip = unmatched.slips.first { message += "; is \(slip.typed) meant to be \(slip.meant)?" }
        var finding = Finding(
            .scan.member("unmatched", "A selector has never matched Hacker News's markup"), isSure ? .error : .warning,
            message)
        finding.suggestion = unmatched.suggestion
        finding.add("try", unmatched.suggestion)
        return finding
    }

    /// The line that a finding about the title should name, if not that of the selector.
    func line(of reading: TimeReading) -> Int? {
        demand(of: reading)?.line ?? timestamps.last.flatMap { reading.lineOfUnknownFormat(for: $0.text) }
    }

    /// What the code wants of the age's title that today's lacks.
    private func demand(of reading: TimeReading) -> TimeReading.Demand? {
        timestamps.last.flatMap { reading.demand(unmetBy: $0.text) }
    }

    /// Nil if the code only keeps the title, or is seen to take today's form.
    func timeFinding(for literal: SelectorLiteral, _ reading: TimeReading) -> Finding? {
        let subject = "\(literal.shown.clipped(to: Self.shownLimit)) reads the age's title"
        if let newTimestamp {
            return Finding(.scanFormat, .warning, "\(subject), and \(newTimestamp)", details: timestamps)
        }
        guard let today = timestamps.last else { return nil }
        guard let demand = demand(of: reading) else {
            guard reading.lineOfUnknownFormat(for: today.text) != nil else { return nil }
            let message = "\(subject), and nothing shows that this line takes today's form, \(today.text)"
            return Finding(.scanFormat, .warning, message, details: timestamps)
        }
        let since = timestamps.reversed().prefix { !demand.isMet($0.text) }.last ?? today
        let message = "\(subject), and this line wants \(demand.phrase), which it has lacked since \(since.label)"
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
        guard let first = try breakage.find()?.elements.first else { return nil }
        return try breakage.versioned.now.document(selector.tree).example(of: first)
    }

    private static func reason(_ mitigation: Breakage.Mitigation) -> String {
        switch mitigation {
        case .worksOn(let kind): "it still works on the usual \(kind)"
        case .worksOnObservedPage(let name): "it still works on \(name)"
        }
    }
}
