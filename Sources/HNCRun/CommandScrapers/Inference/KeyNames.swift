import HNCContracts
import HNCSupport
import HNParser

/// Keys are mapped by their values, so a scraper that has swapped two would be approved. Their names give that away.
enum KeyNames {
    /// They may stand before a field's name, as in `hn_points`.
    private static let qualifiers = ["", "hn", "story", "post", "article", "num", "submitted", "posted"]

    /// A field that a key's name suggests.
    static func field(suggestedBy path: JSONPath, among fields: [Field] = Field.all) -> Field? {
        let key = (path.description.split(separator: ".").last ?? "").lowercased().filter(\.isLetter)
        let names = qualifiers.filter(key.hasPrefix).map { String(key.dropFirst($0.count)) }
        return fields.first { $0.usualNames.contains(where: names.contains) }
    }

    /// True if a key that is named like one field should not hold the other. An age may well be called a time, a rank
    /// an id, a link by its site, and the way to a thread "comments".
    static func isMixup(of held: Field, named meant: Field) -> Bool {
        guard held.name != meant.name, !held.usualNames.isEmpty else { return false }
        if held.has(.derivable), meant.has(.derivable) || meant.isID { return false }
        if meant.form == .commentCount { return held.form != .link && !held.isID }
        return !(held.form == .link && meant.part == .site)
    }

    static func warnings(about parts: [KeyMap.Part]) -> [String] {
        let warnings = parts.flatMap(\.paths).compactMap { field, path -> String? in
            guard let meant = Self.field(suggestedBy: path), isMixup(of: field, named: meant) else { return nil }
            // In `user.id`, the id is not the row's.
            if meant.isID, path.description.contains(".") { return nil }
            return
                "Warning: \"\(path.description.clipped(to: 60))\" holds the page's \(field.name), and its name suggests "
                + "\(meant.name). If that is a fault of the scraper, mend it and infer again: this entry approves it."
        }
        return Set(warnings).sorted()
    }
}
