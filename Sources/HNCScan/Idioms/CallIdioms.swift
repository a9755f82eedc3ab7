import HNCBytes

/// What the code around a literal says that it is for.
enum CallIdioms {
    enum Purpose { case sought, output, data }

    typealias List = [Idiom<CallContext, Purpose>]

    /// Whatever the literal looks like, it is a message, a file's name, or markup that is being made.
    static let output: List = [
        resultThatIsRead,
        Idiom("message", .output) { messageCalls.contains($0.callee) },
        Idiom("thrown error", .output) { code in
            ["error", "exception"].contains(where: code.callee.hasSuffix)
                && (code.writtenCallee.first?.isUppercase == true || code.lead.contains(anyOf: ["throw", "raise"]))
        },
        Idiom("end of a file's name", .output) { ["endswith", "hassuffix"].contains($0.callee) },
        Idiom("file's name", .output) { code in
            ["open", "Path"].contains(code.writtenCallee) || code.follows("home()/", "home/")
                || (code.callee == "join" && code.lead.contains(literal: "path.join("))
        },
        Idiom("filter for jq", .output) { $0.follows("jq", "jq-r") },
        Idiom("markup builder", .output) { code in
            markupCalls.contains(code.callee) || code.callee.hasSuffix("createelement")
        },
    ]

    /// Whether a bare word is the name of a class or an id to look for.
    static let name: List = [
        Idiom("comparison", .sought) { code in
            code.follows("==", "==[", "!=", "case") || code.precedes("==", "!=", ".equals")
        },
        Idiom("Python's in", .sought) { $0.precedes("in ", "not in ", ") in ") },
        Idiom("subscript", .data) { code in
            code.follows("[") && code.precedes("]") && code.lead.utf8.dropLast().last?.isAny(of: "(,:=") == false
        },
        Idiom("dictionary key", .data) { $0.precedes(":", "=>") },
        Idiom("writing call", .output) { writingVerbs.contains(where: $0.callee.hasPrefix) },
        Idiom("assignment by subscript", .output) { $0.follows("]=") },
        // Rust's `Attr(…)` seeks a class, and stands alone.
        Idiom("jQuery's attr", .output) { code in
            code.lead.contains(anyOf: [".attr(", ".prop("]) && ["attr", "prop"].contains(code.callee)
        },
        Idiom("Lisp's call for a class", .sought) { $0.follows("/class") },
        // Selenium's `@FindBy(className = …)` seeks one.
        Idiom("class property", .output) { code in
            code.callee != "findby"
                && (code.receiver == "classname" || (code.receiver == "class" && !code.follows(":")))
        },
        Idiom("seeking call", .sought) { $0.callee.contains(anyOf: seekingWords) || $0.callee == "id" },
        Idiom("helper that takes a tag", .sought) { code in
            !code.tag.isEmpty && code.callee.contains(anyOf: ["get", "extract", "parse", "scrape"])
        },
        Idiom("constant for a class", .sought) { code in
            code.assignedName.contains(anyOf: ["class", "selector"]) && code.assignedName != "class"
        },
        Idiom("Selenium's By", .sought) { $0.lead.contains(anyOf: ["by.class", "by.id"]) },
        Idiom("value of the key class", .sought) { $0.lead.contains(anyOf: ["'class'", "\"class\""]) },
    ]

    /// Whether a piece of markup is sought in a page's text.
    static let text: List = [
        Idiom("text to replace", .sought) { replaces($0) && $0.isFirstArgument },
        Idiom("replacement", .output, fits: replaces),
        patternCall,
        Idiom("text search", .sought) { $0.callee.contains(anyOf: textSeekingWords) },
        Idiom("constant for a pattern", .sought) { code in code.assignedName.contains(anyOf: patternWords + ["marker"])
        },
        Idiom("Python's in", .sought) { $0.precedes("in ", "not in ") },
    ]

    /// The bare word must be all of the `class` attribute, and not just one of its classes.
    static let wholeAttribute: List = [
        Idiom("attribute that is compared", .sought) { code in
            let attributes = ["classname", "classname()", "class')", "class\")", "class']", "class\"]", ".val"]
            let signs = ["==", "===", "!=", "!==", "==[", "!=[", ".equals("]
            return attributes.contains { attribute in signs.contains { code.follows(attribute + $0) } }
        },
        Idiom("pair of Python's HTMLParser", .sought) { code in
            code.follows("('class',", "(\"class\",") && code.precedes(") in ")
        },
    ]

    /// Where in the page a search starts.
    static let start: [Idiom<CallContext, SearchSetting.Start>] = [
        Idiom("call for children", .parent) { code in
            ["children", "childrenfiltered"].contains(code.callee) || code.trail.contains(literal: "recursive=false")
        },
        Idiom("search of the page", .page) { $0.owner.contains(anyOf: pageWords) },
        Idiom("search of a row", .row) { code in
            code.owner.contains(anyOf: rowWords) || code.owner.words.contains(where: shortRowWords.contains)
        },
    ]

    static let resultThatIsRead = List.Element("result that is read", .sought) { code in
        code.precedes(").text", ").href", ").inner", ")?.", ")[")
    }

    /// A selector such as `a.hnuser` may be the element to make, as in hyperscript and Hiccup.
    static let elementMaker = List.Element("element maker", .output) { code in
        code.callee.contains(anyOf: ["create", "make", "build", "tag", "render", "append", "new"]) || code.follows("[:")
            || (code.isFirstArgument && code.owner.isEmpty && code.precedes(","))
            || ["elem", "element", "node", "dom"].contains(code.callee)
    }

    /// It asks whether an element has a name, and so cannot give it one.
    static let nameTest = List.Element("test for a name", .sought) { code in
        code.follows("==", "==[", "!=", "case") || code.precedes("==", "!=", ".equals", "in ", "not in ", ") in ")
            || code.callee.contains(anyOf: ["contains", "has", "include", "find", "match", "equal", "getelement"])
    }

    static func isMessage(_ code: CallContext) -> Bool {
        messageCalls.contains(code.callee) || ["error", "exception"].contains(where: code.callee.hasSuffix)
    }

    /// True if a name in lower case is one that code gives to a page or to an element. jQuery's `$(…)` leaves brackets.
    static func isElement(_ name: String) -> Bool {
        name.contains(anyOf: pageWords + rowWords + ["select", "find", "parse"]) || name.hasPrefix("(")
            || name.words.contains(where: shortRowWords.contains)
    }

    /// ElementTree's and lxml's, which take only a part of XPath.
    static let elementPathCall = List.Element("ElementPath", .sought) { code in
        ["find", "findall", "findtext", "iterfind", ""].contains(code.callee)
    }

    static let patternCall = List.Element("pattern call", .sought) { $0.callee.contains(anyOf: patternWords) }

    /// The word cannot be a class.
    static let idLookup = List.Element("id lookup", .sought) { code in
        code.callee.hasSuffix("id") || code.follows("id=", "id':", "id\":", "id,", "id\",", "id==")
    }

    private static func replaces(_ code: CallContext) -> Bool {
        code.callee.contains(anyOf: ["replace", "sub"]) && !code.callee.hasPrefix("substring")
    }

    private static let pageWords = ["page", "doc", "soup", "html", "body", "resp", "tree", "root", "main", "center"]
    private static let rowWords = [
        "row", "item", "thing", "story", "post", "comment", "subtext", "subline", "meta", "elem", "node", "cell",
        "entry",
        "article", "sibling", "parent", "next", "comhead", "comtr",
    ]
    private static let shortRowWords: Set = ["tr", "td", "el", "e", "sub", "span"]

    private static let messageCalls: Set = [
        "log", "warn", "warning", "error", "errorf", "info", "debug", "trace", "fatal", "fatalf", "critical", "panic",
        "print", "println", "printf", "eprintln", "puts", "nslog", "writeline", "alert", "fatalerror", "expect",
        "describe", "it", "context", "bail", "anyhow", "fail", "debugprint", "t", "_", "gettext", "getitem", "setitem",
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
}
