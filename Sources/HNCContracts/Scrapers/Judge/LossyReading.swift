import HNCBytes
import HNCSupport
import HNModel
import HNParser

/// Something of a value that a scraper loses, though the value counts as right. The raw value follows the scraper's name.
package enum LossyReading: String, CaseIterable, Sendable {
    case words = "runs words together"
    case paragraphs = "runs paragraphs together"
    case code = "flattens code"
    case entities = "leaves entities undecoded"
    case linkTarget = "loses the target of a link"
    case relativeLink = "leaves a link relative"
    case site = "keeps the site"

    /// What is lost of the values that are right.
    static func faults(of field: Field, among cells: [RowJudge.Cell]) -> [Fault] {
        var rows: [LossyReading: [Fault.Misreading]] = [:]
        var total = 0
        for (item, value) in cells {
            guard let expected = field.value(in: item), let content = value.content else { continue }
            total += 1
            // Most scrapers have most values just as we do.
            guard content.string != expected.plain, value.matches(expected) else { continue }
            let row = Fault.Misreading(item: item) {
                let contrast = Contrast(expected.plain, content.text ?? "")
                return (contrast.first, contrast.second)
            }
            for loss in all(in: content, of: field, expected: expected) { rows[loss, default: []].append(row) }
        }
        return allCases.compactMap { Fault.loss($0, in: field.name, on: rows[$0] ?? [], of: total) }
    }

    /// - Parameter printed: A value that matches the `expected` one.
    private static func all(in printed: JSON, of field: Field, expected: FieldValue) -> Set<LossyReading> {
        guard let text = printed.array?.compactMap(\.text).joined(separator: "\n") ?? printed.string else { return [] }
        switch expected {
        case .link:
            return !field.has(.control) && !text.contains(literal: "://") ? [.relativeLink] : []
        case .text(let plain):
            return inSpacing(of: text, from: [Piece(text: plain, isCode: false)])
        case .richText(let rich):
            return expected.matches(text) ? inPlain(text, from: rich) : inHTML(text, from: rich)
        case .number, .commentCount, .depth, .itemID, .time, .token:
            return []
        }
    }

    /// A paragraph, or a block of code.
    private struct Piece {
        let text: String
        let isCode: Bool
    }

    private static func inPlain(_ text: String, from rich: RichText) -> Set<LossyReading> {
        let hasTargets = FieldValue.text(rich.plain).matches(text)
        func joined(_ spans: [RichText.Span]) -> String {
            spans.map { span in hasTargets ? span.text : span.shortLabel ?? span.text }.joined()
        }
        let pieces = rich.blocks.map { block in
            switch block {
            case .paragraph(let spans): Piece(text: joined(spans), isCode: false)
            case .quote(let spans): Piece(text: ">" + joined(spans), isCode: false)
            case .code(let code): Piece(text: code, isCode: true)
            }
        }
        return inSpacing(of: text, from: pieces).union(hasTargets ? [] : [.linkTarget])
    }

    private static func inHTML(_ html: String, from rich: RichText) -> Set<LossyReading> {
        // HTML with several blocks has tags, so this is plain text that only a parser of HTML could read rightly.
        if rich.blocks.count > 1, !html.contains(literal: "<") { return [.entities] }
        var losses: Set<LossyReading> = []
        if rich.blocks.count > 1, !html.contains(anyOf: ["<p", "<br", "<div"]) { losses.insert(.paragraphs) }
        for block in rich.blocks {
            switch block {
            case .code:
                if !html.contains(literal: "<pre") { losses.insert(.code) }
            case .paragraph(let spans), .quote(let spans):
                let isCut = spans.contains { $0.shortLabel.map(html.contains(literal:)) == true }
                if isCut, !html.contains(literal: "href") { losses.insert(.linkTarget) }
            }
        }
        return losses
    }

    /// Compares the whitespace before each letter. The two texts have the same letters.
    private static func inSpacing(of text: String, from pieces: [Piece]) -> Set<LossyReading> {
        var read = gaps(in: text)[...]
        var losses = Set<LossyReading>()
        for (number, piece) in pieces.enumerated() {
            let expected = gaps(in: piece.text)
            let pairs = Array(zip(expected, read))
            read = read.dropFirst(expected.count)
            if number > 0, pairs.first?.1.contains(where: \.isNewline) == false { losses.insert(.paragraphs) }
            let inner = pairs.dropFirst().filter { expected, _ in !expected.isEmpty }
            if inner.contains(where: { _, read in read.isEmpty }) { losses.insert(piece.isCode ? .code : .words) }
            if piece.isCode, !keepsLines(inner.filter { expected, _ in expected.contains(where: \.isNewline) }) {
                losses.insert(.code)
            }
        }
        return losses
    }

    /// Each line starts a line, and all are indented as they were, or all by the same amount less.
    private static func keepsLines(_ breaks: [(expected: Substring, read: Substring)]) -> Bool {
        func indentation(_ gap: Substring) -> Int { gap.reversed().prefix { !$0.isNewline }.count }
        return breaks.allSatisfy { _, read in read.contains(where: \.isNewline) }
            && Set(breaks.map { expected, read in indentation(expected) - indentation(read) }).count <= 1
    }

    /// For each letter, the whitespace before it.
    private static func gaps(in text: String) -> [Substring] {
        text.split(omittingEmptySubsequences: false) { !$0.isWhitespace }.dropLast()
    }
}
