import HNCSupport

/// Edits a config as text, which keeps the user's comments and layout. Each edit is tried in the places where it may
/// belong, and is made where the result parses as was meant.
struct ConfigText {
    private static let tries = 200

    /// With the line ends and the byte-order mark that it had.
    private(set) var text: String
    private let path: String

    /// A file that is not there starts as an empty config.
    init(path: String) throws {
        guard !Files.exists(path) || !Files.isReadOnly(path) else { throw InputError(file: path, "it is read-only") }
        self.path = path
        text = Files.exists(path) ? String(decoding: try Files.read(path), as: UTF8.self) : "{\n  \"version\": 1\n}\n"
    }

    /// Adds keys with their values to a section, or with none to the config itself.
    mutating func insert(_ entries: String, asKeysOf section: String?) throws {
        let added = try JSON(parsing: "{\(entries)}".utf8).object ?? [:]
        guard !added.isEmpty else { return }
        try insert(entries, after: "{", as: changing(section) { members in members.merge(added) { _, new in new } })
    }

    /// Puts items at the start of a list, which is made if it is not there.
    /// - Parameters:
    ///   - items: As text, without brackets.
    ///   - key: The list's.
    ///   - section: Nil for a list of the config itself.
    ///   - isOld: Picks the items to take out, of those that hold no other object.
    /// - Throws: If there is no place for them.
    mutating func add(
        _ items: String, to key: String, of section: String?, removing isOld: (JSON) -> Bool = { _ in false }
    ) throws {
        let whole = try JSON(parsing: text.utf8)
        guard (section.map { name in whole[name] } ?? whole)?[key] != nil else {
            let indent = section == nil ? "\n  " : "\n    "
            return try insert("\(indent)\"\(key)\": [\(items)\(indent)]", asKeysOf: section)
        }
        let added = try JSON(parsing: "[\(items)]".utf8).array ?? []
        let meant = try changing(section) { members in
            members[key] = .array(added + (members[key]?.array ?? []).filter { item in !isOld(item) })
        }
        var (kept, rest) = ("", text[...])
        for match in text.matches(of: /\s*(\{[^{}]*\})(\s*,)?/)
        where (try? JSON(parsing: match.1.utf8)).map(isOld) == true {
            kept += rest[..<match.range.lowerBound]
            rest = text[match.range.upperBound...]
            // The user's own last one must then lose its comma.
            if match.2 == nil, kept.last == "," { kept.removeLast() }
        }
        text = kept + rest
        try insert(items, after: "[", as: meant)
    }

    private func changing(_ section: String?, _ change: (inout [String: JSON]) -> Void) throws -> JSON {
        var whole = try JSON(parsing: text.utf8).object ?? [:]
        guard let section else {
            change(&whole)
            return try JSON(encoding: whole)
        }
        var members = whole[section]?.object ?? [:]
        change(&members)
        whole[section] = try JSON(encoding: members)
        return try JSON(encoding: whole)
    }

    private mutating func insert(_ items: String, after bracket: Character, as meant: JSON) throws {
        let wanted = try JSON.text(meant)
        let items = text.utf8.contains(13) ? items.replacing("\n", with: "\r\n") : items
        for place in text.indices.filter({ index in text[index] == bracket }).prefix(Self.tries) {
            // Without a comma first, since strict JSON allows none at the end.
            for comma in ["", ","] {
                let edited = "\(text[...place])\(items)\(comma)\(text[place...].dropFirst())"
                guard (try? JSON.text(JSON(parsing: edited.utf8))) == wanted else { continue }
                text = edited
                return
            }
        }
        throw InputError(file: path, "found no place in it for what was to be added")
    }
}
