import HTMLDocument

/// What an element says about itself. A field has several signs where HN gives several, so losing one loses nothing.
struct Landmark: OptionSet {
    let rawValue: UInt32

    static var row: Self { Self(rawValue: 1 << 0) }
    static var treeRow: Self { Self(rawValue: 1 << 1) }
    static var collapsed: Self { Self(rawValue: 1 << 2) }
    static var indent: Self { Self(rawValue: 1 << 3) }
    static var storyPart: Self { Self(rawValue: 1 << 4) }
    static var siteLabel: Self { Self(rawValue: 1 << 5) }
    static var siteLink: Self { Self(rawValue: 1 << 6) }
    static var score: Self { Self(rawValue: 1 << 7) }
    static var author: Self { Self(rawValue: 1 << 8) }
    static var age: Self { Self(rawValue: 1 << 9) }
    static var itemLink: Self { Self(rawValue: 1 << 10) }
    static var commentBody: Self { Self(rawValue: 1 << 11) }
    static var commentText: Self { Self(rawValue: 1 << 12) }
    static var reply: Self { Self(rawValue: 1 << 13) }
    static var storyText: Self { Self(rawValue: 1 << 14) }
    static var onStory: Self { Self(rawValue: 1 << 15) }
    static var toggle: Self { Self(rawValue: 1 << 16) }
    static var vote: Self { Self(rawValue: 1 << 17) }
    static var spent: Self { Self(rawValue: 1 << 18) }
    static var itemPage: Self { Self(rawValue: 1 << 19) }
    static var more: Self { Self(rawValue: 1 << 20) }
    static var frame: Self { Self(rawValue: 1 << 21) }
    static var reader: Self { Self(rawValue: 1 << 22) }
    static var session: Self { Self(rawValue: 1 << 23) }
    static var subtext: Self { Self(rawValue: 1 << 24) }

    // MARK: Where each field is found

    static let byClass: [String: Self] = [
        "athing": .row, "comtr": .treeRow, "coll": .collapsed, "ind": .indent,
        "title": .storyPart, "rank": .storyPart, "titleline": .storyPart, "subtext": .subtext,
        "sitebit": .siteLabel, "sitestr": .siteLabel, "score": .score, "hnuser": .author, "age": .age,
        "comment": .commentBody, "commtext": .commentText, "reply": .reply, "toptext": .storyText,
        "onstory": .onStory, "storyon": .onStory, "togg": .toggle, "nosee": .spent,
        "fatitem": .itemPage, "comment-tree": .itemPage, "morelink": .more,
    ]

    static func byID(_ id: Bytes) -> Self {
        if id.hasPrefix("up_") || id.hasPrefix("down_") || id.hasPrefix("un_") { return .vote }
        if id.hasPrefix("score_") { return .score }
        if id.equals("hnmain") { return .frame }
        return id.equals("me") ? .reader : []
    }

    static func byRoute(_ route: Bytes) -> Self {
        if route.equals("item") { return .itemLink }
        if route.equals("user") { return .author }
        if route.equals("vote") { return .vote }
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
        byClassList = document.classLists.map { $0.reduce([]) { $0.union(Landmark.byClass[$1] ?? []) } }
    }

    func ofClasses(_ node: Node) -> Landmark { byClassList[document.classList(of: node)] }

    subscript(node: Node) -> Landmark {
        var found = ofClasses(node)
        if let id = document.attribute(.id, of: node) { found.formUnion(.byID(id)) }
        if let link = link(node) { found.formUnion(.byRoute(link.route)) }
        return found
    }

    func link(_ node: Node) -> Link? {
        document.is(node, .a) ? document.attribute(.href, of: node).map(Link.init) : nil
    }

    func first(_ landmark: Landmark, in range: Range<Node>) -> Node? {
        range.first { ofClasses($0).contains(landmark) }
    }
}
