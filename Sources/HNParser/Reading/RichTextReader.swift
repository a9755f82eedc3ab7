import HNCBytes
import HNModel
import HTMLDocument

/// Turns users' markup into `RichText`, through one buffer that it reuses for the whole page.
struct RichTextReader {
    private enum Gap { case none, space, paragraph }

    private let landmarks: Landmarks
    private let fadeByClassList: [Int?]
    private var output = Buffer<UInt8>(capacity: 4096)
    private var runs: [RichText.Run] = []
    /// What is owed before the next word, so that gaps at either end and doubled ones are never written.
    private var gap = Gap.none

    init(_ landmarks: Landmarks) {
        self.landmarks = landmarks
        fadeByClassList = landmarks.document.classLists.map { names in names.lazy.compactMap(Fade.level(ofClass:)).first
        }
    }

    func free() { output.free() }

    func fade(of node: Node) -> Int? { fadeByClassList[landmarks.document.classList(of: node)] }

    mutating func read(_ top: Node) -> RichText {
        let document = landmarks.document
        output.count = 0
        gap = .none
        var italicEnd: Node = 0
        var paragraphEnd: Node = .max
        var node = top + 1
        while node < document.end(of: top) {
            if node >= paragraphEnd {
                gap = .paragraph
                paragraphEnd = .max
            }
            var next = node + 1
            switch document.nameNumber(of: node) {
            case Name.textNode.number:
                if let range = write(document.rawText(of: node)), node < italicEnd {
                    runs.append(RichText.Run(range, isItalic: true))
                }
            case _ where isControl(node):
                next = document.end(of: node)
            case Name.p.number, Name.br.number:
                gap = .paragraph
                paragraphEnd = document.end(of: node)
            case Name.i.number, Name.em.number:
                // libxml2 ends italics at a paragraph break. A browser's copy opens them again.
                italicEnd = max(italicEnd, document.end(of: node))
            case Name.pre.number:
                writeCode(node)
                next = document.end(of: node)
            case Name.a.number:
                guard let link = landmarks.link(node) else { break }
                write(link, at: node, isItalic: node < italicEnd)
                next = document.end(of: node)
            default: break
            }
            node = next
        }
        defer { if !runs.isEmpty { runs = [] } }
        return RichText(plain: output.items.string, runs: runs)
    }

    /// The reply link, which a browser's copy of an older page nests inside the text. Users cannot write a `font`.
    private func isControl(_ node: Node) -> Bool {
        let document = landmarks.document
        return landmarks.ofClasses(node).contains(.reply) || document.is(node, .script) || document.is(node, .style)
            || (document.is(node, .font) && document.rawAttribute(.size, of: node) != nil)
    }

    private mutating func payGap() {
        if output.count > 0, gap != .none { output.append(contentsOf: Bytes(gap == .space ? " " : "\n\n")) }
        gap = .none
    }

    /// Writes words with single spaces between them, and returns where they stand.
    private mutating func write(_ text: Bytes) -> Range<Int>? {
        let words = text.trimmed
        if text.first?.isSpace == true, gap == .none { gap = .space }
        guard !words.isEmpty else { return nil }
        payGap()
        let start = output.count
        if words.hasSingleSpaces { output.append(contentsOf: words) } else { writeCollapsing(words) }
        if text.last?.isSpace == true { gap = .space }
        return start..<output.count
    }

    private mutating func writeCollapsing(_ words: Bytes) {
        var followsSpace = false
        for byte in words {
            let isSpace = byte <= 32
            if !isSpace || !followsSpace { output.append(max(byte, 32)) }
            followsSpace = isSpace
        }
    }

    private mutating func write(_ link: Link, at node: Node, isItalic: Bool) {
        let url = link.resolved
        let label = landmarks.document.text(of: node)
        let isShortened = Self.isShortened(label, from: url)
        guard let range = (isShortened ? url : label).withBytes({ write($0) }) else { return }
        runs.append(RichText.Run(range, isItalic: isItalic, link: url, shortLabel: isShortened ? label : nil))
    }

    private static func isShortened(_ label: String, from url: String) -> Bool {
        guard label.utf8.reversed().starts(with: "...".utf8) else { return false }
        return url.utf8.starts(with: label.utf8.dropLast(3))
            || label.withBytes { $0.offset(of: "://") != nil }
    }

    private mutating func writeCode(_ node: Node) {
        let document = landmarks.document
        gap = .paragraph
        guard !document.rawLabel(of: node).isEmpty else { return }
        payGap()
        let start = output.count
        var child = node + 1
        while child < document.end(of: node) {
            let link = landmarks.link(child)
            if let link, document.rawLabel(of: child).hasSuffix("...") {
                link.resolved.withBytes { output.append(contentsOf: $0) }
                child = document.end(of: child)
            } else {
                output.append(contentsOf: document.rawText(of: child))
                child += 1
            }
        }
        while output.count > start, output[output.count - 1].isSpace { output.count -= 1 }
        runs.append(RichText.Run(start..<output.count, isCode: true))
        gap = .paragraph
    }
}
