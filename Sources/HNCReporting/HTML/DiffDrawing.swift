import HNCSupport

/// A unified diff, with its two sides next to each other.
enum DiffDrawing {
    static func html(_ diff: String) -> String {
        var rows = ["<tr><th>stored</th><th>now</th></tr>"]
        var removed: [String] = []
        var added: [String] = []
        func flush() {
            func cell(_ lines: [String], _ index: Int, _ kind: String) -> String {
                index < lines.count ? "<td class=\"\(kind)\">\(lines[index])</td>" : "<td></td>"
            }
            rows += (0..<max(removed.count, added.count)).map {
                "<tr>\(cell(removed, $0, "old"))\(cell(added, $0, "new"))</tr>"
            }
            removed = []
            added = []
        }
        for line in diff.lines.dropFirst(2) {
            let text = String(line.unicodeScalars.dropFirst()).xmlEscaped
            switch line.unicodeScalars.first {
            case "-": removed.append(text)
            case "+": added.append(text)
            case let mark:
                flush()
                rows.append(
                    mark == " "
                        ? "<tr><td>\(text)</td><td>\(text)</td></tr>"
                        : "<tr><th colspan=\"2\">\(line.xmlEscaped)</th></tr>")
            }
        }
        flush()
        return "<table class=\"diff\">\(rows.joined())</table>"
    }
}
