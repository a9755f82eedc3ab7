import Foundation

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
            let text = String(line).printable.replacing(literal: "##[", with: "## [")
            return text.unicodeScalars.drop(while: \.properties.isWhitespace).starts(with: "::".unicodeScalars)
                ? "· " + text : text
        }.joined(separator: "\n")
    }

    package func replacing(literal old: String, with new: String) -> String {
        utf8.contains(old.utf8.first ?? 0) ? replacingOccurrences(of: old, with: new, options: .literal) : self
    }
}

extension Unicode.Scalar {
    fileprivate var isControl: Bool {
        value < 0x20 || (0x7F...0x9F).contains(value) || (0x2028...0x202E).contains(value) || value == 0xFFFE
            || value == 0xFFFF
    }
}
