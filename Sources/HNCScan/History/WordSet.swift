import HNCBytes

/// Whole words to look for, whatever number they end in. It sees every literal, so it makes no strings.
struct WordSet: Sendable {
    private let hashes: Set<UInt64>

    init(_ words: Set<String>) {
        hashes = Set(words.map { word in word.utf8.prefix { byte in !byte.isDigit }.reduce(0) { $0.hashing($1) } })
    }

    func isFound(in text: ArraySlice<UInt8>, amongFirst limit: Int = .max) -> Bool {
        var hash: UInt64 = 0
        var wordCount: Int = 0
        for byte in text where !byte.isDigit {
            if byte.isOfName || byte == UInt8(ascii: "-") {
                hash = hash.hashing(byte)
            } else if hash != 0 {
                if hashes.contains(hash) { return true }
                hash = 0
                wordCount += 1
                if wordCount == limit { return false }
            }
        }
        return hash != 0 && hashes.contains(hash)
    }
}
