import HNCBytes

/// The code around a literal, which tells whether the program seeks that text in a page, writes it, or says it.
struct CallContext {
    private static let reach = 100
    private static let messageCalls: Set = [
        "log", "warn", "warning", "error", "errorf", "info", "debug", "trace", "fatal", "fatalf", "critical", "panic",
        "print", "println", "printf", "eprintln", "puts", "nslog", "writeline", "alert", "fatalerror", "expect",
        "describe", "it", "context", "bail", "anyhow", "fail", "debugprint",
    ]
    private static let markupCalls: Set = [
        "h", "m", "el", "cx", "clsx", "classnames", "jsx", "jsxs", "new_tag", "a", "span", "div", "td",
    ]
    private static let writingVerbs = ["add", "remove", "toggle", "set", "create", "append", "insert", "make", "write"]
    private static let seekingWords = [
        "find", "select", "query", "getelement", "class", "byid", "contains", "closest", "match", "search", "include",
        "index", "equal", "soup", "locat",
    ]
    private static let textSeekingWords = [
        "find", "contains", "match", "search", "include", "index", "split", "range", "scan", "components", "substring",
        "strpos", "stripos", "strstr", "explode", "partition", "with", "prefix", "suffix", "between", "cut", "count",
    ]
    private static let patternWords = ["regex", "pattern", "compile", "preg_", "regularexpression"]

    /// The function that is given the literal, in lower case.
    let callee: String
    /// The line up to the literal, in lower case and without spaces.
    private let lead: String
    /// The rest of the line, likewise but with its spaces.
    private let trail: String
    /// The name that it is given to, as in `name = "…"` or `name: "…"`, in lower case.
    private let receiver: String
    private let isFirstArgument: Bool

    init(of literal: Literal, in source: [UInt8]) {
        let (start, end) = (literal.extent.lowerBound, literal.extent.upperBound)
        let lastSign = source.start(before: start, while: \.isSpace)
        let lineStart = source.start(before: lastSign, limit: Self.reach) { byte in !byte.endsLine }
        lead = String(
            decoding: source[lineStart..<start].filter { byte in !byte.isSpace }.map(\.lowercased), as: UTF8.self)
        let after = source[min(end, source.count)...].prefix(Self.reach).prefix { byte in !byte.endsLine }
        trail = String(decoding: after.drop(while: \.isSpace).map(\.lowercased), as: UTF8.self)
        callee = literal.call.map { parenthesis in Self.name(before: parenthesis, in: source) } ?? ""
        let receiverEnd = source.start(before: start) { byte in byte.isAny(of: "=:+{ ") }
        receiver = source.text(source.start(before: receiverEnd, while: \.isOfName)..<receiverEnd).lowercased()
        isFirstArgument = literal.call == lastSign - 1
    }

    /// A message, or markup that is being made.
    var isOutput: Bool {
        if Self.messageCalls.contains(callee) || Self.markupCalls.contains(callee) { return true }
        return ["error", "exception", "createelement"].contains(where: callee.hasSuffix)
    }

    var takesPattern: Bool { callee.contains(anyOf: Self.patternWords) }

    var seeksID: Bool {
        callee.hasSuffix("id") || lead.hasSuffix(anyOf: ["id=", "id':", "id\":", "id,", "id\",", "id=="])
    }

    /// True if a bare word here is the name of a class or an id to look for.
    /// - Parameter followsTag: True if the call has just been given a tag's name.
    func seeksName(followsTag: Bool) -> Bool {
        if isCompared { return true }
        if isKey || setsClass { return false }
        if callee.contains(anyOf: Self.seekingWords) || callee == "id" { return true }
        if followsTag, callee.contains(anyOf: ["get", "extract", "parse", "scrape"]) { return true }
        if assignedName.contains(anyOf: ["class", "selector"]), assignedName != "class" { return true }
        return lead.contains(anyOf: ["by.class", "by.id", "'class'", "\"class\""])
    }

    /// True if markup here is sought in a page's text.
    var seeksText: Bool {
        if callee.contains(anyOf: ["replace", "sub"]) && !callee.hasPrefix("substring") { return isFirstArgument }
        if takesPattern || callee.contains(anyOf: Self.textSeekingWords) { return true }
        return assignedName.contains(anyOf: Self.patternWords + ["marker"]) || isSought
    }

    private var setsClass: Bool {
        if Self.writingVerbs.contains(where: callee.hasPrefix) || lead.hasSuffix("]=") { return true }
        // jQuery's method sets one. Rust's `Attr(…)` seeks one, and stands alone.
        if lead.contains(anyOf: [".attr(", ".prop("]), ["attr", "prop"].contains(callee) { return true }
        return callee != "findby" && (receiver == "classname" || (receiver == "class" && !lead.hasSuffix(":")))
    }

    private var isSought: Bool { trail.hasPrefix("in ") || trail.hasPrefix("not in ") }

    private var isCompared: Bool {
        lead.hasSuffix(anyOf: ["==", "==[", "!=", "case"]) || trail.hasPrefix("==") || trail.hasPrefix("!=") || isSought
            || trail.hasPrefix(") in ") || trail.hasPrefix(".equals")
    }

    /// As in `item["storylink"]` or `{"storylink": link}`.
    private var isKey: Bool {
        if lead.hasSuffix("["), trail.hasPrefix("]"), lead.utf8.dropLast().last?.isAny(of: "(,:=") == false {
            return true
        }
        return !isCompared && (trail.hasPrefix(":") || trail.hasPrefix("=>"))
    }

    /// `title_class` in `TITLE_CLASS: str = "…"`.
    private var assignedName: String {
        guard lead.hasSuffix(anyOf: ["=", ":", "=@", ":@"]) else { return "" }
        let target = lead.utf8.reversed().prefix { byte in !byte.isAny(of: "({,;<.") }.reversed()
        return String(decoding: target.filter(\.isOfName), as: UTF8.self)
    }

    private static func name(before parenthesis: Int, in source: [UInt8]) -> String {
        var end = source.start(before: parenthesis, limit: 2) { byte in byte.isAny(of: "!?") }
        // Type arguments, as in `querySelector<HTMLElement>(`.
        if source[at: end - 1] == UInt8(ascii: ">") {
            end = max(0, source.start(before: end, limit: 60) { byte in byte != UInt8(ascii: "<") } - 1)
        }
        let start = source.start(before: end, while: \.isOfName)
        let name = source.text(start..<end).lowercased()
        // `Regex::new` and `errors.New` are told by their owner.
        guard name == "new" else { return name }
        let ownerEnd = source.start(before: start, limit: 2) { byte in byte.isAny(of: ".:") }
        let owner = source.text(source.start(before: ownerEnd, while: \.isOfName)..<ownerEnd).lowercased()
        return owner == "errors" ? "error" : owner
    }
}

extension String {
    fileprivate func hasSuffix(anyOf endings: [String]) -> Bool { endings.contains(where: hasSuffix) }
}
