import HNCBytes

/// Picks, from the literals of some source code, those that seek something that HN's markup may have had.
struct SelectorFinder {
    private static let lengthLimit = 1000
    /// With more code than this on its line, a literal is in a minified file.
    private static let lineLimit = 500
    private static let patternSigns = [".*", ".+", "[^", "\\d", "\\s", "\\w", "(?"]

    private(set) var uses: [SelectorUse] = []
    /// Where the reader lost its way, if it did.
    let unclosed: Int?
    private let source: [UInt8]
    private let markupNames: MarkupNames
    private let host: MappedText?
    private let isStyle: Bool

    /// - Parameter host: The literal in which this code stands, if it does.
    init(_ source: [UInt8], in language: Language, markupNames: MarkupNames, host: MappedText? = nil) {
        self.source = source
        self.markupNames = markupNames
        self.host = host
        isStyle = language.isStylesheet
        let reader = LiteralReader(source, in: language)
        unclosed = reader.unclosed
        var previous: Literal?
        for literal in reader.literals {
            consider(literal, after: previous)
            // In `find("a", {"class": "hnuser"})` the tag stands two literals back.
            if literal.content.count != "class".utf8.count || source.text(literal.content) != "class" {
                previous = literal
            }
        }
    }

    private func isMinified(_ literal: Literal) -> Bool {
        let start = source.start(before: literal.extent.lowerBound, limit: Self.lineLimit) { byte in !byte.endsLine }
        let after = source[min(literal.extent.upperBound, source.count)...].prefix(Self.lineLimit)
        return literal.extent.lowerBound - start + after.prefix { byte in !byte.endsLine }.count >= Self.lineLimit
    }

    private mutating func consider(_ literal: Literal, after previous: Literal?) {
        let namesMark = markupNames.namesMark(source[literal.content])
        guard namesMark || markupNames.namesStructure(source[literal.content]) else { return }
        guard host != nil || !isMinified(literal) else { return }
        let whole = MappedText(literal, in: source, host: host)
        if host == nil, !isStyle, let language = Self.language(embeddedIn: whole.bytes, quote: literal.quote) {
            uses += SelectorFinder(whole.bytes, in: language, markupNames: markupNames, host: whole).uses
            return
        }
        guard whole.bytes.count <= Self.lengthLimit else { return }

        guard let (form, mapped) = reading(of: literal, whole, namesMark: namesMark, after: previous) else { return }
        let sought = SelectorLiteral(form: form, text: mapped.text)
        let isDistinctive = sought.text.words.contains(where: markupNames.isDistinctive)
        uses.append(SelectorUse(literal: sought, mapped: mapped, isDistinctive: isDistinctive, isStyle: isStyle))
    }

    /// What the literal is, and the part of it that is that.
    private func reading(of literal: Literal, _ whole: MappedText, namesMark: Bool, after previous: Literal?)
        -> (SelectorLiteral.Form, MappedText)?
    {
        let trimmed = whole.part(LibrarySyntax.selector(in: whole.bytes))
        if isStyle { return namesMark && looksLikeSelector(trimmed) ? (.selector, trimmed) : nil }
        let context = CallContext(of: literal, in: source)
        guard !context.isOutput else { return nil }
        let isPattern = literal.quote?.isPattern == true
        let mayBeSelector = !isPattern && !Self.looksLikeMarkup(whole.bytes)
        if mayBeSelector, looksLikeSelector(trimmed) { return (.selector, trimmed) }
        if mayBeSelector, !context.takesPattern {
            let selector = selector(forName: trimmed.text, context, tag: tag(in: previous, before: literal))
            return selector.map { selector in (.name(selector: selector), trimmed) }
        }
        let isSought = isPattern || context.seeksText || whole.text.contains(anyOf: Self.patternSigns)
        guard isSought, namesMark || whole.text.words.contains(where: MarkupNames.linkWords.contains) else {
            return nil
        }
        return (.pattern, whole.part(LibrarySyntax.pattern(in: whole.bytes)))
    }

    /// It starts as a selector does, and is more than one word.
    private func looksLikeSelector(_ mapped: MappedText) -> Bool {
        let bytes = mapped.bytes
        let firstEnd = bytes.end(from: 0) { byte in byte.isOfName || byte == UInt8(ascii: "-") }
        guard firstEnd < bytes.count else { return false }
        guard firstEnd > 0 else { return bytes[0].isAny(of: ".#[/*>+~(:&{%") || bytes[0] == .interpolation }
        return markupNames.opensSelector(bytes.text(0..<firstEnd).lowercased())
    }

    private static func looksLikeMarkup(_ bytes: [UInt8]) -> Bool {
        var brackets = 0
        for (offset, byte) in bytes.enumerated() {
            let next = bytes[at: offset + 1]
            switch Unicode.Scalar(byte) {
            case "[": brackets += 1
            case "]": brackets -= 1
            case "<" where next.isLetter || next.isAny(of: "/\\"): return true
            case "=" where brackets == 0 && !bytes[..<offset].contains(UInt8(ascii: "@")):
                if next.isQuote || next.isAny(of: ".[\\(") { return true }
            default: break
            }
        }
        return false
    }

    private func selector(forName text: String, _ context: CallContext, tag: String) -> String? {
        let names = text.split(separator: " ").map(String.init)
        guard context.seeksName(followsTag: !tag.isEmpty), let first = names.first else { return nil }
        if names.count == 1, markupNames.ids.contains(first) { return "\(tag)#\(first)" }
        guard !context.seeksID, names.allSatisfy(markupNames.classes.contains) else { return nil }
        return tag + names.map { name in "." + name }.joined()
    }

    /// The `a` of `find_all("a", class_="hnuser")`.
    private func tag(in previous: Literal?, before literal: Literal) -> String {
        guard let previous, previous.extent.upperBound <= literal.extent.lowerBound else { return "" }
        let between = source[previous.extent.upperBound..<literal.extent.lowerBound]
        let isChained = between.count < 20 && source.text(between.indices).hasPrefix(").and(")
        guard isChained || (previous.call != nil && previous.call == literal.call) else { return "" }
        let name = source.text(previous.content)
        return markupNames.tags.contains(name) ? name : ""
    }

    /// A script for a browser, a stylesheet, or the tags of a field in Go.
    private static func language(embeddedIn text: [UInt8], quote: Quote?) -> Language? {
        guard text.count > 5, quote?.isPattern != true else { return nil }
        let keyEnd = text.end(from: 0, while: \.isOfName)
        if quote?.opening == [UInt8(ascii: "`")], keyEnd > 0, text.has(Array(":\"".utf8), at: keyEnd) { return .go }
        if scriptSigns.isFound(in: text) { return .javaScript }
        guard let brace = text.firstIndex(of: UInt8(ascii: "{")), !looksLikeMarkup(Array(text[..<brace])) else {
            return nil
        }
        let property = text.end(from: brace + 1, while: \.isSpace)
        let propertyEnd = text.end(from: property) { byte in byte.isLetter || byte == UInt8(ascii: "-") }
        let hasProperty = propertyEnd > property + 2 && text[at: propertyEnd] == UInt8(ascii: ":")
        return hasProperty || property == text.count ? .css : nil
    }

    private static let scriptSigns = WordFinder(["querySelector", "getElementsByClassName(", "getElementById("])
}
