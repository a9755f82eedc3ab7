import HNModel

/// One change that HN made to its markup.
package struct MarkupChange: Sendable {
    /// The last day on which the old markup was seen, and the first with the new one.
    package struct Window: Sendable {
        package let after: String
        package let by: String
    }

    /// A part of the page that several changes have altered, each replacing the one before.
    enum Subject { case titleLink, timestamp, gap, commentHead, storyText, voteSpacing, referrer }

    /// For whom `run` tries the markup of the day before a change. Each probe costs a start, so few changes have one.
    package enum Probe: Sendable {
        /// A program that gives titles today, and one that gives none.
        case withTitles, withoutTitles
        /// A program that has run out of time with nothing to show.
        case slow
        /// A program that has worked in no other.
        case lastResort
        /// An extension or a userscript.
        case script
    }

    /// The first day of the new markup. With a `window`, it is an estimate.
    package let day: String
    package private(set) var window: Window?
    /// What changed, in a line.
    package let summary: String
    /// Completes "since HN …" in a finding about a selector.
    package let actionPhrase: String
    /// True if it broke many scrapers.
    package private(set) var isMajor = false
    private(set) var subject: Subject?
    private var chosenProbes: Set<Probe>?
    let apply: @Sendable (inout Style) -> Void

    init(_ day: String, _ summary: String, actionPhrase: String, apply: @escaping @Sendable (inout Style) -> Void) {
        self.day = day
        self.summary = summary
        self.actionPhrase = actionPhrase
        self.apply = apply
    }

    func estimated(after: String, by: String) -> MarkupChange {
        var change = self
        change.window = Window(after: after, by: by)
        return change
    }

    /// What it alters, if other changes alter that too.
    package var subjectName: String? { subject.map { "\($0)" } }

    func about(_ subject: Subject) -> MarkupChange {
        var change = self
        change.subject = subject
        return change
    }

    var major: MarkupChange {
        var change = self
        change.isMajor = true
        return change
    }

    /// Chooses the scrapers for which `run` tries the markup before this change. None, if a nearby change has them.
    func probed(for probes: Probe...) -> MarkupChange {
        var change = self
        change.chosenProbes = Set(probes)
        return change
    }

    /// A major change has some unless the history says otherwise.
    var probes: Set<Probe> { chosenProbes ?? (isMajor ? [.lastResort, .script] : []) }

    /// What changed, and when.
    package var datedSummary: String { "\(summary), \(date)" }

    /// "November 2026".
    package var month: String {
        let parts = day.split(separator: "-").compactMap { Int($0) }
        return "\(CivilTime.monthNames[parts[1] - 1]) \(parts[0])"
    }

    /// The day, or the days between which it lies.
    package var date: String {
        window.map { "between \($0.after) and \($0.by)" } ?? "on \(day)"
    }

}
