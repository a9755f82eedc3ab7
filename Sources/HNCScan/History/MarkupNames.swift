import HNCBytes
import HNCSelectors
import HNCSupport
import HTMLDocument

/// The tags, classes and ids that HN's markup has had. Most files and literals have none, and are looked at no further.
struct MarkupNames: Sendable {
    /// Names that any site may have, so that they alone do not make a selector HN's.
    private static let commonNames: Set = [
        "title", "score", "score_", "comment", "comment-tree", "default", "reply", "spacer", "logout", "submission",
        "karma", "clicky", "pagetop", "rotate180", "noshow", "down_",
    ]
    /// Names that only HN has. The others that are not common, such as `itemlist`, turn up on a few other sites.
    private static let ownNames: Set = [
        "hnuser", "hnmain", "hnname", "hnpast", "athing", "comtr", "commtext", "comhead", "fatitem", "titleline",
        "sitebit", "sitestr", "votelinks", "votearrow", "yclinks", "onstory", "storyon",
    ]
    /// The classes of elements that HN has put between others and their parents.
    static let wrappers = ["titleline", "subline"]
    private static let shortestDistinctiveName = 5
    /// Only a word of such a length is tested for being a misspelt name.
    private static let slipLengths = 4...13
    /// The repair of a user's name rests on it, so a file that writes it matters too.
    private static let userLink = "user?id="
    private static let siteNames = ["ycombinator", "hacker news", "hackernews", "hacker-news", "hacker_news"]

    /// What patterns over HN's links and forms name, in place of a class.
    static let linkWords: Set = ["vote", "user", "item", "hmac", "auth"]
    /// What may open a path of XPath, besides a tag.
    private static let xpathStarts: Set = [
        "following-sibling", "preceding-sibling", "following", "preceding", "descendant", "descendant-or-self",
        "ancestor", "parent", "child", "self", "string", "normalize-space", "count", "id",
    ]

    private(set) var tags: Set<String> = ["tbody"]
    private(set) var classes: Set<String> = []
    /// Without their numbers, as in `score_`.
    private(set) var ids: Set<String> = []
    private var distinctiveNames: Set<String> = []
    /// The distinctive ones that no page has now.
    private var goneNames: [(name: String, word: WordSet)] = []
    private var namesByInitial: [UInt8: [String]] = [:]
    private var classesAndIDs = WordSet([])
    private var openers = WordSet([])
    private var signs = WordFinder([])
    private let site = WordFinder(siteNames)

    init(of history: MarkupHistory) throws {
        var seen: Set<ObjectIdentifier> = []
        for version in history.pages.flatMap(\.versions) where seen.insert(ObjectIdentifier(version)).inserted {
            learn(from: try version.document(.plain))
        }
        ids.remove("")
        distinctiveNames = classes.union(ids).subtracting(Self.commonNames).filter { name in
            name.utf8.count >= Self.shortestDistinctiveName
        }
        let today = history.names(at: history.changes.count)
        goneNames = distinctiveNames.subtracting(today).sorted().map { ($0, WordSet([$0])) }
        namesByInitial = Dictionary(grouping: classes.union(ids)) { $0.utf8.first ?? 0 }
        classesAndIDs = WordSet(classes.union(ids))
        openers = WordSet(tags.union(Self.xpathStarts).union(Self.linkWords))
        signs = WordFinder(Self.siteNames + distinctiveNames + [Self.userLink])
    }

    /// False if nothing in these bytes can be about HN.
    func mayConcern(_ bytes: [UInt8]) -> Bool { signs.isFound(in: bytes) }

    func namesSite(_ bytes: [UInt8]) -> Bool { site.isFound(in: bytes) }

    /// True if it has one of HN's classes or ids as a word.
    func hasClassOrID(_ text: ArraySlice<UInt8>) -> Bool { classesAndIDs.isFound(in: text) }

    /// True if it opens as a selector without a class might.
    func namesStructure(_ text: ArraySlice<UInt8>) -> Bool { openers.isFound(in: text, amongFirst: 2) }

    func opensSelector(_ word: String) -> Bool { tags.contains(word) || Self.xpathStarts.contains(word) }

    func isDistinctive(_ word: String) -> Bool { distinctiveNames.contains(word) }

    /// The class or id that differs from a foreign one by a slip of the fingers. `comments` is no slip for `comment`,
    /// and `story-link` is how another site spells its own.
    func intendedName(for word: String) -> String? {
        let candidates = namesByInitial[word.utf8.first?.lowercased ?? 0, default: []].filter { name in
            name != word && name.contains("-") == word.contains("-") && (isDistinctive(name) || !word.hasPrefix(name))
        }
        return intended(by: word, among: candidates)
    }

    /// True if it opens with a name that is nearly one of HN's.
    func opensWithMisspeltName(_ text: ArraySlice<UInt8>) -> Bool {
        let word = text.drop { $0.isAny(of: ".#") }.prefix { $0.isOfName || $0 == UInt8(ascii: "-") }
        let isAlone = word.count == text.count
        guard isAlone || text.first?.isAny(of: ".#") ?? false, Self.slipLengths.contains(word.count) else {
            return false
        }
        return intendedName(for: String(decoding: word, as: UTF8.self)).map { !isAlone || isDistinctive($0) } ?? false
    }

    /// A name in this text that HN has dropped.
    func goneName(in text: String) -> String? {
        goneNames.first { _, word in word.isFound(in: ArraySlice(text.utf8)) }?.name
    }

    func isID(_ word: String) -> Bool { ids.contains(Self.withoutNumber(word)) }

    /// An id such as `score_8863` without its number. A class such as `c00` keeps its own.
    static func plain(_ name: String) -> String { name.contains("_") ? withoutNumber(name) : name }

    func isOwn(_ word: String) -> Bool { Self.ownNames.contains(word) }

    /// The conditions of a selector that ask for content, or for a name that HN has never had.
    func foreignConditions(in selector: String) -> Set<String> {
        let parts = SelectorParts(selector)
        let foreign = parts.steps.flatMap(parts.conditions(of:)).filter { condition in
            let hasClassOrID = hasClassOrID(ArraySlice(condition.utf8))
            switch condition.first {
            case "#": return !hasClassOrID && !condition.words.isEmpty
            case ".": return !condition.words.isEmpty && !classes.contains(condition.dropFirst().lowercased())
            case "[":
                return Int(condition.dropFirst().dropLast()) == nil
                    && !(hasClassOrID && condition.contains(anyOf: ["class", "@id", "[id"]))
            case ":": return condition.contains(anyOf: ["contains", "matches"])
            default: return false
            }
        }
        return Set(foreign)
    }

    static func withoutNumber(_ id: String) -> String {
        String(Substring(id.utf8.prefix { !$0.isDigit }))
    }

    private mutating func learn(from document: Document) {
        classes.formUnion(document.classLists.joined())
        var names: Set<UInt16> = []
        for node in document.nodes where !document.isText(node) {
            if names.insert(document.nameNumber(of: node)).inserted { tags.insert(document.name(of: node)) }
            if let id = document.attribute(.id, of: node) { ids.insert(Self.withoutNumber(id)) }
        }
    }
}
