import HNCFiles
import HNCText

/// Edits a config as text, which keeps the user's comments and layout. Each edit is tried in the places where it may
/// belong, and is made where the result parses as was meant.
struct ConfigText {
    private static let tries = 200

    private(set) var text: String
    private let path: String

    init(_ text: String, path: String) { (self.text, self.path) = (text, path) }

    /// Adds keys with their values to a section, or with none to the config itself.
    mutating func insert(_ entries: String, asKeysOf section: String?) throws {
        let added = try JSON(parsing: "{\(entries)}".utf8).object ?? [:]
        let meant = try changing(section) { members in members.merge(added) { _, new in new } }
        let braces = text.indices.lazy.filter { [text] index in text[index] == "{" }
        try take(braces.map { [text] brace in "\(text[...brace])\(entries),\(text[brace...].dropFirst())" }, as: meant)
    }

    /// Removes a key whose value is a list.
    mutating func remove(list key: String, of section: String) throws {
        let meant = try changing(section) { members in members[key] = nil }
        let starts = text.matches(of: /\s*["']?(\w+)["']?\s*:\s*\[/).filter { match in match.output.1 == key }
        let candidates = starts.lazy.flatMap { [text] start in
            // From the end, since each rule has brackets of its own.
            text[start.range.upperBound...].matches(of: /\](?:\s*,)?/).reversed().lazy.map { end in
                String(text[..<start.range.lowerBound] + text[end.range.upperBound...])
            }
        }
        try take(candidates, as: meant)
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

    private mutating func take(_ candidates: some Sequence<String>, as meant: JSON) throws {
        let wanted = try JSON.text(meant)
        let found = candidates.prefix(Self.tries).first { text in (try? JSON.text(JSON(parsing: text.utf8))) == wanted }
        guard let found else { throw InputError(file: path, "found no place in it for the boundary rules") }
        text = found
    }
}
