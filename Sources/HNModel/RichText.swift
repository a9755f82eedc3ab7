/// Text that a user wrote.
///
/// It is stored as one string with a few styled ranges, so most comments cost a single allocation.
public struct RichText: Sendable, Equatable {
    public enum Block: Sendable, Equatable {
        case paragraph([Span])
        /// A paragraph that began with ">", without that mark.
        case quote([Span])
        case code(String)
    }

    public struct Span: Sendable, Equatable, Codable {
        /// A link that HN shortened appears in full.
        public package(set) var text: String
        public package(set) var isItalic: Bool
        public package(set) var link: String?
        /// The label that HN showed, if it cut the link with "...".
        public package(set) var shortLabel: String?

        public init(_ text: String, isItalic: Bool = false, link: String? = nil, shortLabel: String? = nil) {
            self.text = text
            self.isItalic = isItalic
            self.link = link
            self.shortLabel = shortLabel
        }
    }

    /// A styled range of the UTF-8 of `plain`.
    package struct Run: Sendable, Equatable {
        package var range: Range<Int>
        var isCode: Bool
        var isItalic: Bool
        var link: String?
        var shortLabel: String?

        package init(
            _ range: Range<Int>, isCode: Bool = false, isItalic: Bool = false, link: String? = nil,
            shortLabel: String? = nil
        ) {
            self.range = range
            self.isCode = isCode
            self.isItalic = isItalic
            self.link = link
            self.shortLabel = shortLabel
        }
    }

    /// The text without styles. A blank line separates blocks.
    public let plain: String
    private let runs: [Run]

    /// Runs are in order, do not overlap, and hold line breaks only if they are code.
    package init(plain: String, runs: [Run]) {
        self.plain = plain
        self.runs = runs
    }

    /// Text without styles.
    public init(plain: String) { self.init(plain: plain, runs: []) }

    public init(_ blocks: [Block]) {
        var plain = ""
        var runs: [Run] = []
        for block in blocks {
            if !plain.isEmpty { plain += "\n\n" }
            if case .quote = block { plain += "> " }
            switch block {
            case .code(let code):
                runs.append(Run(plain.utf8.count..<plain.utf8.count + code.utf8.count, isCode: true))
                plain += code
            case .paragraph(let spans), .quote(let spans):
                for span in spans {
                    let range = plain.utf8.count..<plain.utf8.count + span.text.utf8.count
                    plain += span.text
                    guard span.isItalic || span.link != nil else { continue }
                    runs.append(Run(range, isItalic: span.isItalic, link: span.link, shortLabel: span.shortLabel))
                }
            }
        }
        self.init(plain: plain, runs: runs)
    }

    public var blocks: [Block] {
        let bytes = Array(plain.utf8)
        var blocks: [Block] = []
        var spans: [Span] = []
        var position = 0
        func closeParagraph() {
            if !spans.isEmpty { blocks.append(Self.block(of: spans)) }
            spans = []
        }
        func addPlainText(upTo end: Int) {
            for (index, line) in bytes[position..<end].split(separator: 10, omittingEmptySubsequences: false)
                .enumerated()
            {
                if index > 0 { closeParagraph() }
                if !line.isEmpty { spans.append(Span(String(decoding: line, as: UTF8.self))) }
            }
        }
        for run in runs {
            addPlainText(upTo: run.range.lowerBound)
            position = run.range.upperBound
            let text = String(decoding: bytes[run.range], as: UTF8.self)
            if run.isCode {
                blocks.append(.code(text))
            } else {
                spans.append(Span(text, isItalic: run.isItalic, link: run.link, shortLabel: run.shortLabel))
            }
        }
        addPlainText(upTo: bytes.count)
        closeParagraph()
        return blocks
    }

    /// The plain text with shortened links as the page shows them.
    package var shown: String {
        var bytes = Array(plain.utf8)
        for run in runs.reversed() {
            if let label = run.shortLabel { bytes.replaceSubrange(run.range, with: label.utf8) }
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    private static func block(of spans: [Span]) -> Block {
        guard spans[0].text.utf8.first == UInt8(ascii: ">") else { return .paragraph(spans) }
        var quoted = spans
        quoted[0].text = String(decoding: spans[0].text.utf8.dropFirst().drop { $0 == 32 }, as: UTF8.self)
        return .quote(quoted.filter { !$0.text.isEmpty })
    }
}
