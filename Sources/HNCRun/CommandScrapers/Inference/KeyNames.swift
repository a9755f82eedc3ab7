import HNCContracts
import HNCSupport
import HNParser

/// Keys are mapped by their values, so a scraper that has swapped two would be approved. Their names give that away.
enum KeyNames {
    /// A field that a key's name suggests.
    static func field(suggestedBy path: JSONPath) -> Field? {
        let key = (path.description.split(separator: ".").last ?? "").lowercased().filter(\.isLetter)
        return Field.all.first { $0.usualNames.contains(key) }
    }

    static func warnings(about parts: [KeyMap.Part]) -> [String] {
        let warnings = parts.flatMap(\.paths).compactMap { field, path -> String? in
            guard !field.usualNames.isEmpty, let meant = Self.field(suggestedBy: path), meant.name != field.name else {
                return nil
            }
            // In `user.id`, the id is not the row's.
            if meant.isID, path.description.contains(".") { return nil }
            return
                "Warning: \"\(path.description.clipped(to: 60))\" holds the page's \(field.name), and its name suggests "
                + "\(meant.name). If that is a fault of the scraper, mend it and infer again: this entry approves it."
        }
        return Set(warnings).sorted()
    }
}
