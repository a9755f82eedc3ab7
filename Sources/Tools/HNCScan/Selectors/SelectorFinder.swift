import HNCBytes
import HNCSelectors

/// Picks, from the literals of some source code, those that seek something that HN's markup may have had.
struct SelectorFinder {
    private static let lengthLimit = 1000
    private static let patternSigns = [".*", ".+", "[^", "\\d", "\\s", "\\w", "(?"]
    /// Markup without a name of HN's must be this long to be a landmark.
    private static let shortestPlainMarkup = 12

    private(set) var uses: [SelectorUse] = []
    /// Where in the file the reader lost its way, with a name of HN's in what it may have missed.
    private(set) var misreadings: [Int] = []
    /// The markup in its strings that it does not seek, and so may write into a page.
    private(set) var ownMarkup: [UInt8] = []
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
        (self.source, self.language, self.markupNames, self.host) = (source, language, markupNames, host)
        let reader = LiteralReader(source, in: language)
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
        misreadings += reader.strayQuotes.prefix(Self.lengthLimit).filter { quote in
            let line = source.start(before: quote) { byte in !byte.endsLine }..<source.endOfLine(from: quote)
            return source.text(line).words.contains(where: markupNames.isDistinctive)
                && !uses.contains { use in line.contains(use.mapped.position) }
        }
    }

    private mutating func consider(_ literal: Literal, after previous: Literal?) {
        let namesMark = markupNames.namesMark(source[literal.content])
        guard namesMark || literal.language != nil || markupNames.namesStructure(source[literal.content]) else {
            return
        }
        let whole = MappedText(literal, in: source, host: host)
        if let inner = whole.embeddedLanguage(as: literal) {
            uses += SelectorFinder(whole.bytes, in: inner, markupNames: markupNames, host: whole).uses
        } else if whole.bytes.count > Self.lengthLimit {
            return
        } else if !language.isStylesheet {
            if let use = use(of: literal, whole, namesMark: namesMark, after: previous) {
                uses.append(use)
            } else if namesMark, LiteralIdioms.isMarkup(whole.bytes) {
                ownMarkup += whole.bytes + [.newline]
            }
        } else if namesMark, looksLikeSelector(whole) {
            let sought = SelectorLiteral(form: .selector, text: whole.text, setting: SearchSetting(isStyle: true))
            uses.append(SelectorUse(literal: sought, mapped: whole, misfit: misfit(ofRule: whole.text)))
        }
    }

    private mutating func use(of literal: Literal, _ whole: MappedText, namesMark: Bool, after previous: Literal?)
        -> SelectorUse?
    {
        var context = CallContext(of: literal, in: source)
        context.tag = tag(in: previous, before: literal)
        if namesMark, isSearcher(context) { context.callee = "select" }
        let joints = Joints(of: literal, in: source, of: language.family)
        guard CallIdioms.output.first(fitting: context)?.meaning != .output,
            let (form, mapped) = reading(of: literal, whole, context, joints, namesMark: namesMark)
        else { return nil }
        guard form != .pattern else {
            return SelectorUse(literal: SelectorLiteral(form: form, text: mapped.text), mapped: mapped)
        }
        guard !joints.continuesWord else { return nil }
        let sought = SelectorLiteral(form: form, text: mapped.text, setting: setting(of: mapped.text, form, context))
        var use = SelectorUse(literal: sought, mapped: mapped)
        if form != .selector, features.contains(.selectorCalls),
            markupNames.isDistinctive(mapped.text.words.first ?? "")
        {
            use.callSite = CallRewrite.site(around: literal, in: source, of: language, host: host)
        }
        if context.precedes(":"), context.follows("{", ",") {
            use.misfit = "it is a key, which other code may look up"
        }
        if !joints.areBetweenSteps(in: whole.bytes) { use.misfit = "the code joins other text to it" }
        if sought.setting.start == .parent || CallIdioms.neighbourCall.fits(context) {
            use.misfit = "the call tries only the neighbours of one element"
        }
        return use
    }

    /// What the literal is, and the part of it that is that.
    private func reading(
        of literal: Literal, _ whole: MappedText, _ context: CallContext, _ joints: Joints, namesMark: Bool
    )
        -> (SelectorLiteral.Form, MappedText)?
    {
        let trimmed = whole.part(LibrarySyntax.selector(in: whole.bytes))
        let isPattern = literal.quote?.isPattern == true
        let mayBeSelector = !isPattern && !LiteralIdioms.isMarkup(whole.bytes)
        if mayBeSelector, looksLikeSelector(trimmed) { return (.selector, trimmed) }
        if mayBeSelector, !CallIdioms.patternCall.fits(context) {
            return selector(forName: trimmed.text, context).map { selector in (.name(selector: selector), trimmed) }
        }
        let (text, purpose) = (whole.text, CallIdioms.text.first(fitting: context)?.meaning)
        let standsAlone = !joints.isJoinedBefore && !joints.isJoinedAfter && !text.hasInterpolation
        // Code that writes markup may open an element in one string, but does not start inside a tag.
        let mayBeLandmark = language.family == .data || (text.first?.isLetter == true && !text.contains("\n"))
        let isLandmark = purpose == nil && standsAlone && mayBeLandmark && LiteralIdioms.isFragment(text)
        guard isPattern || purpose == .sought || isLandmark || text.contains(anyOf: Self.patternSigns) else {
            return nil
        }
        let isTelling =
            namesMark || text.words.contains(where: MarkupNames.linkWords.contains)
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
            ?? Definitions.body(of: name, in: source).map { body in LiteralIdioms.searches(source.text(body)) } ?? false
        searchers[name] = searches
        return searches
    }

    /// A preprocessor may build other selectors from this one's text.
    private func misfit(ofRule selector: String) -> String? {
        let reusesText = ["&-", "&_", "extend"].contains(where: source.contains(literal:))
        let isRisky = language.grammar == .indentedStylesheet || selector.contains("&") || reusesText
        return isRisky ? "the stylesheet's preprocessor may read it otherwise" : nil
    }

    /// It starts as a selector does, and is more than one word.
    private func looksLikeSelector(_ mapped: MappedText) -> Bool {
        let bytes = mapped.bytes
        let firstEnd = bytes.end(from: 0) { byte in byte.isOfName || byte == UInt8(ascii: "-") }
        guard firstEnd < bytes.count else { return false }
        guard !isPlainPath(bytes) else { return false }
        guard firstEnd > 0 else { return bytes[0].isAny(of: ".#[/*>+~(:&{%") || bytes[0] == .interpolation }
        return markupNames.opensSelector(bytes.text(0..<firstEnd).lowercased())
    }

    /// The path of an address or a file looks like XPath, but has steps that are no tags.
    private func isPlainPath(_ text: [UInt8]) -> Bool {
        guard text.contains(UInt8(ascii: "/")), !text.contains(where: { byte in byte.isAny(of: "[(@:") }) else {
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
        guard !CallIdioms.idLookup.fits(context), names.allSatisfy(markupNames.classes.contains) else { return nil }
        let isWhole = CallIdioms.wholeAttribute.first(fitting: context) != nil && !context.precedes(",")
        return context.tag + (isWhole ? "[class=\"\(text)\"]" : names.map { name in "." + name }.joined())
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
