/// Looks for several words at once, in any letter case. It reads every file, so it takes one table lookup a byte.
struct WordFinder: Sendable {
    /// No word is shorter.
    private static let window = 4
    private static let hashBits: UInt32 = 15

    private let words: [[UInt8]]
    /// By hash, whether four bytes may start a word.
    private var mayStart = [Bool](repeating: false, count: 1 << hashBits)

    init(_ words: [String]) {
        self.words = words.map { Array($0.lowercased().utf8) }
        for word in self.words { mayStart[word.withUnsafeBytes { Self.hash($0, at: 0) }] = true }
    }

    func isFound(in text: [UInt8]) -> Bool {
        text.withUnsafeBytes { bytes in
            mayStart.withUnsafeBufferPointer { mayStart in
                var offset = 0
                while offset <= bytes.count - Self.window {
                    if mayStart[Self.hash(bytes, at: offset)], startsWord(bytes[offset...]) { return true }
                    offset += 1
                }
                return false
            }
        }
    }

    private func startsWord(_ rest: Slice<UnsafeRawBufferPointer>) -> Bool {
        words.contains { word in rest.starts(with: word) { byte, letter in byte.lowercased == letter } }
    }

    private static func hash(_ bytes: UnsafeRawBufferPointer, at offset: Int) -> Int {
        let lowercased = bytes.loadUnaligned(fromByteOffset: offset, as: UInt32.self) | 0x2020_2020
        return Int((lowercased &* 0x9E37_79B1) >> (32 - hashBits))
    }
}
