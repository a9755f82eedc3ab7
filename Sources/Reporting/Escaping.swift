import Foundation

/// Text from a page or a user stays text in every format.
extension String {
    /// One line, without the control characters that would drive a terminal.
    package var printable: String {
        String(
            String.UnicodeScalarView(
                unicodeScalars.map { $0.isControl ? ($0.properties.isWhitespace ? " " : "\u{FFFD}") : $0 }))
    }

    /// Lines that a terminal shows as they are, and that GitHub's runner does not take for commands.
    package var loggable: String {
        split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map { line in
            let text = String(line).printable.replacing("##[", "## [")
            return text.unicodeScalars.drop(while: \.properties.isWhitespace).starts(with: "::".unicodeScalars)
                ? "· " + text : text
        }.joined(separator: "\n")
    }

    var xmlEscaped: String {
        printable.escaping(["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "'": "&#39;"])
    }

    /// A zero-width space disarms what no backslash can: mentions, references to issues and bare links.
    package var markdownEscaped: String {
        let marks = Dictionary(uniqueKeysWithValues: "\\`*_[]|~$!".unicodeScalars.map { ($0, "\\\($0)") })
        let others: [Unicode.Scalar: String] = [
            "&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@&#8203;", "#": "#&#8203;",
        ]
        return printable.escaping(marks.merging(others) { $1 }).replacing("://", ":&#8203;//").replacing(
            "www.", "www&#8203;."
        )
        .replacing("::", ":&#8203;:")
    }

    package func escaping(_ table: [Unicode.Scalar: String]) -> String {
        unicodeScalars.reduce(into: "") { text, scalar in
            if let escape = table[scalar] { text += escape } else { text.unicodeScalars.append(scalar) }
        }
    }

    fileprivate func replacing(_ old: String, _ new: String) -> String {
        utf8.contains(old.utf8.first ?? 0) ? replacingOccurrences(of: old, with: new, options: .literal) : self
    }

    var lines: [String] { split(separator: "\n", omittingEmptySubsequences: false).map(String.init) }

    func padded(to width: Int) -> String { self + String(repeating: " ", count: Swift.max(0, width - count)) }
}

extension Unicode.Scalar {
    fileprivate var isControl: Bool {
        value < 0x20 || (0x7F...0x9F).contains(value) || (0x2028...0x202E).contains(value) || value == 0xFFFE
            || value == 0xFFFF
    }
}
