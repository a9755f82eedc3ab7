import HNCBytes
import HNCSupport

/// A call that takes a bare class or id, and the call of the same library that takes a selector in its place.
struct CallRewrite: Sendable {
    /// Whether the code could tell the old call's result from the new one's.
    enum List: Sendable {
        /// It is no live list, or is read at once.
        case same
        /// A live list, which follows the page as that changes.
        case live
        case liveIn(variable: String)
    }

    /// One such call in a file.
    struct Site: Sendable {
        let list: List
        fileprivate let head: Edit.Replacement
        fileprivate let tail: Edit.Replacement

        /// - Parameter literal: The edit that puts a selector in the place of the name.
        func surrounding(_ literal: Edit) -> Edit {
            Edit(
                replacements: [head] + literal.replacements + [tail],
                extent: head.range.lowerBound..<tail.range.upperBound, text: literal.text)
        }
    }

    private static let reach = 200
    private static let soupTag = #"(name\s*=\s*)?['"]\w+['"]\s*,\s*"#
    private static let soupKey = #"((class_|id)\s*=\s*|(attrs\s*=\s*)?\{\s*['"](class|id)['"]\s*:\s*)"#
    /// BeautifulSoup's tag, its way to name a class or an id, or both. With neither, it may be a string's `find`.
    private static let soupArguments = #"\(\s*(\#(soupTag)\#(soupKey)?|\#(soupKey))"#
    private static let liveCall = "getElementsByClassName"
    private static let copyingStart = try? Pattern(#"(\.\.\.|Array\.from\()\s*[\w$.]*\z"#)
    private static let declaration = try? Pattern(#"(?<=^const |^let |^var )\w+(?= = [\w$.]*\z)"#)
    /// Any further argument would be lost.
    private static let ending = try? Pattern(#"\A\s*,?\s*\}?\s*,?\s*\)(?!\.namedItem)"#)

    private static let all = [
        CallRewrite(in: [.python], #"\.find"# + soupArguments, ".select_one("),
        CallRewrite(in: [.python], #"\.(find_all|findAll)"# + soupArguments, ".select("),
        CallRewrite(in: [.python], #"By\.(CLASS_NAME|ID)\s*,\s*"#, "By.CSS_SELECTOR, "),
        CallRewrite(in: [.python], #"(?<=find_element|find_elements)_by_(class_name|id)\("#, "_by_css_selector("),
        CallRewrite(in: [.javaScript, .dart], #"getElementsByClassName\("#, "querySelectorAll("),
        CallRewrite(in: [.javaScript, .dart], #"getElementById\("#, "querySelector("),
        CallRewrite(in: [.javaScript], #"(?<!\?)\.classList\.contains\("#, ".matches("),
        CallRewrite(in: [.javaScript], #"By\.(className|id)\("#, "By.css("),
        CallRewrite(in: [.jvm, .swift], #"getElementsByClass\("#, "select("),
        CallRewrite(in: [.jvm], #"By\.(className|id)\("#, "By.cssSelector("),
        CallRewrite(in: [.cSharp], #"By\.(ClassName|Id)\("#, "By.CssSelector("),
    ]

    private let families: [Language.Family]
    /// What stands before the name.
    private let old: Pattern?
    private let new: String

    private init(in families: [Language.Family], _ old: String, _ new: String) {
        self.families = families
        self.old = try? Pattern(old + #"\z"#)
        self.new = new
    }

    /// Nil if the literal is not the last argument of a call that can be rewritten.
    static func site(around literal: Literal, in source: [UInt8], of language: Language, host: MappedText?) -> Site? {
        let start = literal.extent.lowerBound
        let end = min(literal.extent.upperBound, source.count)
        guard let tail = try? ending?.match(in: source.text(end..<min(end + reach, source.count))) else { return nil }
        let before = source.text(max(0, start - reach)..<start)
        func replacement(_ range: Range<Int>, by text: String) -> Edit.Replacement {
            Edit.Replacement(range: host?.inFile(range) ?? range, bytes: Array(text.utf8))
        }
        for rewrite in all where rewrite.families.contains(language.family) {
            guard let head = try? rewrite.old?.match(in: before) else { continue }
            let after = source.text(end + tail.utf8.count..<min(end + tail.utf8.count + reach, source.count))
            return Site(
                list: head.hasPrefix(liveCall) ? liveList(between: before, and: after) : .same,
                head: replacement(start - head.utf8.count..<start, by: rewrite.new),
                tail: replacement(end..<end + tail.utf8.count, by: ")"))
        }
        return nil
    }

    private static func liveList(between before: String, and after: String) -> List {
        let lead = String((before.lines.last ?? "").dropLast(liveCall.count + 1)).trimmed
        let isCopied = (try? copyingStart?.match(in: lead)) != nil
        if isCopied || ["[", ".length", ".item("].contains(where: after.hasPrefix) { return .same }
        return (try? declaration?.match(in: lead)).map(List.liveIn) ?? .live
    }
}
