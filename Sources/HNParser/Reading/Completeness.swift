import HNCBytes

/// Tells a whole page from one that was cut. libxml2 closes whatever is open, so only the bytes tell.
///
/// Users' text cannot hold a tag, since HN escapes it.
enum Completeness {
    static func isWhole(_ bytes: Bytes) -> Bool {
        let endsDocument = bytes.indices.reversed().contains { index in
            bytes[index] == UInt8(ascii: "<") && (isEnd(of: "html", bytes, index) || isEnd(of: "body", bytes, index))
        }
        return endsDocument || closesFrame(bytes)
    }

    /// A page copied as the inner HTML of its body ends with its outer table.
    private static func closesFrame(_ bytes: Bytes) -> Bool {
        guard let start = bytes.offset(of: "hnmain") else { return false }
        var depth = 1
        for index in start..<bytes.count where bytes[index] == UInt8(ascii: "<") {
            if has("table", bytes, at: index + 1) { depth += 1 }
            if isEnd(of: "table", bytes, index) { depth -= 1 }
            if depth == 0 { return true }
        }
        return false
    }

    private static func isEnd(of tag: StaticString, _ bytes: Bytes, _ index: Int) -> Bool {
        guard has("/", bytes, at: index + 1), has(tag, bytes, at: index + 2) else { return false }
        let rest = bytes.from(index + 2 + tag.utf8CodeUnitCount)
        return rest.first { !$0.isSpace } == UInt8(ascii: ">")
    }

    private static func has(_ word: StaticString, _ bytes: Bytes, at index: Int) -> Bool {
        bytes.from(index).lazy.map(\.lowercased).starts(with: Bytes(word))
    }
}
