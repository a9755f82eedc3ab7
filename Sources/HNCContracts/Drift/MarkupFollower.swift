import Findings

/// A profile that follows the markup from page to page: it reports each change once, and then adopts it.
struct MarkupFollower: Sendable {
    private var profile = MarkupProfile()
    /// Positions in the archive.
    private var lastSeen: [HookScope: Int] = [:]
    private var reportedAt: [Change.Cause: Int] = [:]

    init() {}

    /// The findings that are news at this page.
    mutating func follow(_ page: PageHooks, file: String, position: Int) -> [Finding] {
        let changes = Change.between(profile, and: page)
        let news = changes.filter(isNews)
        let findings = news.isEmpty ? [] : Drift(news, profile, page, file: file).findings
        for change in news { reportedAt[change.cause] = position }
        for scope in page.byScope.keys { lastSeen[scope] = position }
        adopt(changes, of: page)
        return findings
    }

    private func isNews(_ change: Change) -> Bool {
        guard let reported = reportedAt[change.cause] else { return true }
        guard change.kind == .lost || change.kind == .format else { return false }
        // A scope that was absent when the change came, such as job rows, is only catching up.
        return reported <= lastSeen[change.scope] ?? 0
    }

    private mutating func adopt(_ changes: [Change], of page: PageHooks) {
        for change in changes where change.kind == .lost || change.kind == .cosmeticLoss {
            profile.sections[change.scope]?.hooks[change.hook] = nil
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
