import HNCBytes

/// Words to be masked, and an index that finds them all in one pass over a text. Letter case and escapes make no
/// difference.
struct SecretWords: Sendable {
    /// A word from one of its bytes on.
    private struct Tail {
        let bytes: ArraySlice<UInt8>
        var isWholeWord: Bool { bytes.startIndex == 0 }
    }

    /// A shorter word is too likely to be an ordinary one.
    static let shortest = 8
    /// Of a longer one, such as a key in Base64, this much is enough to know it by.
    private static let longest = 256

    /// By their first eight bytes.
    private var tails: [UInt64: [Tail]] = [:]
    private var known: Set<[UInt8]> = []

    init() {}

    mutating func add(_ word: String) {
        let bytes = Array(word.utf8.prefix(Self.longest))
        guard bytes.count >= Self.shortest else { return }
        // A search in unescaped text also loses what only looks like an escape in the word itself.
        for form in [bytes, UnescapedText(bytes).bytes] { index(form.map(\.lowercased)) }
    }

    private mutating func index(_ bytes: [UInt8]) {
        guard bytes.count >= Self.shortest, known.insert(bytes).inserted else { return }
        // A piece of an address, such as `webhooks`, does not give the address away.
        let lastStart = bytes.allSatisfy(\.isOfWord) ? bytes.count - Self.shortest : 0
        for start in 0...lastStart {
            tails[Self.key(of: bytes[start...]), default: []].append(Tail(bytes: bytes[start...]))
        }
    }

    /// Masks each word of the text that holds a secret one, or is a part of one, as it is where a message was cut.
    func masking(_ text: String) -> String {
        guard !tails.isEmpty else { return text }
        let written = Array(text.utf8)
        let plain = Self.replacing(secrets(in: written), in: written)
        let unescaped = UnescapedText(plain)
        let escapedOnes = secrets(in: unescaped.bytes).map {
            unescaped.origins[$0.lowerBound]..<unescaped.origins[$0.upperBound]
        }
        return String(decoding: Self.replacing(escapedOnes, in: plain), as: UTF8.self)
    }

    private func secrets(in text: [UInt8]) -> [Range<Int>] {
        let bytes = text.map(\.lowercased)
        var found: [Range<Int>] = []
        var position = 0
        while position < bytes.count {
            guard let end = endOfSecret(in: bytes, at: position) else {
                position += 1
                continue
            }
            let endOfWord = bytes[end...].prefix(while: \.isOfWord).endIndex
            found.append(position..<endOfWord)
            position = endOfWord
        }
        return found
    }

    private static func replacing(_ places: [Range<Int>], in text: [UInt8]) -> [UInt8] {
        var masked: [UInt8] = []
        var copied = 0
        for place in places {
            masked += text[copied..<place.lowerBound] + Secrets.placeholder.utf8
            copied = place.upperBound
        }
        return masked + text[copied...]
    }

    private func endOfSecret(in bytes: [UInt8], at start: Int) -> Int? {
        let rest = bytes[start...]
        guard rest.count >= Self.shortest, let candidates = tails[Self.key(of: rest)] else { return nil }
        if let length = candidates.filter({ $0.isWholeWord && rest.starts(with: $0.bytes) }).map(\.bytes.count).max() {
            return start + length
        }
        guard start == 0 || !bytes[start - 1].isOfWord else { return nil }
        let word = rest.prefix(while: \.isOfWord)
        return word.count >= Self.shortest && candidates.contains { $0.bytes.starts(with: word) } ? word.endIndex : nil
    }

    private static func key(of bytes: ArraySlice<UInt8>) -> UInt64 {
        bytes.prefix(shortest).reduce(0) { $0 << 8 | UInt64($1) }
    }
}

extension UInt8 {
    /// A letter or a digit of ASCII, of which keys and tokens are made.
    fileprivate var isOfWord: Bool { isLetter || isDigit }
}
