/// One difference between a profile and a page, in one scope.
struct Change {
    enum Kind {
        /// A hook that nearly all rows had is on none.
        case lost
        /// Such a hook is left on fewer than half.
        case fading
        case format
        case new
        case cosmeticLoss
        case cosmeticArrival
    }

    /// Changes with the same cause are one finding, in however many scopes they show.
    struct Cause: Hashable {
        let kind: Kind
        let hook: Hook
    }

    let kind: Kind
    let scope: HookScope
    let hook: Hook
    /// The rows that show the change.
    let rowCount: Int
    /// For a format, the new one.
    var format: String?

    var cause: Cause { Cause(kind: kind, hook: hook) }

    /// The changes, by hook. For each hook, the scope with the most rows comes first.
    static func between(_ profile: MarkupProfile, and page: PageHooks) -> [Change] {
        var changes: [Change] = []
        for (scope, found) in page.byScope {
            guard let known = profile.sections[scope] else { continue }
            changes += losses(from: known, in: found, scope)
            changes += arrivals(in: found, since: known, scope)
            changes += newFormats(in: found, since: known, scope)
        }
        return changes.sorted { left, right in
            (left.hook.name, -left.rowCount, left.scope.name) < (right.hook.name, -right.rowCount, right.scope.name)
        }
    }

    private static func losses(from known: MarkupProfile.Section, in found: PageHooks.ScopeHooks, _ scope: HookScope)
        -> [Change]
    {
        var changes: [Change] = []
        for (hook, record) in known.hooks where record.isReliable {
            let left = found.hooks[hook]?.rowCount ?? 0
            let missing = found.rowCount - left
            if left == 0 {
                let kind: Kind = scope.isLossAnError ? .lost : .cosmeticLoss
                changes.append(Change(kind: kind, scope: scope, hook: hook, rowCount: missing))
            } else if !left.isHalfOrMore(of: found.rowCount), !scope.isCosmetic {
                changes.append(Change(kind: .fading, scope: scope, hook: hook, rowCount: missing))
            }
        }
        return changes
    }

    private static func arrivals(in found: PageHooks.ScopeHooks, since known: MarkupProfile.Section, _ scope: HookScope)
        -> [Change]
    {
        found.hooks.compactMap { hook, occurrence in
            guard known.hooks[hook] == nil, occurrence.rowCount.isHalfOrMore(of: found.rowCount) else { return nil }
            let kind: Kind = scope.isCosmetic ? .cosmeticArrival : .new
            return Change(kind: kind, scope: scope, hook: hook, rowCount: occurrence.rowCount)
        }
    }

    private static func newFormats(
        in found: PageHooks.ScopeHooks, since known: MarkupProfile.Section, _ scope: HookScope
    ) -> [Change] {
        found.formats.compactMap { attribute, formats in
            guard let old = known.formats[attribute] else { return nil }
            let new = formats.filter { format, _ in old[format] == nil }
            guard let format = new.keys.min() else { return nil }
            let rowCount = new.values.map(\.rowCount).reduce(0, +)
            return Change(
                kind: .format, scope: scope, hook: .dataAttribute(attribute), rowCount: rowCount, format: format)
        }
    }
}
