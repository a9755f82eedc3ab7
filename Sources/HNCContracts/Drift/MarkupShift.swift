import HNParser

/// How one markup differs from another, apart from any scope.
///
/// HN changes a class or a format everywhere at once, so what one kind of page shows holds for the other kinds too.
struct MarkupShift {
    private var lostHooks: Set<Hook> = []
    private var lostFormats: [DataAttribute: Set<String>] = [:]
    /// With an example of each.
    private var newFormats: [DataAttribute: [String: String]] = [:]

    init(from old: MarkupProfile, to new: MarkupProfile) {
        for (scope, before) in old.sections where !scope.isCosmetic {
            guard let after = new.sections[scope] else { continue }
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
            return hasLostFormat || !lostHooks.isDisjoint(with: found.hooks.keys)
        }
    }

    func applied(to section: MarkupProfile.Section) -> MarkupProfile.Section {
        var shifted = section
        for hook in lostHooks { shifted.hooks[hook] = nil }
        for attribute in section.formats.keys {
            shifted.formats[attribute]?.merge(newFormats[attribute] ?? [:]) { own, _ in own }
        }
        return shifted
    }
}
