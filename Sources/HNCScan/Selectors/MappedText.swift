import HNCBytes

/// A literal's text, tied to its place in the file so that it can be rewritten there.
struct MappedText: Sendable {
    private static let depthLimit = 2
    private static let shortestEmbeddedCode = 6

    let bytes: [UInt8]
    /// In the file, with the quotes.
    let extent: Range<Int>
    /// In the file: the opening quote.
    let position: Int
    /// How many literals it stands in.
    let depth: Int
    /// For each byte, and for the end, where it is in the file.
    private let offsets: [Int]
    /// The innermost first. A script in a string has two.
    private let quotes: [Quote]
    private let forbidden: [UInt8]

    /// - Parameter host: The literal whose bytes are `source`, if that is not the file.
    init(_ literal: Literal, in source: [UInt8], host: MappedText?) {
        func inFile(_ offset: Int) -> Int { host?.offsets[min(offset, source.count)] ?? offset }
        let value = literal.value(in: source)
        bytes = value.bytes
        depth = host.map { $0.depth + 1 } ?? 0
        offsets = value.offsets.map(inFile)
        extent = inFile(literal.extent.lowerBound)..<inFile(literal.extent.upperBound)
        position = inFile(literal.position(in: source))
        quotes = [literal.quote].compactMap(\.self) + (host?.quotes ?? [])
        forbidden = literal.forbidden + (host?.forbidden ?? [])
    }

    private init(_ range: Range<Int>, of whole: MappedText) {
        bytes = Array(whole.bytes[range])
        offsets = Array(whole.offsets[range.lowerBound...range.upperBound])
        extent = whole.extent
        position = whole.position
        depth = whole.depth
        quotes = whole.quotes
        forbidden = whole.forbidden
    }

    var text: String { bytes.text(bytes.indices) }

    /// Where some of its bytes are in the file.
    func inFile(_ range: Range<Int>) -> Range<Int> { offsets[range.lowerBound]..<offsets[range.upperBound] }

    /// The language of the code that it is, if it is code.
    func embeddedLanguage(as literal: Literal) -> Language? {
        guard depth < Self.depthLimit else { return nil }
        guard literal.language == nil, let quote = literal.quote, !quote.isPattern,
            bytes.count >= Self.shortestEmbeddedCode
        else {
            return literal.language
        }
        return LiteralIdioms.embeddedCode.first(fitting: (bytes, quote))?.meaning
    }

    /// Every literal of some code, with those of embedded code in the place of their host.
    static func all(in source: [UInt8], of language: Language, host: MappedText? = nil) -> [MappedText] {
        LiteralReader(source, in: language).literals.flatMap { literal in
            let text = MappedText(literal, in: source, host: host)
            return text.embeddedLanguage(as: literal).map { all(in: text.bytes, of: $0, host: text) } ?? [
                text
            ]
        }
    }

    func part(_ range: Range<Int>) -> MappedText { MappedText(range, of: self) }

    /// The least change to the file that gives this text. Nil if it cannot be written here.
    func edit(to newText: String) -> Edit? {
        let new = Array(newText.utf8)
        var head = zip(bytes, new).prefix(while: ==).count
        var tail = zip(bytes[head...].reversed(), new[head...].reversed()).prefix(while: ==).count
        // A quote of ours may be swapped for the other kind, so its partner must be ours too.
        while new[..<head].count(where: \.isQuote) % 2 == 1 { head -= 1 }
        while new.suffix(tail).count(where: \.isQuote) % 2 == 1 { tail -= 1 }
        let old = head..<bytes.count - tail
        let pieces = new[head..<new.count - tail].split(separator: .interpolation, omittingEmptySubsequences: false)
        let interpolations = old.filter { bytes[$0] == .interpolation }
        guard pieces.count == interpolations.count + 1 else { return nil }
        let starts = [old.lowerBound] + interpolations.map { $0 + 1 }
        var replacements: [Edit.Replacement] = []
        for (piece, range) in zip(pieces, zip(starts, interpolations + [old.upperBound]).map(..<))
        where piece != bytes[range] {
            guard let written = written(Array(piece), mayChooseQuotes: interpolations.isEmpty) else { return nil }
            replacements.append(.init(range: offsets[range.lowerBound]..<offsets[range.upperBound], bytes: written))
        }
        return Edit(replacements: replacements, extent: extent, text: new)
    }

    /// Selectors take either quote, so the one that needs no escape is chosen.
    private func written(_ text: [UInt8], mayChooseQuotes: Bool) -> [UInt8]? {
        let hasOneKind = Set(text.filter(\.isQuote)).count == 1
        let kinds = mayChooseQuotes && hasOneKind ? Array("\"'".utf8) : []
        let spellings = [text] + kinds.map { kind in text.map { $0.isQuote ? kind : $0 } }
        let written = spellings.compactMap { spelling in
            quotes.reduce(spelling) { inner, quote in inner.flatMap(quote.escaping) }
        }
        .filter { !$0.contains(where: forbidden.contains) }
        return written.min { $0.count < $1.count }
    }
}
