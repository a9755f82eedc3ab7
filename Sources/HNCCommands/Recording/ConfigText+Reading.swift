import HNCSelectors
import HNCSupport

extension ConfigText {
    /// `reading`, a group, and `fields`. Below them stand the rules, which are written on one line each.
    private static let depthOfRules = 4

    /// Edits only the entries that differ, so that the others keep their comments.
    mutating func setReading(to reading: JSON) throws {
        let old = try JSON(parsing: text.utf8)["reading"]
        try change(["reading"], from: old, to: reading == [:] ? nil : reading)
    }

    private mutating func change(_ keys: [String], from old: JSON?, to new: JSON?) throws {
        guard old != new else { return }
        guard keys.count < Self.depthOfRules, let before = old?.object, let after = new?.object else {
            return try set(keys, to: new.map { Self.text(of: $0, depth: keys.count) })
        }
        for key in Set(before.keys).union(after.keys).sorted(by: >) {
            try change(keys + [key], from: before[key], to: after[key])
        }
    }

    private static func text(of value: JSON, depth: Int) -> String {
        guard depth < depthOfRules, let members = value.object else { return value.ruleText }
        let indent = "\n" + String(repeating: "  ", count: depth)
        // A section's `row` reads best before its `fields`.
        let lines = members.sorted { ($0.key == "fields" ? 1 : 0, $0.key) < ($1.key == "fields" ? 1 : 0, $1.key) }.map {
            key, member in
            "\(indent)  \"\(key)\": \(text(of: member, depth: depth + 1))"
        }
        return "{" + lines.joined(separator: ",") + indent + "}"
    }
}
