import Findings
import HNParser

/// A profile that follows the markup from page to page: it reports each change once, and then adopts it.
struct MarkupFollower: Sendable {
    private var profile = MarkupProfile()
    /// Positions in the archive.
    private var lastSeen: [HookScope: Int] = [:]
    private var reportedAt: [Change.Cause: Int] = [:]
    private var shapeReportedAt: [String: Int] = [:]
    private var lastPage: ParsedPage?

    init() {}

    /// The findings that are news at this page.
    mutating func follow(_ page: PageHooks, file: String, position: Int) -> [Finding] {
        let changes = Change.between(profile, and: page)
        let news = changes.filter(isNews)
        let shapeChanges = ShapeChange.between(profile, and: page)
        let shapeNews = shapeChanges.filter { !isCatchingUp($0.scope, with: shapeReportedAt[$0.difference.cause]) }
        let findings = findings(of: news, shapeNews, on: page, file: file)
        lastPage = page.parsed
        for change in news { reportedAt[change.cause] = position }
        for change in shapeNews { shapeReportedAt[change.difference.cause] = position }
        // So that a return to the earlier shape is a change too.
        for change in shapeChanges where change.rowCount.isHalfOrMore(of: page[change.scope].rowCount) {
            profile.sections[change.scope]?.outlines = []
        }
        for scope in page.byScope.keys { lastSeen[scope] = position }
        adopt(changes, of: page)
        return findings
    }

    private func findings(of news: [Change], _ shapeNews: [ShapeChange], on page: PageHooks, file: String) -> [Finding]
    {
        guard !news.isEmpty || !shapeNews.isEmpty else { return [] }
        var drift = Drift(news, shapeNews, profile, page, file: file)
        drift.earlierRows = EarlierRows { [lastPage] in [lastPage].compactMap(\.self) }
        return drift.findings
    }

    private func isNews(_ change: Change) -> Bool {
        guard let reported = reportedAt[change.cause] else { return true }
        guard change.kind == .lost || change.kind == .format else { return false }
        return !isCatchingUp(change.scope, with: reported)
    }

    /// True for a scope that was absent when a change was reported, as job rows often are.
    private func isCatchingUp(_ scope: HookScope, with reported: Int?) -> Bool {
        guard let reported else { return false }
        return reported > lastSeen[scope] ?? 0
    }

    private mutating func adopt(_ changes: [Change], of page: PageHooks) {
        for change in changes where change.kind == .lost || change.kind == .cosmeticLoss {
            profile.sections[change.scope]?.hooks[change.hook] = nil
            // Outlines with the lost class would be paired wrongly with those of later pages.
            if change.kind == .lost { profile.sections[change.scope]?.outlines = [] }
        }
        for (scope, found) in page.byScope { forgetFormats(missingFrom: found, in: scope) }
        // A fading hook keeps its standing, so that its loss on a later page is still an error.
        let fading = changes.filter { $0.kind == .fading }.map(\.hook)
        profile.learn(page, counting: .sinceArrival, frozen: Set(fading))
    }

    /// So that a return to an earlier format is a change too.
    private mutating func forgetFormats(missingFrom found: PageHooks.ScopeHooks, in scope: HookScope) {
        for (attribute, shown) in found.formats {
            guard let known = profile.sections[scope]?.formats[attribute] else { continue }
            let keptCount = known.keys.count { shown[$0] != nil }
            // One row shows one format, and says nothing against the others.
            guard keptCount < known.count, found.rowCount > 1 || keptCount == 0 else { continue }
            profile.sections[scope]?.formats[attribute] = known.filter { format, _ in shown[format] != nil }
        }
    }
}
