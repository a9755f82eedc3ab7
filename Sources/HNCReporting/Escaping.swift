import HNCSupport

/// Text from a page or a user stays text in every format.
extension String {
    var xmlEscaped: String {
        printable.escaping(["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "'": "&#39;"])
    }

    /// A zero-width space disarms what no backslash can: mentions, references to issues and bare links.
    package var markdownEscaped: String {
        let marks = Dictionary(uniqueKeysWithValues: "\\`*_[]|~$!".unicodeScalars.map { ($0, "\\\($0)") })
        let others: [Unicode.Scalar: String] = [
            "&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@&#8203;", "#": "#&#8203;",
        ]
        return printable.escaping(marks.merging(others) { $1 }).replacing(literal: "://", with: ":&#8203;//").replacing(
            literal: "www.", with: "www&#8203;."
        )
        .replacing(literal: "::", with: ":&#8203;:")
    }

    package func escaping(_ table: [Unicode.Scalar: String]) -> String {
        unicodeScalars.reduce(into: "") { text, scalar in
            if let escape = table[scalar] { text += escape } else { text.unicodeScalars.append(scalar) }
        }
    }
}
