import HNCBytes
import HNCFiles
import HNCText

/// Edits a config as text, which keeps the user's comments and layout. Each edit is tried in the places where it may
/// belong, and is made where the result parses as was meant.
struct ConfigText {
    private static let tries = 200

    private var text: String
    private let path: String
    private let saved: [UInt8]

    init(path: String) throws { (text, self.path, saved) = (try Files.text(path), path, try Files.read(path)) }

    /// With the line ends and the byte-order mark that it had.
    var bytes: [UInt8] {
        Array(saved.prefix(saved.byteOrderMarkLength))
            + (saved.contains(13) ? text.replacing("\n", with: "\r\n") : text).utf8
    }

    /// Adds keys with their values to a section, or with none to the config itself.
    mutating func insert(_ entries: String, asKeysOf section: String?) throws {
        let added = try JSON(parsing: "{\(entries)}".utf8).object ?? [:]
        guard !added.isEmpty else { return }
        try insert(entries, after: "{", as: changing(section) { members in members.merge(added) { _, new in new } })
    }

    /// Takes objects that hold no others out of a section's list, and puts new ones at its start.
    mutating func replace(_ isOld: (JSON) -> Bool, by items: String, in key: String, of section: String) throws {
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
        for place in text.indices.filter({ index in text[index] == bracket }).prefix(Self.tries) {
            // Without a comma first, since strict JSON allows none at the end.
            for comma in ["", ","] {
                let edited = "\(text[...place])\(items)\(comma)\(text[place...].dropFirst())"
                guard (try? JSON.text(JSON(parsing: edited.utf8))) == wanted else { continue }
                text = edited
                return
            }
        }
        throw InputError(file: path, "found no place in it for the boundary rules")
    }
}
