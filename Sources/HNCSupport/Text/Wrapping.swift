/// Breaks a line between its words, so that a terminal need not break it within one.
package struct Wrapping: Sendable {
    /// A word, with the spaces before it.
    private struct Word {
        var gap = ""
        var text = ""
    }

    /// In columns. Nil leaves every line whole, as a log or a file wants it.
    package let width: Int?

    package init(width: Int?) { self.width = width }

    /// The first line starts with `lead`, and the others with `indent`. Words between backticks stay together if they
    /// can. A word that fits no line, such as a long path, is left to stick out.
    package func lines(of text: String, lead: String = "", indent: String = "") -> [String] {
        guard let width, (lead + text).columns > width else { return [lead + text] }
        let words = Self.words(of: text, quotedBy: "`").flatMap { word in
            (indent + word.text).columns > width ? Self.words(of: word.gap + word.text, quotedBy: nil) : [word]
        }
        return Self.fill(words, to: width, lead: lead, indent: indent)
    }

    /// The same for a line of the shell, which still works when it is pasted.
    package func lines(ofCommand command: String, lead: String = "", indent: String = "") -> [String] {
        guard let width, (lead + command).columns > width else { return [lead + command] }
        guard !command.hasPrefix("# ") else { return lines(of: command, lead: lead, indent: lead + "# ") }
        let continuation = " \\"
        let words = Self.words(of: command, quotedBy: "'")
        let lines = Self.fill(words, to: width - continuation.count, lead: lead, indent: indent)
        return lines.dropLast().map { $0 + continuation } + lines.suffix(1)
    }

    /// Wraps the prose of a message. An indented line is code to copy, and stays whole.
    package func message(_ text: String) -> String {
        text.split(separator: "\n", omittingEmptySubsequences: false)
            .flatMap { $0.hasPrefix(" ") ? [String($0)] : lines(of: String($0), indent: "  ") }
            .joined(separator: "\n")
    }

    private static func fill(_ words: [Word], to width: Int, lead: String, indent: String) -> [String] {
        var lines = [lead + (words.first.map { $0.gap + $0.text } ?? "")]
        var used = lines[0].columns
        for word in words.dropFirst() {
            used += word.gap.count + word.text.columns
            if used <= width {
                lines[lines.count - 1] += word.gap + word.text
            } else {
                lines.append(indent + word.text)
                used = (indent + word.text).columns
            }
        }
        return lines
    }

    private static func words(of text: String, quotedBy quote: Character?) -> [Word] {
        var words = [Word()]
        var isQuoted = false
        var isEscaped = false
        for character in text {
            if character == " ", !isQuoted {
                if !words[words.count - 1].text.isEmpty { words.append(Word()) }
                words[words.count - 1].gap.append(character)
            } else {
                words[words.count - 1].text.append(character)
            }
            if character == quote, !isEscaped { isQuoted.toggle() }
            isEscaped = character == "\\" && !isQuoted
        }
        return words.filter { !$0.text.isEmpty }
    }
}

extension String {
    /// The scripts of East Asia, whose characters take two columns, as emoji do.
    private static let wideRanges: [ClosedRange<UInt32>] = [0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xFF01...0xFF60]

    /// How wide a terminal shows it.
    package var columns: Int {
        guard !isASCII else { return utf8.count }
        let wideCount = count { character in
            character.unicodeScalars.contains { scalar in
                scalar.properties.isEmojiPresentation || Self.wideRanges.contains { $0.contains(scalar.value) }
            }
        }
        return count + wideCount
    }

    package func padded(to width: Int) -> String { self + String(repeating: " ", count: Swift.max(0, width - columns)) }
}
