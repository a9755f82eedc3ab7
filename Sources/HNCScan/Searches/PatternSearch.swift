import Foundation
import HNCBytes
import HNCSupport

/// Text that a program seeks in a page's source. It matches if it does as plain text or as a regular expression.
struct PatternSearch: Sendable {
    private static let exampleLimit = 160

    let text: String
    private let pattern: Pattern?
    /// Plain text that any match has, in this order. Without it, `.*` could take seconds to fail.
    private let requiredTexts: [[UInt8]]

    init(_ text: String) {
        self.text = text
        // Each language names groups in its own way, and the flags stand elsewhere in the code.
        let plain = text.replacingOccurrences(of: #"\(\?P?<\w+>"#, with: "(", options: .regularExpression)
        let source = plain.replacingOccurrences(of: "\u{1}", with: "[^<>]*")
        pattern = try? Pattern("(?si)" + source)
        requiredTexts = source.contains(literal: "(?x") ? [] : Self.requiredTexts(in: Array(source.lowercased().utf8))
    }

    /// How much plain text any match has.
    static func plainLength(of pattern: String) -> Int { requiredTexts(in: Array(pattern.utf8)).joined().count }

    /// 1 or 0.
    func count(on page: PageVersion) throws -> Int { try firstMatch(on: page) == nil ? 0 : 1 }

    /// The first tags that it matched in the older page and that the newer has changed, in both forms.
    func change(from older: PageVersion, to newer: PageVersion) throws -> (before: String, now: String)? {
        guard let match = try firstMatch(on: older), let start = older.bytes.offset(of: Array(match.utf8)) else {
            return nil
        }
        let firstTag = older.bytes[...start].count { $0 == UInt8(ascii: "<") }
        let old = Self.tags(of: older)
        let new = Self.tags(of: newer)
        guard let gap = LineDiff(old, new).gaps.first(where: { $0.old.upperBound > firstTag }) else {
            return nil
        }
        func example(_ tags: ArraySlice<String>) -> String {
            tags.map { "<" + $0 }.joined().trimmed.clipped(to: Self.exampleLimit)
        }
        return (example(old[gap.old]), example(new[gap.new]))
    }

    private func firstMatch(on page: PageVersion) throws -> String? {
        if page.bytes.contains(literal: text) { return text }
        guard hasRequiredTexts(page.lowercased) else { return nil }
        return try pattern?.match(in: page.html).flatMap { $0.isEmpty ? nil : $0 }
    }

    private func hasRequiredTexts(_ page: [UInt8]) -> Bool {
        requiredTexts.reduce(0) { start, text in start.flatMap { page.offset(of: text, from: $0) } }
            != nil
    }

    /// The runs of plain characters outside all groups and sets. A choice at that level leaves none.
    private static func requiredTexts(in pattern: [UInt8]) -> [[UInt8]] {
        var runs: [[UInt8]] = [[]]
        var depth = 0
        var offset = 0
        while offset < pattern.count {
            let byte = pattern[offset]
            offset += 1
            switch Unicode.Scalar(byte) {
            case "|" where depth == 0: return []
            case "\\": offset = max(offset + 1, pattern.end(from: offset, while: \.isOfName))
            case "(", "[", "{": depth += 1
            case ")", "]", "}": depth -= 1
            default: break
            }
            guard depth >= 0 else { return [] }
            let isPlain = !byte.isAny(of: "\\()[]{}.^$*+?") && !pattern[at: offset].isAny(of: "*?{")
            if isPlain, depth == 0 { runs[runs.count - 1].append(byte) } else { runs.append([]) }
        }
        return runs.filter { !$0.isEmpty }
    }

    /// Each with the text after it.
    private static func tags(of page: PageVersion) -> [String] {
        page.bytes.split(separator: UInt8(ascii: "<"), omittingEmptySubsequences: false).map { tag in
            String(decoding: tag, as: UTF8.self)
        }
    }
}
