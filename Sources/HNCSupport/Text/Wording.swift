import Foundation

/// "1 row", "2 rows".
package func counted(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }

/// The first few items, and how many more there are.
package func listed(_ items: some Collection<some CustomStringConvertible>, first shown: Int = 3) -> String {
    items.prefix(shown).map(\.description).joined(separator: ", ")
        + (items.count > shown ? " and \(items.count - shown) more" : "")
}

extension String {
    /// The lines, without an empty one after the last line break.
    package var lines: [String] {
        var lines = utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        if lines.last?.isEmpty == true { lines.removeLast() }
        return lines.map { String(Substring($0)) }
    }

    package var isASCII: Bool { utf8.allSatisfy(Unicode.ASCII.isASCII) }

    /// Without the spaces, tabs and line breaks at its ends.
    package var trimmed: String {
        guard let start = utf8.firstIndex(where: { $0 > 32 }) else { return "" }
        let end = utf8.lastIndex { $0 > 32 } ?? start
        return String(Substring(utf8[start...end]))
    }

    package var withoutTrailingSpace: String {
        let end = utf8.lastIndex { $0 != UInt8(ascii: " ") && $0 != UInt8(ascii: "\t") }
        return end.map { String(Substring(utf8[...$0])) } ?? ""
    }

    /// At most `limit` bytes of UTF-8, which is within any service's count of characters.
    package func clipped(to limit: Int) -> String {
        guard utf8.count > limit else { return self }
        var size = "…".utf8.count
        let kept = unicodeScalars.prefix { scalar in
            size += UTF8.width(scalar)
            return size <= limit
        }
        return String(kept) + "…"
    }

    /// The text as one word of a shell command that a person may paste.
    package var shellQuoted: String {
        let isPlain = !isEmpty && allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "./_-".contains($0)) }
        return isPlain ? self : "'" + replacingOccurrences(of: "'", with: "'\\''") + "'"
    }
}

extension Double {
    /// Up to two decimals, with a point in every locale.
    package var plain: String {
        var text = String(format: "%.2f", self)
        while text.hasSuffix("0") { text.removeLast() }
        return text.hasSuffix(".") ? String(text.dropLast()) : text
    }
}
