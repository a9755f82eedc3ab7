import HNCBytes
import HTMLDocument

/// What an element says about itself. A field has several signs where HN gives several, so losing one loses nothing.
struct Landmark: OptionSet {
    let rawValue: UInt64

    /// The sign of one part of a row.
    static func of(_ part: Part) -> Self { Self(rawValue: 1 << UInt64(truncatingIfNeeded: part.rawValue)) }

    // The signs of a page's structure. The 16 lowest bits are the parts'.
    static var treeRow: Self { Self(rawValue: 1 << 16) }
    static var collapsed: Self { Self(rawValue: 1 << 17) }
    static var storyPart: Self { Self(rawValue: 1 << 18) }
    static var siteLink: Self { Self(rawValue: 1 << 19) }
    static var itemLink: Self { Self(rawValue: 1 << 20) }
    static var reply: Self { Self(rawValue: 1 << 21) }
    static var storyText: Self { Self(rawValue: 1 << 22) }
    static var onStory: Self { Self(rawValue: 1 << 23) }
    static var toggle: Self { Self(rawValue: 1 << 24) }
    static var spent: Self { Self(rawValue: 1 << 25) }
    static var itemPage: Self { Self(rawValue: 1 << 26) }
    static var more: Self { Self(rawValue: 1 << 27) }
    static var frame: Self { Self(rawValue: 1 << 28) }
    static var reader: Self { Self(rawValue: 1 << 29) }
    static var session: Self { Self(rawValue: 1 << 30) }
    static var subtext: Self { Self(rawValue: 1 << 31) }

    static let byClass: [String: Self] = {
        var signs: [String: Self] = [
            "comtr": .treeRow, "coll": .collapsed, "title": .storyPart, "rank": .storyPart, "titleline": .storyPart,
            "subtext": .subtext, "reply": .reply, "toptext": .storyText, "onstory": .onStory, "storyon": .onStory,
            "togg": .toggle, "nosee": .spent, "fatitem": .itemPage, "comment-tree": .itemPage, "morelink": .more,
        ]
        for part in Part.allCases {
            for name in part.classes { signs[name, default: []].insert(.of(part)) }
        }
        return signs
    }()

    static func byID(_ id: Bytes) -> Self {
        if id.hasPrefix("up_") || id.hasPrefix("down_") || id.hasPrefix("un_") { return .of(.voteLink) }
        if id.hasPrefix("score_") { return .of(.score) }
        if id.equals("hnmain") { return .frame }
        return id.equals("me") ? .reader : []
    }

    static func byRoute(_ route: Bytes) -> Self {
        if route.equals("item") { return .itemLink }
        if route.equals("user") { return .of(.author) }
        if route.equals("vote") || route.equals("votex") { return .of(.voteLink) }
        if route.equals("from") { return .siteLink }
        return route.equals("login") || route.equals("logout") ? .session : []
    }
}

/// A document with its class lists read as landmarks.
struct Landmarks {
    let document: Document
    private let byClassList: [Landmark]

    init(_ document: Document) {
        self.document = document
        byClassList = document.classLists.map { names in
            names.reduce(into: []) { signs, name in signs.formUnion(Landmark.byClass[name] ?? []) }
        }
    }

    func ofClasses(_ node: Node) -> Landmark { byClassList[document.classList(of: node)] }

    subscript(node: Node) -> Landmark {
        var found = ofClasses(node)
        if let id = document.rawAttribute(.id, of: node) { found.formUnion(.byID(id)) }
        if let link = link(node) { found.formUnion(.byRoute(link.route)) }
        return found
    }

    @inline(__always) func link(_ node: Node) -> Link? {
        document.is(node, .a) ? document.rawAttribute(.href, of: node).map(Link.init) : nil
    }

    func first(_ landmark: Landmark, in range: Range<Node>) -> Node? {
        range.first { ofClasses($0).contains(landmark) }
    }
}
