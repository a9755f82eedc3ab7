import Foundation
import HNCContracts
import HNCSupport
import HNModel
import HNParser

/// A way in which a program changes a field's values on purpose. Only a strict one is held to the values as they are.
enum OwnSpelling: CaseIterable {
    case cut, letterCase, withoutTags, labelled, markdown, hostAsSite, discussionAsLink, standInForZero, localTime
    case ownRank, scaledDepth, storyAsParent

    /// A row's true value beside the program's.
    struct Pair {
        let item: Item
        let expected: FieldValue
        let read: JSON

        fileprivate var text: String { read.shownText.trimmed }
    }

    /// What a value is cut to, at least. A shorter one has been split at some sign.
    private static let shortestCut = 12
    /// Such as "Show HN:", "(2019)" and "[pdf]".
    private static let titleTags = try? NSRegularExpression(pattern: #"^\w+ HN:| *(\(\d{4}\)|\[\w+\])"#)
    private static let markdownLink = try? NSRegularExpression(pattern: #"\]\([^ ]*\)"#)

    /// The positions of the values that are wrong only in a way of the program's own.
    static func excused(among pairs: [Pair?], of field: Field) -> [Int] {
        let column = pairs.compactMap(\.self)
        let wrong = pairs.indices.filter { pairs[$0].map { !$0.expected.matches(printed: $0.read) } ?? false }
        guard !wrong.isEmpty else { return [] }
        let habits = Habits(of: column)
        return wrong.filter { position in
            pairs[position].map { pair in allCases.contains { $0.explains(pair, of: field, habits) } } ?? false
        }
    }

    /// Unix seconds, from these, milliseconds or ISO.
    static func time(in value: JSON) -> Int? {
        guard let number = Double(value.shownText), number > 1e9, number < 1e13 else {
            return Labels.time(in: value.shownText)
        }
        return Int(number > 1e11 ? number / 1000 : number)
    }

    /// What all the values of a column have in common.
    private struct Habits {
        let longest: Int
        /// True if each is the true value with the same text around it.
        let hasLabel: Bool
        /// True if each is the depth times one step, from one start.
        let hasScale: Bool

        init(of column: [Pair]) {
            longest = column.map(\.text.count).max() ?? 0
            let labels = Set(
                column.map { pair in
                    pair.text.contains(literal: pair.expected.plain)
                        ? pair.text.replacing(literal: pair.expected.plain, with: "") : nil
                })
            let label = labels.count == 1 && column.count > 1 ? labels.first ?? nil : nil
            hasLabel = label.map { ControlWords.all.isDisjoint(with: $0.words) } ?? false

            let levels = column.compactMap { pair in
                pair.expected.integer.map { (depth: $0, read: Int(pair.text) ?? 0) }
            }
            let start = levels.first { $0.depth == 0 }?.read ?? 0
            let step = levels.first { $0.depth > 0 }.map { ($0.read &- start) / $0.depth } ?? 1
            hasScale = step > 0 && levels.allSatisfy { $0.read == start &+ step &* $0.depth }
        }
    }

    private func explains(_ pair: Pair, of field: Field, _ habits: Habits) -> Bool {
        let text = pair.text
        let truth = pair.expected.plain
        let isWords = field.form == .text || field.form == .richText
        switch self {
        case .cut:
            return pair.expected.integer == nil && Self.isCut(text, from: pair.expected, longest: habits.longest)
        case .letterCase:
            return isWords && FieldValue.text(truth.uppercased()).matches(text.uppercased())
        case .withoutTags:
            guard field.part == .title else { return false }
            return Self.removing(Self.titleTags, from: truth).trimmed
                == Self.removing(Self.titleTags, from: text).trimmed && text.count < truth.count
        case .labelled:
            return isWords && habits.hasLabel
        case .markdown:
            guard let rich = pair.expected.richText else { return false }
            return [rich.plain, rich.shown].map(Self.withoutMarkdown).contains(Self.withoutMarkdown(text))
        case .hostAsSite:
            let host = pair.item.story?.url?.split(separator: "/").dropFirst().first?.lowercased() ?? ""
            return field.part == .site && text.contains(".") && host.hasSuffix(text.lowercased())
        case .discussionAsLink:
            guard field.form == .link, let id = pair.item.id else { return false }
            let discussion = FieldValue.link("\(Link.origin)/item?id=\(id)")
            return discussion.matches(text) || (pair.read.isBlank && pair.expected == discussion)
        case .standInForZero:
            return pair.expected.isZero && pair.read.isBlank
        case .localTime:
            guard field.form == .time, let time = pair.expected.integer else { return false }
            let hasZone = Double(text) != nil || text.dropFirst("2026-11-10T".count).contains { "Z+-".contains($0) }
            return Self.time(in: pair.read) == time + (hasZone ? 0 : Platform.zoneOffset(at: time))
        case .ownRank:
            return field.form == .number && field.has(.derivable) && !text.isEmpty
        case .scaledDepth:
            return field.form == .depth && habits.hasScale
        case .storyAsParent:
            return field.form == .itemID && Int(text) == pair.item.comment?.storyID
        }
    }

    /// With dots at its end, or about as long as the longest of its column.
    private static func isCut(_ text: String, from whole: FieldValue, longest: Int) -> Bool {
        let dots = ["[...]", "...", "…"].first(where: text.hasSuffix) ?? ""
        guard text.count >= shortestCut, !dots.isEmpty || text.count.isNearlyAll(of: longest) else { return false }
        let kept = text.dropLast(dots.count).filter { !$0.isWhitespace }
        return [whole.plain, whole.richText?.shown].contains {
            $0?.filter { !$0.isWhitespace }.hasPrefix(kept) ?? false
        }
    }

    private static func withoutMarkdown(_ text: String) -> String {
        removing(markdownLink, from: text).filter { !$0.isWhitespace && !"*_`[]<>\\".contains($0) }
    }

    private static func removing(_ pattern: NSRegularExpression?, from text: String) -> String {
        pattern?.stringByReplacingMatches(in: text, range: NSRange(text.startIndex..., in: text), withTemplate: "")
            ?? text
    }
}
