import HNCBytes
import HNModel
import HTMLDocument

/// Recognises replies that hold no page.
struct ErrorPages {
    static let longestAnswer = 300
    /// Real error pages are tiny. The bound keeps a cut thread's comments from being read as HN's messages.
    private static let nodeLimit = 400

    private static let openings: [(text: String, error: PageError)] = [
        ("sorry, we're not able to serve your requests", .throttled), ("we've limited requests", .throttled),
        ("you're posting too fast", .throttled), ("429 too many requests", .throttled), ("403 forbidden", .blocked),
        ("validation required", .challenge), ("just a moment...", .challenge), ("attention required!", .challenge),
        ("we're having some trouble serving", .outage), ("500 internal server error", .outage),
        ("502 bad gateway", .outage), ("503 service", .outage), ("504 gateway", .outage), ("404 not found", .notFound),
        ("no such item.", .notFound), ("no such user.", .notFound), ("unknown or expired link", .notFound),
    ]
    private static let wholeTexts: [String: PageError] = [
        "sorry.": .throttled, "sorry": .blocked, "unknown.": .notFound,
    ]

    private let document: Document

    init(_ document: Document) { self.document = document }

    /// Why a document that has no end is no page.
    func refusal(ofUnfinished bytes: Bytes) -> Refusal {
        if document.nodes.allSatisfy({ document.isText($0) && !document.hasWords($0) }) {
            return Refusal(.empty)
        }
        if let stated = statedError { return stated }
        let isBare = !bytes.contains(UInt8(ascii: "<")) && bytes.count <= Self.longestAnswer
        return isBare ? Refusal(nil, saying: document.text(of: 0)) : Refusal(.truncated)
    }

    /// Why a whole document without rows is no page, if it is none.
    var refusal: Refusal? {
        guard document.nodes.count < Self.nodeLimit else { return nil }
        if let stated = statedError { return stated }
        guard let frame = Frame(of: document, rows: []), document.has(.id, frame.table) else {
            return loneSentence(in: document.nodes, within: [.html, .head, .body, .pre])
        }
        return withheldItem(in: frame.content)
            ?? loneSentence(in: frame.content, within: [.tr, .td, .span, .font, .b, .p, .br, .center])
    }

    /// HN's real pages name their route in `op`, and their title may be a user's words, so there it is not read.
    private var statedError: Refusal? {
        guard document.nodes.count < Self.nodeLimit, Landmarks(document).first(.of(.row), in: document.nodes) == nil
        else { return nil }
        let isRouted = document.nodes.contains { document.has(.op, $0) }
        for node in document.nodes where document.isText(node) {
            if isRouted, let parent = document.parent(of: node), document.is(parent, .title) { continue }
            let words = document.text(of: node)
            if let error = Self.error(statedBy: words.lowercased()) { return Refusal(error, saying: words) }
        }
        return nil
    }

    private static func error(statedBy words: String) -> PageError? {
        wholeTexts[words] ?? openings.first { words.hasPrefix($0.text) }?.error
    }

    /// A short sentence with nothing around it but these tags.
    private func loneSentence(in nodes: Range<Node>, within tags: [Name]) -> Refusal? {
        let texts = nodes.filter { document.isText($0) && document.hasWords($0) }
        let isPlain = nodes.allSatisfy { node in
            document.isText(node) || document.is(node, .meta) || tags.contains { document.is(node, $0) }
        }
        guard isPlain, texts.count == 1, case let words = document.text(of: texts[0]),
            words.count <= Self.longestAnswer, let last = words.last, ".!?".contains(last)
        else { return nil }
        return Refusal(nil, saying: words)
    }

    /// Of a killed story, a signed-out reader gets the item's tables with nothing in them.
    private func withheldItem(in content: Range<Node>) -> Refusal? {
        let landmarks = Landmarks(document)
        guard landmarks.first(.itemPage, in: content) != nil, landmarks.first(.storyText, in: content) != nil,
            !content.contains(where: document.hasWords), document.first(.form, in: content) == nil,
            !document.nodes.contains(where: { landmarks[$0].contains(.reader) })
        else { return nil }
        return Refusal(.notFound, explanation: "HN shows a signed-out reader nothing of this item")
    }
}
