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
        let mayHoldCode = host == nil && !isStyle && whole.bytes.count > 5 && literal.quote?.isPattern != true
        if mayHoldCode, let language = LiteralIdioms.embeddedCode.first(fitting: (whole.bytes, literal.quote))?.meaning
        {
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
        var context = CallContext(of: literal, in: source)
        context.tag = tag(in: previous, before: literal)
        guard CallIdioms.output.first(fitting: context) == nil else { return nil }
        let isPattern = literal.quote?.isPattern == true
        let mayBeSelector = !isPattern && !LiteralIdioms.isMarkup(whole.bytes)
        if mayBeSelector, looksLikeSelector(trimmed) { return (.selector, trimmed) }
        if mayBeSelector, !CallIdioms.patternCall.fits(context) {
            return selector(forName: trimmed.text, context).map { selector in (.name(selector: selector), trimmed) }
        }
        let seeksText = CallIdioms.text.first(fitting: context)?.meaning == .sought
        let isSought = isPattern || seeksText || whole.text.contains(anyOf: Self.patternSigns)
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

    private func selector(forName text: String, _ context: CallContext) -> String? {
        let names = text.split(separator: " ").map(String.init)
        guard CallIdioms.name.first(fitting: context)?.meaning == .sought, let first = names.first else { return nil }
        if names.count == 1, markupNames.ids.contains(first) { return "\(context.tag)#\(first)" }
        guard !CallIdioms.idLookup.fits(context), names.allSatisfy(markupNames.classes.contains) else { return nil }
        return context.tag + names.map { name in "." + name }.joined()
    }

    /// The `a` of `find_all("a", class_="hnuser")`.
    private func tag(in previous: Literal?, before literal: Literal) -> String {
        guard let previous, previous.extent.upperBound <= literal.extent.lowerBound else { return "" }
        let pair = LiteralIdioms.Neighbours(first: previous, second: literal, source: source)
        guard LiteralIdioms.tagBefore.first(fitting: pair) != nil else { return "" }
        let name = source.text(previous.content)
        return markupNames.tags.contains(name) ? name : ""
    }

}
