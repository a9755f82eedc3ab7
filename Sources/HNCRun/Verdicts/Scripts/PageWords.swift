import HNCBytes
import HNCSupport
import HNModel

/// The words and numbers that a page's items are made of. Unlike HN's labels, they are the same in each markup.
struct PageWords {
    /// Shorter ones turn up anywhere.
    private static let shortestLength = 3

    private let words: Set<String>

    init(texts: [String]) { words = Set(texts.flatMap(Self.words(in:)).filter { $0.count >= Self.shortestLength }) }

    init(of page: Page?) {
        var texts = [page?.user?.name, page?.user?.about?.shown]
        var numbers = [page?.user?.karma]
        for story in page?.allStories ?? [] {
            texts += [story.title, story.site, story.author, story.text?.shown]
            numbers += [story.id, story.score, story.commentCount]
        }
        for comment in page?.allComments ?? [] {
            texts += [comment.author, comment.text?.shown]
            numbers += [comment.id, comment.storyID]
        }
        self.init(texts: texts.compactMap(\.self) + numbers.compactMap { $0.map(String.init) })
    }

    func contains(_ word: String) -> Bool { words.contains(word) }

    /// Runs of letters, numbers such as `1.5` or `12:30`, and symbols such as `★`.
    static func words(in text: String) -> [String] {
        func isLetter(_ byte: UInt8) -> Bool { byte.isLetter || byte > 127 }
        let bytes = Array(text.lowercased().replacing(literal: "\u{A0}", with: " ").utf8)
        func isOfNumber(_ offset: Int) -> Bool {
            bytes[offset].isDigit
                || (":.".utf8.contains(bytes[offset]) && offset + 1 < bytes.count && bytes[offset + 1].isDigit)
        }
        var words: [String] = []
        var start = 0
        while start < bytes.count {
            var end = start + 1
            if bytes[start].isDigit {
                while end < bytes.count, isOfNumber(end) { end += 1 }
            } else if isLetter(bytes[start]) {
                while end < bytes.count, isLetter(bytes[end]) { end += 1 }
            }
            if bytes[start].isDigit || isLetter(bytes[start]) {
                words.append(String(decoding: bytes[start..<end], as: UTF8.self))
            }
            start = end
        }
        return words
    }
}
