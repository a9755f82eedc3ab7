import HNCBytes
import HTMLDocument

/// Spells an `Outline` into a buffer that serves a whole page, so that a row costs no allocation.
final class OutlineText {
    /// No row of HN's comes near these. They bound what a strange page costs, and what a profile keeps of it.
    private static let sizeLimit = 4000
    private static let wordLimit = 60

    private let document: Document
    @exclusivity(unchecked) private var bytes = Buffer<UInt8>(capacity: 1024)
    /// The tags and the class lists of the page, spelled once.
    @exclusivity(unchecked) private var names = Buffer<UInt8>(capacity: 1024)
    @exclusivity(unchecked) private var tagRanges: [Range<Int>] = []
    @exclusivity(unchecked) private var classRanges: [Range<Int>] = []
    @exclusivity(unchecked) private var depth = 0
    private var spellings: [UInt64: String] = [:]

    init(_ document: Document) {
        self.document = document
        tagRanges = document.spellings.map { keep([$0], after: "") }
        classRanges = document.classLists.map { classes in
            keep(classes.filter { !StateClass.includes($0) && !StateClass.isOfReader($0) }, after: ".")
        }
    }

    deinit {
        bytes.free()
        names.free()
    }

    var count: Int { bytes.count }

    var hasRoom: Bool { bytes.count < Self.sizeLimit && depth < Outline.nestingLimit }

    /// What has been written, which is then forgotten. Equal rows share one string.
    func finish() -> String {
        defer { bytes.count = 0 }
        let hash = UInt64(hashing: bytes.items)
        if let known = spellings[hash] { return known }
        let spelling = bytes.items.string
        spellings[hash] = spelling
        return spelling
    }

    func writeName(of node: Node) {
        separate()
        bytes.append(contentsOf: names.items.part(tagRanges[Int(document.nameNumber(of: node))]))
        let classes = classRanges[document.classList(of: node)]
        bytes.append(contentsOf: names.items.part(classes))
        guard classes.isEmpty, let id = document.rawAttribute(.id, of: node), id.first?.isLetter == true else { return }
        write("#")
        writeMasked(id) { $0.isOfName }
    }

    func writeRowName() {
        separate()
        write("row")
    }

    func writeRoute(_ spell: () -> Void) {
        write("[")
        spell()
        write("]")
    }

    func writeInRoute(_ part: Bytes) { writeMasked(part) { $0.isOfName || $0.isAny(of: "-./") } }

    func writeLabel(_ label: LabelForm) {
        let start = bytes.count
        separate()
        write("\"")
        let firstWord = bytes.count
        switch label {
        case .content: write("…")
        case .usual(let form): write(form)
        case .own(let words): writeWords(words)
        }
        if bytes.count == firstWord { bytes.count = start } else { write("\"") }
    }

    func markOptional() { write("?") }

    @inline(__always) func writeChildren(_ spell: () -> Void) {
        write("(")
        depth += 1
        spell()
        depth -= 1
        if bytes.items.last == UInt8(ascii: "(") { bytes.count -= 1 } else { write(")") }
    }

    /// Takes back the sibling that begins at `start`, if one that stands after `earliest` is the same.
    func dropRepeat(at start: Int, since earliest: Int) {
        let sibling = bytes.items.from(start).trimmed
        guard !sibling.isEmpty else { return }
        var searched = earliest
        while let found = bytes.items.part(searched..<start).offset(of: sibling) {
            searched += found + sibling.count
            guard bytes[searched] == UInt8(ascii: " ") else { continue }
            bytes.count = start
            return
        }
    }

    @inline(__always) func write(_ literal: StaticString) { bytes.append(contentsOf: Bytes(literal)) }

    @inline(__always) private func separate() {
        if bytes.count > 0, bytes.items.last != UInt8(ascii: "(") { bytes.append(UInt8(ascii: " ")) }
    }

    /// Without the bars between links, and without marks such as `[flagged]`, which come and go.
    private func writeWords(_ text: Bytes) {
        let start = bytes.count
        var rest = text
        while !rest.isEmpty, bytes.count - start < Self.wordLimit {
            let word = rest.part(0..<(rest.firstIndex { $0.isSpace } ?? rest.count))
            rest = rest.from(word.count).trimmed
            if word.equals("|") || (word.hasPrefix("[") && word.hasSuffix("]")) { continue }
            if bytes.count > start { write(" ") }
            writeMasked(word) { $0 > 32 && $0 != UInt8(ascii: "\"") }
        }
    }

    /// With `N` for each number, and `_` for what the spelling cannot hold.
    @inline(__always) private func writeMasked(_ text: Bytes, allowing isAllowed: (UInt8) -> Bool) {
        var followsDigit = false
        for byte in text.prefix(Self.wordLimit) {
            if !byte.isDigit {
                bytes.append(isAllowed(byte) ? byte : UInt8(ascii: "_"))
            } else if !followsDigit {
                bytes.append(UInt8(ascii: "N"))
            }
            followsDigit = byte.isDigit
        }
    }

    private func keep(_ words: [String], after mark: StaticString) -> Range<Int> {
        let start = names.count
        for word in words {
            names.append(contentsOf: Bytes(mark))
            for byte in word.utf8.prefix(Self.wordLimit) {
                names.append(byte.isOfName || byte == UInt8(ascii: "-") ? byte : UInt8(ascii: "_"))
            }
        }
        return start..<names.count
    }
}
