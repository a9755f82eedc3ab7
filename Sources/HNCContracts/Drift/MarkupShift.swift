import HNParser

/// How one markup differs from another, apart from any scope.
///
/// HN changes a class or a format everywhere at once, so what one kind of page shows holds for the other kinds too.
struct MarkupShift {
    private var lostHooks: Set<Hook> = []
    private var lostFormats: [DataAttribute: Set<String>] = [:]
    /// With an example of each.
    private var newFormats: [DataAttribute: [String: String]] = [:]

    private var differences: [Difference] = []

    init(from old: MarkupProfile, to new: MarkupProfile) {
        for (scope, before) in old.sections where !scope.isCosmetic {
            guard let after = new.sections[scope] else { continue }
            let outlines = Dictionary(uniqueKeysWithValues: after.outlines.map { ($0, 1) })
            differences += ShapeChange.between(before.outlines, and: outlines, in: scope).map(\.difference)
            for (hook, record) in before.hooks where record.isReliable && after.hooks[hook] == nil {
                lostHooks.insert(hook)
            }
            for (attribute, formats) in before.formats {
                guard let current = after.formats[attribute] else { continue }
                lostFormats[attribute, default: []].formUnion(Set(formats.keys).subtracting(current.keys))
                newFormats[attribute, default: [:]].merge(current) { first, _ in first }
            }
        }
        // What still stands in another scope has only left this one.
        for section in new.sections.values { lostHooks.subtract(section.hooks.keys) }
    }

    /// True if the page still has something that the new markup has dropped.
    func outdates(_ page: PageHooks) -> Bool {
        page.byScope.values.contains { found in
            let hasLostFormat = found.formats.contains { attribute, formats in
                lostFormats[attribute]?.isDisjoint(with: formats.keys) == false
            }
            return hasLostFormat || !lostHooks.isDisjoint(with: found.hooks.keys) || hasOldShape(found)
        }
    }

    func applied(to section: MarkupProfile.Section) -> MarkupProfile.Section {
        var shifted = section
        shifted.toleratedShapeChanges = Set(differences.map(\.cause))
        for hook in lostHooks { shifted.hooks[hook] = nil }
        for attribute in section.formats.keys {
            shifted.formats[attribute]?.merge(newFormats[attribute] ?? [:]) { own, _ in own }
        }
        return shifted
    }

    /// True if some element of these rows has yet to make a change. A bare tag could be any element.
    private func hasOldShape(_ found: PageHooks.ScopeHooks) -> Bool {
        let named = differences.filter { $0.now.isLink || !$0.now.classes.isEmpty }
        guard !named.isEmpty else { return false }
        let elements = found.outlines.keys.compactMap(Outline.init(spelling:)).flatMap(\.subtree)
        return named.contains { difference in
            let alike = elements.filter { $0.key == difference.before.key }
            return difference.now.differences(from: alike).contains { $0.cause == difference.cause }
        }
    }
}
