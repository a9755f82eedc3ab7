/// One difference between a profile and a page, in one scope.
struct Change {
    enum Kind: String {
        /// A hook that nearly all rows had is on none.
        case lost
        /// Such a hook is left on fewer than half.
        case fading
        case format
        case new
        case cosmetic
    }

    let kind: Kind
    let scope: Scope
    /// The hook or the data attribute.
    let subject: String
    /// The rows that show the change.
    let rows: Int
    /// For a format, the new one.
    var format: String?
    var isArrival = false

    /// Changes with the same cause are one finding, in however many scopes they show.
    var cause: String { "\(kind) \(subject)\(isArrival ? " new" : "")" }

    static func between(_ profile: MarkupProfile, and observation: Observation) -> [Change] {
        var changes: [Change] = []
        for (scope, seen) in observation.parts {
            guard let known = profile.scopes[scope.name] else { continue }
            let isCosmetic = scope.isCosmetic
            for (name, hook) in known.hooks where hook.always {
                let left = seen.hooks[name]?.rows ?? 0
                guard left == 0 || (left * 2 < seen.rowCount && !isCosmetic) else { continue }
                let kind: Kind = isCosmetic ? .cosmetic : left == 0 ? .lost : .fading
                changes.append(Change(kind: kind, scope: scope, subject: name, rows: seen.rowCount - left))
            }
            for (name, sighting) in seen.hooks where known.hooks[name] == nil && sighting.rows * 2 >= seen.rowCount {
                changes.append(
                    Change(
                        kind: isCosmetic ? .cosmetic : .new, scope: scope, subject: name, rows: sighting.rows,
                        isArrival: true))
            }
            for (attribute, formats) in seen.formats {
                guard let old = known.formats[attribute] else { continue }
                let new = formats.filter { old[$0.key] == nil }
                guard let format = new.keys.min() else { continue }
                let rows = new.values.reduce(0) { $0 + $1.rows }
                changes.append(Change(kind: .format, scope: scope, subject: attribute, rows: rows, format: format))
            }
        }
        return changes.sorted { ($0.subject, $1.rows, $0.scope) < ($1.subject, $0.rows, $1.scope) }
    }
}
