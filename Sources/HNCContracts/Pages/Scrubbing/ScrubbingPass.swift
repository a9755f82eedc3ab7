import Foundation
import HNCBytes
import HNCSupport
import HNModel
import HNParser

/// One walk over a page's source that replaces each secret where it stands.
struct ScrubbingPass {
    /// What the next words will be.
    private enum Expected {
        case name, karma, day
        /// All to the end of the cell.
        case about
    }

    /// An ordinary day, in place of that on which the reader joined.
    private static let joined = 1_400_000_000
    private static let shortestLongToken = 16
    private static let profileLabels: [String: Expected] = ["karma:": .karma, "created:": .day, "about:": .about]

    /// The tokens that were found and are long enough to mean nothing else.
    private(set) var longTokens: Set<String> = []
    private let source: [UInt8]
    private let reader: SignedInUser?
    private var output: [UInt8] = []
    private var copied = 0
    private var expected: Expected?
    private var lastTag = ""
    private var isAfterOwnLink = false
    private var isInProfileCell = false

    init(_ source: [UInt8], reader: SignedInUser?) {
        self.source = source
        self.reader = reader
    }

    mutating func run() -> [UInt8] {
        for token in SourceScanner(source) {
            switch token {
            case .tag(let tag): visit(tag)
            case .text(let range): visit(textAt: range)
            }
        }
        return output + source[copied...]
    }

    private mutating func visit(_ tag: SourceScanner.Tag) {
        lastTag = tag.name
        for attribute in tag.attributes {
            let value = scrubbed(attribute, of: tag)
            if value != attribute.value { replace(attribute.range, with: value) }
        }
        if tag["id"]?.value == "karma" { expected = .karma }
        if tag.name == "td", expected == .about { isInProfileCell = true }
        if tag.name == "/td" || tag.name == "/textarea", isInProfileCell {
            expected = nil
            isInProfileCell = false
        }
        if tag.name == "a", expected != .about, isLinkToReader(tag) { expected = .name }
        if tag["id"]?.value == "me" { isAfterOwnLink = true }
    }

    private mutating func scrubbed(_ attribute: SourceScanner.Attribute, of tag: SourceScanner.Tag) -> String {
        if attribute.name == "value", attribute.value == reader?.name, tag["name"]?.value != "parent" {
            return Scrubber.readerName
        }
        if reader?.isOwnProfile == true, let value = inOwnProfile(attribute, of: tag) { return value }
        var value = Tokens.scrubbed(attribute.name, attribute.value, ofTag: tag.name) { tag[$0]?.value }
        if value != attribute.value { noteTokens(in: attribute.value, missingFrom: value) }
        guard let reader else { return value }
        if attribute.name == "href" || tag["name"]?.value == "goto", let link = WrittenLink(value) {
            value = link.replacingUser(named: reader.name)
        }
        return ["href", "title", "content"].contains(attribute.name) ? reader.replacingMentions(in: value) : value
    }

    private func inOwnProfile(_ attribute: SourceScanner.Attribute, of tag: SourceScanner.Tag) -> String? {
        switch attribute.name {
        case "timestamp": return String(Self.joined)
        case "href" where expected == .day: return "front?day=\(Self.day)&amp;birth=\(Scrubber.readerName)"
        case "href" where isInProfileCell: return Tokens.placeholder
        case "value" where tag.name == "input" && !attribute.value.isEmpty:
            return ["hidden", "submit"].contains(tag["type"]?.value.lowercased()) ? nil : Tokens.placeholder
        default: return nil
        }
    }

    private mutating func visit(textAt range: Range<Int>) {
        let text = String(decoding: source[range], as: UTF8.self)
        let words = text.trimmingCharacters(in: .whitespacesAndNewlines)
        guard !words.isEmpty else { return }
        let scrubbed = replacement(forExpected: words).map { text.replacing(literal: words, with: $0) }
        let new = scrubbed ?? self.scrubbed(text, words: words)
        if new != text { replace(range, with: new) }
    }

    private mutating func replacement(forExpected words: String) -> String? {
        guard let kind = expected else { return nil }
        if kind != .about { expected = nil }
        switch kind {
        case .name: return words.lowercased() == reader?.name.lowercased() ? Scrubber.readerName : nil
        case .karma:
            isAfterOwnLink = false
            return "1"
        case .day: return Self.day
        case .about: return Tokens.placeholder
        }
    }

    private mutating func scrubbed(_ text: String, words: String) -> String {
        if lastTag == "script" { return Tokens.withoutHashes(text) }
        guard let reader else { return text }
        if reader.isOwnProfile { expected = Self.profileLabels[words] }
        if isAfterOwnLink {
            // Older markup gives the karma as bare text in brackets.
            isAfterOwnLink = false
            return text.replacingOccurrences(of: #"(?<=\()-?[\d,]+(?=\))"#, with: "1", options: .regularExpression)
        }
        var text = reader.replacingMentions(in: text)
        if words.hasPrefix("<!") {
            // A browser notes the page's address in a comment.
            text = text.replacing(literal: "id=\(reader.name) ", with: "id=\(Scrubber.readerName) ")
        }
        let isHNsOwn = ["title", "font"].contains(lastTag) || words.hasPrefix("\(reader.name) hasn")
        return reader.isSubject && isHNsOwn ? reader.replacingSubject(in: text) : text
    }

    private func isLinkToReader(_ tag: SourceScanner.Tag) -> Bool {
        guard let reader, let href = tag["href"]?.value else { return false }
        return tag["id"]?.value == "me"
            || href.lowercased().hasSuffix("?id=\(reader.name.lowercased())")
                && WrittenLink(href)?.route.has(.aboutUser) == true
    }

    private mutating func noteTokens(in original: String, missingFrom scrubbed: String) {
        let words = original.split { !$0.isLetter && !$0.isNumber }
        for word in words where word.count >= Self.shortestLongToken && !scrubbed.contains(word) {
            longTokens.insert(String(word))
        }
    }

    private mutating func replace(_ range: Range<Int>, with text: String) {
        output += source[copied..<range.lowerBound]
        output += text.utf8
        copied = range.upperBound
    }

    private static var day: String { CivilTime.day(joined) }
}
