import HNCBytes
import HNCSelectors

/// The call around a selector or a bare name, and what it shows of the literal's `Role`.
struct SearchCall {
    /// No library but one for HTML has a call of these names. They are in lower case.
    private static let certainNames = Set(
        """
        queryselector queryselectorall queryselectorasync queryselectorallasync query_selector query_selector_all \
        select_one selectfirst selectxpath css at_css css_first cssselect cssselector xpath at_xpath filterxpath \
        getbyxpath getfirstbyxpath selectnodes selectsinglenode closest locator waitforselector wait_for_selector \
        html_node html_nodes html_element html_elements onhtml onxml childtext childtexts childattr childattrs \
        find_element find_elements find_element_by_css_selector find_elements_by_css_selector \
        find_element_by_xpath find_elements_by_xpath
        """.words)
    /// Lists, strings and databases have calls of these names too.
    private static let sharedNames: [Language.Family: Set<String>] = [
        .python: ["select", "find", "findall", "findtext", "iterfind"],
        .javaScript: ["select", "find", "filter", "matches", "is", "not", "evaluate"],
        .jvm: ["select"], .swift: ["select"], .ruby: ["search", "at"], .php: ["find", "filter", "query"],
        .go: ["find", "findone", "query", "queryall", "filter", "is", "foreach"],
    ]
    /// Those of scala-scraper, which follow `>>` and its kin.
    private static let extractors: Set = ["element", "elements", "elementlist", "text", "texts"]
    /// These take the element to search first, and then the selector.
    private static let takesElementFirst: Set = ["html_node", "html_nodes", "html_element", "html_elements"]
    private static let namesOfClassCalls = Set(
        """
        find find_all findall find_next find_parent find_next_sibling hasclass getelementbyid getelementsbyclass \
        getelementsbyclassname
        """.words)
    private static let searchWords = [
        "select", "queryselector", "xpath", "css", "find", "locat", "elem", "node", "scrape", "extract", "click",
        "waitfor", "wait_for", "child", "sibling", "closest", "soup", "first",
    ]
    private static let otherSearchNames: Set = ["sel", "q", "qs", "qsa", "on", "next", "prev", "html_text"]
    private static let otherElementNames = Set("s it r d bs dom hn crawler header head title link line info".words)
    private static let databaseWords = Set(
        """
        db database knex sql cursor conn connection session orm repo repository qb builder df spark prisma supabase \
        query from as join leftjoin innerjoin where alias column columns col orderby order_by groupby group_by
        """.words)
    private static let reach = 100

    private let context: CallContext
    private let family: Language.Family
    /// The arguments before the literal, without spaces and in lower case. Nil outside a call.
    private let earlierArguments: String?
    /// The first sign after the literal.
    private let next: UInt8
    private let isDollar: Bool

    init(around literal: Literal, _ context: CallContext, in source: [UInt8], of family: Language.Family) {
        self.context = context
        self.family = family
        let start = literal.extent.lowerBound
        next = source[at: source.end(from: literal.extent.upperBound, while: \.isSpace)]
        earlierArguments = literal.call.map { parenthesis in
            let bytes = source[min(parenthesis + 1, start)..<start].suffix(Self.reach)
            return String(decoding: bytes.filter { !$0.isSpace }.map(\.lowercased), as: UTF8.self)
        }
        let nameStart = literal.call.map { source.start(before: $0, while: \.isOfName) } ?? 0
        let hasDollar = source[at: nameStart - 1] == UInt8(ascii: "$") && ["", "x", "eval"].contains(context.callee)
        isDollar = family == .javaScript && (hasDollar || context.callee == "jquery")
    }

    /// True if only its receiver can tell whether such a call searches a page.
    static func isShared(callee: String) -> Bool { sharedNames.values.contains { $0.contains(callee) } }

    /// True if a call of this name, on this receiver, may search a page with what it is given.
    static func maySearch(callee: String, owner: String) -> Bool {
        guard !owner.words.contains(where: databaseWords.contains) else { return false }
        return callee.contains(anyOf: searchWords) || certainNames.contains(callee) || CallIdioms.isElement(owner)
            || (isShared(callee: callee) && callee != "query")
    }

    /// - Parameters:
    ///   - selector: The literal's text.
    ///   - isOwnFunction: Whether the file defines the function that is called, which may then do anything with it.
    /// - Returns: What the code does with it.
    func role(ofSelector selector: String, isOwnFunction: Bool) -> SelectorUse.Role {
        let mayBeColumn = Self.mayBeColumn(selector)
        // A list of columns is given as so many strings.
        let isInList = context.callee == "select" && (context.follows("',", "\",") || context.precedes(", '", ", \""))
        let isCertain = Self.certainNames.contains(context.callee) || isOnJQuery
        if mayBeColumn, !isCertain, speaksOfDatabase || isInList { return .unknown }
        let isKnown = isDollar || !isOwnFunction && isKnownCall(for: selector, mayBeColumn: mayBeColumn)
        if isKnown, isSelectorArgument { return .argument }
        return isKnown || isLikelySearch(for: selector) ? .searched : .unknown
    }

    /// For a class or an id alone.
    func roleOfName(isRewritable: Bool) -> SelectorUse.Role {
        let namesAttribute = (context.lead + context.trail).contains(anyOf: ["class", "attr", "id=", "id'", "id\""])
        let isKnown = Self.namesOfClassCalls.contains(context.callee) && (namesAttribute || !context.tag.isEmpty)
        if isRewritable || (isKnown && next.isAny(of: ",)}") && context.follows("(", ",", "=", ":")) {
            return .argument
        }
        let isOnlyKept = earlierArguments == nil && !context.assignedName.isEmpty && !context.follows("==", "!=", ":@")
        guard !isOnlyKept, !speaksOfDatabase else { return .unknown }
        let isSought = namesAttribute || !context.tag.isEmpty || context.callee.contains(anyOf: Self.searchWords)
        return isSought || CallIdioms.idLookup.fits(context) || context.callee.contains(literal: "class")
            ? .searched : .unknown
    }

    /// `a.hnuser` could be the column `hnuser` of the table `a`.
    private static func mayBeColumn(_ selector: String) -> Bool {
        selector.split(separator: ",").allSatisfy { part in
            let bytes = String(part).trimmed.utf8
            return bytes.first?.isLetter ?? false && bytes.allSatisfy { $0.isOfName || $0.isAny(of: ". ") }
                && bytes.count { $0 == UInt8(ascii: ".") } == 1
        }
    }

    private var isOnJQuery: Bool { family == .javaScript && context.owner.hasPrefix("(") }

    private var isOfLodash: Bool { family == .javaScript && context.lead.contains(literal: "_.\(context.callee)(") }

    private var speaksOfDatabase: Bool {
        context.owner.words.contains(where: Self.databaseWords.contains) || context.owner.hasPrefix("table(")
            || isOfLodash
            || (Self.databaseWords.contains(context.callee) && context.callee != "query")
    }

    private func isKnownCall(for selector: String, mayBeColumn: Bool) -> Bool {
        if Self.certainNames.contains(context.callee) || context.follows("selector::parse(") { return true }
        if family == .jvm, Self.extractors.contains(context.callee) {
            return context.lead.contains(anyOf: [">>", ">?>", ">/~"])
        }
        guard Self.sharedNames[family, default: []].contains(context.callee) else { return false }
        // Python's strings have `find` too, and BeautifulSoup's takes no selector.
        if family == .python, context.callee != "select" {
            return SelectorParts(selector).readsAsXPath || context.lead.contains(literal: ".html.find(")
        }
        let isQueryWord = ["select", "filter", "query", "search", "is", "not", "evaluate"].contains(context.callee)
        guard mayBeColumn, isQueryWord else {
            return !context.owner.isEmpty || context.callee.contains(literal: "find")
        }
        let isElement = CallIdioms.isElement(context.owner) || Self.otherElementNames.contains(context.owner)
        return isElement && next != UInt8(ascii: ",")
    }

    /// It is all of the argument that the call takes for its selector.
    private var isSelectorArgument: Bool {
        guard next.isAny(of: ",)"), var earlier = earlierArguments else { return false }
        for label in ["css=", "xpath=", "selector=", "query=", "value="] where earlier.hasSuffix(label) {
            earlier.removeLast(label.count)
        }
        guard !earlier.isEmpty else { return true }
        let isOnePlainArgument =
            earlier.hasSuffix(",") && earlier.utf8.dropLast().allSatisfy { $0.isOfName || $0.isAny(of: ".") }
        let takesTwo =
            Self.takesElementFirst.contains(context.callee) || earlier.hasPrefix("by.")
            || (family == .go && context.lead.contains(literal: "query."))
        return isOnePlainArgument && takesTwo
    }

    private func isLikelySearch(for selector: String) -> Bool {
        if context.lead.contains(anyOf: ["by.css", "by.xpath"]) { return true }
        guard let earlierArguments, !context.callee.isEmpty else { return isInSearchCommand }
        let isHandedElement =
            earlierArguments.contains(",") && context.callee != "get" && CallIdioms.isElement(context.owner)
        // No column, key or file has such a name.
        let isOnlyASelector = selector.contains(anyOf: ["[", ">", "::", " ."])
        let isLabelled = context.receiver.contains(anyOf: ["selector", "css", "xpath"])
        return context.callee.contains(anyOf: Self.searchWords) || Self.otherSearchNames.contains(context.callee)
            || isHandedElement || isLabelled || CallIdioms.resultThatIsRead.fits(context)
            || isOnlyASelector || isOnJQuery
    }

    /// Shell, Ruby, Lisp and Objective-C call without parentheses, and Go's struct tags without a call.
    private var isInSearchCommand: Bool {
        if context.follows("doc/", "page/") { return true }
        if family == .go { return ["selector", "xpath", "css", "goquery", "pagser"].contains(context.receiver) }
        let isAssigned = !context.assignedName.isEmpty && !context.follows(":@", "[:")
        guard family == .other || family == .ruby, !isAssigned else { return false }
        return context.lead.contains(anyOf: ["select", "xpath", "css", "pup", "htmlq", "xmllint", "xidel"])
    }
}
