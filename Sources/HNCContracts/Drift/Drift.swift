import Findings
import HNCSupport
import HNParser
import HTMLDocument

/// Words the changes between a profile and a page as findings, one for each cause.
///
/// Content is never drift: users' words, poll rows, notices, faded or collapsed comments, green names, colours, the
/// black bar, being signed in, and a closed thread's lack of a form and of reply links.
struct Drift {
    /// The changes of one cause. The first is in the scope with the most rows.
    private struct Group {
        let changes: [Change]
        var lead: Change { changes[0] }
    }

    private let profile: MarkupProfile
    let page: PageHooks
    let changes: [Change]
    let shapeChanges: [ShapeChange]
    let file: String
    var earlierRows = EarlierRows.none

    /// With how many rows were compared in each region. It cannot pass if the profile has none of the page's regions.
    static func check(
        _ page: PageHooks, of source: SourcePage, against profile: MarkupProfile, earlierRows: EarlierRows = .none
    ) -> Check {
        let file = source.file
        let counts = Region.allCases.compactMap { region -> Comparison.Count? in
            guard let found = page.byScope[.markup(region)] else { return nil }
            let isKnown = profile.sections[.markup(region)] != nil
            return Comparison.Count(region.rawValue, rows: isKnown ? found.rowCount : 0)
        }
        var findings = findings(in: page, against: profile, file: file, earlierRows: earlierRows)
        if source.isAsSent, page.byScope[.absoluteLinks] != nil, profile.sections[.absoluteLinks] == nil {
            findings.append(
                Finding(.driftFormat, .error, file: file, "HN's own links are now absolute", cause: "links"))
        }
        var check = Check("drift \(source.name)", findings)
        if counts.allSatisfy({ $0.rows == 0 }) {
            let message = "could not compare: the profile knows no part of such a page"
            check = .inconclusive(check.name, rule: .drift.member("uncompared"), file: file, message)
        }
        check.comparisons = [Comparison("drift", counts: counts)]
        return check
    }

    static func findings(
        in page: PageHooks, against profile: MarkupProfile, file: String, earlierRows: EarlierRows = .none
    ) -> [Finding] {
        var drift = Drift(
            Change.between(profile, and: page), ShapeChange.between(profile, and: page), profile, page, file: file)
        drift.earlierRows = earlierRows
        return drift.findings
    }

    init(_ changes: [Change], _ shapeChanges: [ShapeChange], _ profile: MarkupProfile, _ page: PageHooks, file: String)
    {
        self.changes = changes
        self.shapeChanges = shapeChanges
        self.profile = profile
        self.page = page
        self.file = file
    }

    var findings: [Finding] {
        var findings: [Finding] = []
        var successors: Set<Hook?> = []
        for group in groups(of: .lost) + groups(of: .fading) {
            let replacement = HookReplacement(of: group.lead, among: changes, profile, page)
            successors.insert(replacement.successor)
            findings.append(loss(group, replacement))
        }
        findings += groups(of: .format).map(formatChange) + shapeFindings
        findings += groups(of: .new).filter { !successors.contains($0.lead.hook) }.map(arrival)
        return findings + groups(of: .cosmeticLoss, .cosmeticArrival).map(cosmeticChange)
    }

    private func groups(of kinds: Change.Kind...) -> [Group] {
        let chosen = changes.filter { kinds.contains($0.kind) }
        return Dictionary(grouping: chosen, by: \.cause).values.map(Group.init).sorted { left, right in
            left.lead.cause.key < right.lead.cause.key
        }
    }

    private func loss(_ group: Group, _ replacement: HookReplacement) -> Finding {
        let hook = group.lead.hook
        let scope = group.lead.scope
        var message = "\(hook.phrase) is gone from \(extent(of: group))"
        var element = replacement.element
        if hook == .adjacentSubtext {
            message = "a row stands between the title and its subtext in \(extent(of: group))"
            element = page.rows(in: scope).first.flatMap { page.parsed.document.nextElement(after: $0.element) }
        }
        if let successor = replacement.successor {
            message += ": \(hook.name) became \(successor.name)"
            element = page[scope].hooks[successor]?.node
        }
        var finding = finding(for: group, message)
        finding.reason = Loss(change: group.lead, successor: replacement.successor).description
        finding.suggestion = replacement.selector
        finding.add("before", profile.sections[scope]?.hooks[hook]?.example)
        finding.add("now", example(of: element))
        finding.add("try", finding.suggestion)
        return finding
    }

    private func formatChange(_ group: Group) -> Finding {
        let change = group.lead
        var finding = finding(for: group, "\(change.hook.phrase) changed its format on \(extent(of: group))")
        guard case .dataAttribute(let attribute) = change.hook, let format = change.format else { return finding }
        let known = profile.sections[change.scope]?.formats[attribute] ?? [:]
        let old = known.keys.min() ?? ""
        finding.message += ": \(old) became \(format.clipped(to: 80))"
        finding.reason = Loss(change: change, successor: nil).description
        finding.add("before", known[old])
        finding.add("now", example(of: page[change.scope].formats[attribute]?[format]?.node))
        return finding
    }

    private func arrival(_ group: Group) -> Finding {
        let change = group.lead
        var finding = finding(for: group, "\(change.hook.phrase) is new on \(extent(of: group))")
        finding.add("now", example(of: page[change.scope].hooks[change.hook]?.node))
        return finding
    }

    private func cosmeticChange(_ group: Group) -> Finding {
        let change = group.lead
        let verb = change.kind == .cosmeticArrival ? "is new in" : "is gone from"
        return finding(for: group, "\(change.hook.name) \(verb) the \(change.scope.name)")
    }

    private func example(of node: Node?) -> String? { node.map(page.parsed.document.example(of:)) }

    /// "29 of 29 story rows and the job row".
    private func extent(of group: Group) -> String {
        group.changes.map { page.extent(of: $0.rowCount, in: $0.scope) }.joined(separator: " and ")
    }

    private func finding(for group: Group, _ message: String) -> Finding {
        let kind = group.lead.kind
        var finding = Finding(kind.rule, kind.severity, file: file, message, cause: group.lead.cause.key)
        finding.changedRow = row(showing: group.lead)
        return finding
    }
}

extension Change.Kind {
    fileprivate var rule: RuleID {
        switch self {
        case .lost: .driftLost
        case .fading: .driftFading
        case .format: .driftFormat
        case .new: .driftNew
        case .cosmeticLoss, .cosmeticArrival: .drift.member("cosmetic")
        }
    }

    fileprivate var severity: Finding.Severity {
        switch self {
        case .lost, .format: .error
        case .fading: .warning
        case .new, .cosmeticLoss, .cosmeticArrival: .note
        }
    }
}

extension Change.Cause {
    /// With the finding's rule, this tells causes apart across pages and runs.
    fileprivate var key: String { kind == .cosmeticArrival ? "\(hook.name) new" : hook.name }
}
