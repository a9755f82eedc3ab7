import HNCContracts
import HNCReporting
import HNCSupport

/// What the commands write whose result is no report.
extension FileKind {
    static let parsedPage = FileKind("parsed page", anyOf: [.golden, .snapshot])

    /// Only the JSON tells where it came from. A page's text or markup could be anybody's.
    static let matches = list("list of matches", ofObjectsWith: ["name", "attributes", "text", "html"])

    static let history = FileKind("history") { text in
        text.starts(like: #"day +change\n\d{4}-"#) || rows(in: text, under: "changes", have: ["date", "estimated"])
    }

    static let modules = FileKind(
        "list of modules",
        anyOf: [
            FileKind("json", keys: ["modules", "unread", "unowned"], others: ["version"]),
            lines(like: #".+  \d+ files?\b.*, from |not read: |in no module: "#),
        ])

    static let chain = FileKind(
        "chain of imports",
        anyOf: [
            FileKind("json", keys: ["from", "to", "steps", "version"], others: []),
            FileKind("text") { $0.starts(like: #".+ → .+(\n.+:\d+: .+ (imports|names) .+)+\s*\z"#) },
            FileKind("none") { $0.starts(like: #"\S+ does not depend on \S+\.\s*\z"#) },
        ])

    static let imports = FileKind(
        "list of imports",
        anyOf: [list("json", ofObjectsWith: ["file", "line", "module"]), lines(like: #".+:\d+: \S+$"#)])

    private static func list(_ name: String, ofObjectsWith keys: Set<String>) -> FileKind {
        FileKind(name) { text in
            // An empty list as only Foundation lays it out.
            text == "[\n\n]\n" || rows(in: text, under: nil, have: keys)
        }
    }

    private static func lines(like pattern: String) -> FileKind {
        FileKind("text") { text in text.lines.allSatisfy { $0.starts(like: pattern) } }
    }

    private static func rows(in text: String, under key: String?, have keys: Set<String>) -> Bool {
        let json = try? JSON(parsing: text.utf8)
        guard let rows = (key.map { json?[$0] } ?? json)?.array, !rows.isEmpty else { return false }
        return rows.allSatisfy { row in keys.allSatisfy { row[$0] != nil } }
    }
}
