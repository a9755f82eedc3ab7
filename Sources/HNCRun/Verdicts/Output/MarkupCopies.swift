import HNCBytes

/// Finds where a text repeats HN's own markup, as a saved page or a line left over from debugging does.
enum MarkupCopies {
    /// A page of the program's own would have none of these in a tag.
    private static let marks = [
        "hnmain", "athing", "titleline", "titlelink", "storylink", "sitebit", "hnuser", "comhead",
        "commtext", "votearrow", "id=\"score_", "\"vote?id=", "\"hide?id=", "\"from?site=", "\"user?id=",
    ].map { Array($0.utf8) }
    private static let longestTag = 300

    /// Whole lines, from such a tag to the one that closes it.
    static func ranges(in bytes: [UInt8]) -> [Range<Int>] {
        var ranges: [Range<Int>] = []
        var offset = 0
        while let start = nextTag(in: bytes, from: offset) {
            let limit = min(start + longestTag, bytes.count)
            let tag = Array(bytes[start..<limit].prefix { $0 != UInt8(ascii: ">") })
            offset = start + 1
            guard tag[at: 1].isLetter, marks.contains(where: { tag.offset(of: $0) != nil }) else { continue }
            let lineStart = bytes.start(before: start, limit: start - (ranges.last?.upperBound ?? 0)) { !$0.endsLine }
            offset = bytes.endOfLine(from: closingTag(ofTagAt: start, in: bytes))
            ranges.append(lineStart..<offset)
        }
        return ranges
    }

    private static func nextTag(in bytes: [UInt8], from offset: Int) -> Int? {
        bytes[min(offset, bytes.count)...].firstIndex(of: UInt8(ascii: "<"))
    }

    /// A copy that was cut short has none, and ends with its last tag.
    private static func closingTag(ofTagAt start: Int, in bytes: [UInt8]) -> Int {
        let name = Array(bytes[(start + 1)..<bytes.end(from: start + 1, while: \.isLetter)])
        var open = 1
        var last = start
        while open > 0, let next = nextTag(in: bytes, from: last + 1) {
            last = next
            let isClosing = bytes[at: next + 1] == UInt8(ascii: "/")
            let nameStart = next + (isClosing ? 2 : 1)
            guard bytes.has(name, at: nameStart), !bytes[at: nameStart + name.count].isLetter else { continue }
            open += isClosing ? -1 : 1
        }
        return last
    }
}
