import HNCBytes

/// Finds where a file defines a name, by how most languages write that.
enum Definitions {
    private static let keywords: Set = ["def", "function", "func", "fun", "fn", "const", "let", "var", "val", "final"]
    private static let lengthLimit = 2000

    /// The line that defines it, and those after it that are indented further.
    static func body(of name: String, in source: [UInt8]) -> Range<Int>? {
        guard !name.isEmpty else { return nil }
        let word = Array(name.utf8)
        var searched = 0
        while let start = source.offset(of: word, from: searched) {
            searched = start + word.count
            guard !source[at: start - 1].isOfName, !source[at: searched].isOfName else { continue }
            let lineStart = source.start(before: start) { !$0.endsLine }
            let lead = source.text(lineStart..<start)
            let next = source.end(from: searched, while: \.isSpace)
            let isAssigned = lead.words.isEmpty && source.has(Array("= ".utf8), at: next)
            if isAssigned || keywords.contains(lead.words.last ?? "") { return block(from: lineStart, in: source) }
        }
        return nil
    }

    private static func block(from start: Int, in source: [UInt8]) -> Range<Int> {
        let indentation = source.end(from: start, while: \.isSpace) - start
        var end = source.endOfLine(from: start)
        while end < min(source.count, start + lengthLimit) {
            let next = source.end(from: end, while: \.isSpace)
            guard next - source.start(before: next, while: { !$0.endsLine }) > indentation else { break }
            end = source.endOfLine(from: next)
        }
        return start..<min(end, start + lengthLimit)
    }
}
