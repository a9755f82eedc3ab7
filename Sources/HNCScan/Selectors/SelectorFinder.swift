import HNCBytes
import HNCSelectors

/// Picks, from the literals of some source code, those that seek something that HN's markup may have had.
struct SelectorFinder {
    private static let lengthLimit = 1000
    private static let strayQuoteLimit = 1000
    private static let patternSigns = [".*", ".+", "[^", "\\d", "\\s", "\\w", "(?"]
    /// Markup without a name of HN's must be this long to be a landmark.
    private static let shortestPlainMarkup = 12
    /// How far after a search the code is taken to work on what it found.
    private static let statementLength = 200
    /// Without spaces and quotes.
    private static let linkWriters = [".href=", "[href]=", "setAttribute(href", "removeAttribute(href", "attr(href,"]

    private(set) var uses: [SelectorUse] = []
    /// Where in the file the reader lost its way, with a name of HN's in what it may have missed.
    private(set) var misreadings: [Int] = []
    /// As offsets in the file, like the rest.
    private(set) var comments: [Range<Int>] = []
    private(set) var parts = OwnNames.Parts()
    /// The names of elements that it finds and then gives another address.
    private(set) var relinkedNames: Set<String> = []
    private let source: [UInt8]
    private let language: Language
    private let markupNames: MarkupNames
    private let host: MappedText?
    private lazy var features = Library.features(in: source, of: language.family)
    private lazy var unknownWrappers = MarkupNames.wrappers.filter { name in !source.contains(literal: name)
    }
    /// By name, whether the file defines a function that searches.
    private var searchers: [String: Bool] = [:]

    /// - Parameter host: The literal in which this code stands, if it does.
    init(_ source: [UInt8], in language: Language, markupNames: MarkupNames, host: MappedText? = nil) {
        self.source = source
        self.language = language
        self.markupNames = markupNames
        self.host = host
        let reader = LiteralReader(source, in: language)
        comments = reader.comments.map { host?.inFile($0) ?? $0 }
        parts.harmless = comments
        var previous: Literal?
        for literal in reader.literals {
            consider(literal, after: previous)
            // In `find("a", {"class": "hnuser"})` the tag stands two literals back.
            if literal.content.count != "class".utf8.count || source.text(literal.content) != "class" {
                previous = literal
            }
        }
        if host == nil { findMisreadings(of: reader) }
    }

    private mutating func findMisreadings(of reader: LiteralReader) {
        if let start = reader.unclosed, markupNames.mayConcern(Array(source[start...])) { misreadings.append(start) }
        // Settings and unknown languages have stray quotes in their comments and bare words.
        guard language.family != .data, language.family != .other else { return }
        misreadings += reader.strayQuotes.prefix(Self.strayQuoteLimit).filter { quote in
            let line = source.start(before: quote) { !$0.endsLine }..<source.endOfLine(from: quote)
            return source.text(line).words.contains(where: markupNames.isDistinctive)
                && !uses.contains { line.contains($0.mapped.position) }
        }
    }

    private mutating func consider(_ literal: Literal, after previous: Literal?) {
        let hasClassOrID = markupNames.hasClassOrID(source[literal.content])
        guard
            hasClassOrID || literal.language != nil || markupNames.namesStructure(source[literal.content])
                || markupNames.opensWithMisspeltName(source[literal.content])
        else {
            return
        }
        let whole = MappedText(literal, in: source, host: host)
        if let inner = whole.embeddedLanguage(as: literal) {
            let embedded = SelectorFinder(whole.bytes, in: inner, markupNames: markupNames, host: whole)
            uses += embedded.uses
            comments += embedded.comments
            relinkedNames.formUnion(embedded.relinkedNames)
            parts.harmless += embedded.parts.harmless
            parts.strings += inner.isStylesheet ? [whole.extent] : embedded.parts.strings
        } else if whole.bytes.count > Self.lengthLimit {
            parts.strings.append(whole.extent)
        } else if !language.isStylesheet {
            let use = use(of: literal, whole, hasClassOrID: hasClassOrID, after: previous)
            if let use { uses.append(use) }
            guard hasClassOrID || use != nil else { return }
            if isHarmless(literal, whole, use: use) {
                parts.harmless.append(whole.extent)
            } else {
                parts.strings.append(whole.extent)
            }
            if let use { noteChangeOfLink(after: literal, use) }
        } else if hasClassOrID, looksLikeSelector(whole), !whole.text.contains(literal: "extend(") {
            let sought = SelectorLiteral(form: .selector, text: whole.text, setting: SearchSetting(isStyle: true))
            let isWhole = !literal.isNested && !whole.text.contains("&")
            uses.append(SelectorUse(literal: sought, mapped: whole, role: isWhole ? .argument : .searched))
            parts.harmless.append(whole.extent)
        }
    }

    /// True if it cannot give an element a name: it is searched for, or is a message, prose or a key of data.
    private func isHarmless(_ literal: Literal, _ whole: MappedText, use: SelectorUse?) -> Bool {
        if let use, use.role == .argument || use.literal.form == .pattern { return true }
        let context = CallContext(of: literal, in: source)
        if let use {
            return use.literal.form == .selector
                ? !CallIdioms.elementMaker.fits(context) : CallIdioms.nameTest.fits(context)
        }
        guard !LiteralIdioms.isMarkup(whole.bytes), !context.lead.contains(literal: "class") else { return false }
        let isDocumentation = language.family == .python && literal.quote?.spansLines ?? false
        return isDocumentation || CallIdioms.isMessage(context)
            || CallIdioms.name.first(fitting: context)?.meaning == .data
    }

    /// A repair may find a link by its address, and would no longer once the code has given it another.
    private mutating func noteChangeOfLink(after literal: Literal, _ use: SelectorUse) {
        let following = source[min(literal.extent.upperBound, source.count)...].prefix(Self.statementLength)
        let code = String(decoding: following.filter { !$0.isSpace && !$0.isQuote }, as: UTF8.self)
        let assigns = code.replacing(literal: "==", with: " ").contains(anyOf: Self.linkWriters)
        if assigns { relinkedNames.formUnion(use.literal.text.words.filter(markupNames.isDistinctive)) }
    }

    private mutating func use(of literal: Literal, _ whole: MappedText, hasClassOrID: Bool, after previous: Literal?)
        -> SelectorUse?
    {
        var context = CallContext(of: literal, in: source)
        context.tag = tag(in: previous, before: literal)
        let isOwnFunction = hasClassOrID && isSearcher(context)
        if isOwnFunction { context.callee = "select" }
        let joints = Joints(of: literal, in: source, of: language.family)
        guard CallIdioms.output.first(fitting: context)?.meaning != .output,
            let (form, mapped) = reading(of: literal, whole, context, joints, hasClassOrID: hasClassOrID)
        else { return nil }
        guard form != .pattern else {
            return SelectorUse(literal: SelectorLiteral(form: form, text: mapped.text), mapped: mapped, role: .searched)
        }
        guard !joints.continuesWord else { return nil }
        let sought = SelectorLiteral(form: form, text: mapped.text, setting: setting(of: mapped.text, form, context))
        let call = SearchCall(around: literal, context, in: source, of: language.family)
        var use = SelectorUse(literal: sought, mapped: mapped, role: .unknown, callee: context.writtenCallee)
        if form == .selector {
            use.role = call.role(ofSelector: mapped.text, isOwnFunction: isOwnFunction)
            // Only a selector has a library's additions, such as `@href`.
            if use.role == .unknown, mapped.text != whole.text.trimmed { use.role = .searched }
        } else {
            if features.contains(.selectorCalls), markupNames.isDistinctive(mapped.text.words.first ?? "") {
                use.callSite = CallRewrite.site(around: literal, in: source, of: language, host: host)
            }
            use.role = call.roleOfName(isRewritable: use.callSite != nil)
        }
        // A repair for the whole page may not fit the children of one element.
        if use.role == .argument, sought.setting.start == .parent { use.role = .searched }
        return use
    }

    /// What the literal is, and the part of it that is that.
    private func reading(
        of literal: Literal, _ whole: MappedText, _ context: CallContext, _ joints: Joints, hasClassOrID: Bool
    )
        -> (SelectorLiteral.Form, MappedText)?
    {
        let trimmed = whole.part(LibrarySyntax.selector(in: whole.bytes))
        let isPattern = literal.quote?.isPattern == true
        let mayBeSelector = !isPattern && !LiteralIdioms.isMarkup(whole.bytes)
        if mayBeSelector, looksLikeSelector(trimmed) { return (.selector, trimmed) }
        if mayBeSelector, !CallIdioms.patternCall.fits(context) {
            return selector(forName: trimmed.text, context).map { (.name(selector: $0), trimmed) }
        }
        let text = whole.text
        let purpose = CallIdioms.text.first(fitting: context)?.meaning
        let standsAlone = !joints.isJoinedBefore && !joints.isJoinedAfter && !text.hasInterpolation
        // Code that writes markup may open an element in one string, but does not start inside a tag.
        let mayBeLandmark = language.family == .data || (text.first?.isLetter == true && !text.contains("\n"))
        let isLandmark = purpose == nil && standsAlone && mayBeLandmark && LiteralIdioms.isFragment(text)
        guard isPattern || purpose == .sought || isLandmark || text.contains(anyOf: Self.patternSigns) else {
            return nil
        }
        let isTelling =
            hasClassOrID || text.words.contains(where: MarkupNames.linkWords.contains)
            || (text.contains(literal: "<") && PatternSearch.plainLength(of: text) >= Self.shortestPlainMarkup)
        return isTelling ? (.pattern, whole.part(LibrarySyntax.pattern(in: whole.bytes))) : nil
    }

    private mutating func setting(of text: String, _ form: SelectorLiteral.Form, _ context: CallContext)
        -> SearchSetting
    {
        var setting = SearchSetting(
            features: features, start: CallIdioms.start.first(fitting: context)?.meaning ?? .page)
        if language.family == .python, CallIdioms.elementPathCall.fits(context),
            !context.callee.isEmpty || usesElementPath
        {
            setting.features.remove(.functions)
        }
        if setting.start == .parent || (form == .selector && GeneralSelector.opensWithChild(text)) {
            setting.unknownWrappers = unknownWrappers
            if setting.start == .page { setting.start = .row }
        }
        return setting
    }

    private var usesElementPath: Bool { source.contains(literal: ".find") }

    /// A function of the file's own is known by what it does, and not by its name.
    private mutating func isSearcher(_ context: CallContext) -> Bool {
        guard context.owner.isEmpty || !context.isFirstArgument else { return false }
        let name = context.writtenCallee
        let searches =
            searchers[name]
            ?? Definitions.body(of: name, in: source).map { LiteralIdioms.searches(source.text($0)) } ?? false
        searchers[name] = searches
        return searches
    }

    /// It starts as a selector does, and is more than one word.
    private func looksLikeSelector(_ mapped: MappedText) -> Bool {
        let bytes = mapped.bytes
        let firstEnd = bytes.end(from: 0) { $0.isOfName || $0 == UInt8(ascii: "-") }
        guard firstEnd < bytes.count else { return false }
        guard !isPlainPath(bytes) else { return false }
        guard firstEnd > 0 else { return bytes[0].isAny(of: ".#[/*>+~(:&{%") || bytes[0] == .interpolation }
        return markupNames.opensSelector(bytes.text(0..<firstEnd).lowercased())
    }

    /// The path of an address or a file looks like XPath, but has steps that are no tags.
    private func isPlainPath(_ text: [UInt8]) -> Bool {
        guard text.contains(UInt8(ascii: "/")), !text.contains(where: { $0.isAny(of: "[(@:") }) else {
            return false
        }
        return text.split(separator: UInt8(ascii: "/")).contains { step in
            step.contains(where: \.isLetter) && !markupNames.tags.contains(text.text(step.indices))
        }
    }

    private func selector(forName text: String, _ context: CallContext) -> String? {
        let names = text.split(separator: " ").map(String.init)
        guard CallIdioms.name.first(fitting: context)?.meaning == .sought, let first = names.first else { return nil }
        if names.count == 1, markupNames.ids.contains(first) { return "\(context.tag)#\(first)" }
        let meant = names.map { markupNames.classes.contains($0) ? $0 : markupNames.intendedName(for: $0) ?? $0 }
        guard !CallIdioms.idLookup.fits(context), meant.allSatisfy(markupNames.classes.contains) else { return nil }
        let isWhole = CallIdioms.wholeAttribute.first(fitting: context) != nil && !context.precedes(",")
        return context.tag + (isWhole ? "[class=\"\(text)\"]" : names.map { "." + $0 }.joined())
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
