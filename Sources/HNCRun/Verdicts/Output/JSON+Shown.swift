import HNCSupport

extension JSON {
    /// Any value that is no list of objects, as a program would print it. Empty for null.
    var shownText: String {
        text ?? number.map { "\($0)" } ?? bool.map { "\($0)" } ?? ""
    }

    /// True for what programs put where they have found nothing.
    var isBlank: Bool {
        let text = shownText.trimmed
        if let number = Double(text), number.isFinite { return number == 0 || number == -1 }
        let words = text.lowercased().words
        guard let first = words.first, first != "-" else { return text.utf8.count <= "–".utf8.count }
        return words.count <= 3 && Self.blankWords.contains(first)
    }

    private static let blankWords: Set = [
        "0", "none", "null", "nil", "nan", "undefined", "false", "unknown", "n", "na", "no", "not", "anonymous",
    ]
}
