import HNParser
import HTMLDocument

/// Numbers the hooks of one page, so that a thousand rows cost a thousand counts and not a thousand strings.
struct HookNames {
    struct Hook {
        let name: String
        /// Set if this is one format of the data attribute `name`.
        var format: String?
    }

    /// A data attribute whose format scrapers depend on.
    enum DataAttribute: String {
        case timestamp = "title of .age"
        case created = "timestamp of the profile"
        case indent = "indent attribute"
        case authorLink = "author link"
        case ageLink = "age link"
        case commentsLink = "comments link"
    }

    private(set) var hooks: [Hook] = []
    private let document: Document
    private var numbers: [String: Int] = [:]
    private var byClassList: [[(tag: UInt16, hooks: [Int])]]
    private var byShape: [UInt64: Int] = [:]
    private var byFormat: [UInt64: (format: Int, presence: Int)] = [:]
    private var shape: [UInt8] = []

    init(_ document: Document) {
        self.document = document
        byClassList = document.classLists.map { _ in [] }
    }

    /// Classes that tell a row's state, or the reader's, and so come and go with content.
    static func isState(_ name: String) -> Bool {
        ["coll", "noshow", "nosee", "rotate180", "topsel"].contains(name) || Fade.level(ofClass: name) != nil
    }

    mutating func number(of name: String) -> Int {
        if let number = numbers[name] { return number }
        hooks.append(Hook(name: name))
        numbers[name] = hooks.count - 1
        return hooks.count - 1
    }

    mutating func classes(of node: Node) -> [Int] {
        let (list, tag) = (document.classList(of: node), document.nameNumber(of: node))
        for known in byClassList[list] where known.tag == tag { return known.hooks }
        let found = document.classLists[list].filter { !Self.isState($0) }.map {
            number(of: "\(document.name(of: node)).\($0)")
        }
        byClassList[list].append((tag, found))
        return found
    }

    /// `span#score_N` for `<span id="score_17">`.
    mutating func id(of node: Node) -> Int? {
        guard let id = document.attribute(.id, of: node), !id.isEmpty else { return nil }
        setShape(id) { _ in Bytes("N") }
        return number(ofShapeWith: 0, on: node) { "#" + $0 }
    }

    /// `td[align=right]`. The class is no part of it, so that a renamed class is not also a change of layout.
    mutating func layout(_ name: Name, of node: Node) -> Int? {
        guard let value = document.attribute(name, of: node) else { return nil }
        shape.removeAll(keepingCapacity: true)
        // Browsers and formatters respace a style, and end it with a semicolon.
        for byte in value where !byte.isSpace { shape.append(byte.lowercased) }
        if shape.last == UInt8(ascii: ";") { shape.removeLast() }
        return number(ofShapeWith: UInt64(name.number) << 16, on: node) { "[\(name.spelling)=\($0)]" }
    }

    private mutating func number(ofShapeWith seed: UInt64, on node: Node, spelled: (String) -> String) -> Int {
        let key = shapeKey(seed | UInt64(document.nameNumber(of: node)))
        if let known = byShape[key] { return known }
        let number = number(of: document.name(of: node) + spelled(String(decoding: shape, as: UTF8.self)))
        byShape[key] = number
        return number
    }

    /// The hooks for a value's format, and for the attribute being there at all.
    mutating func format(_ attribute: DataAttribute, _ value: Bytes) -> (format: Int, presence: Int) {
        switch attribute {
        case .timestamp, .created:
            // The widths matter here: seconds are not milliseconds.
            setShape(value.trimmed) {
                $0 <= 6 ? Bytes("999999").part(0..<$0) : Bytes($0 <= 11 ? "SECONDS" : "MILLISECONDS")
            }
        case .indent: setShape(value.trimmed) { _ in Bytes("N") }
        case .authorLink, .ageLink, .commentsLink: setRouteShape(value.trimmed)
        }
        let key = shapeKey(Bytes.hashed(attribute.rawValue.utf8, from: 1))
        if let known = byFormat[key] { return known }
        hooks.append(Hook(name: attribute.rawValue, format: String(decoding: shape, as: UTF8.self)))
        let found = (hooks.count - 1, number(of: attribute.rawValue))
        byFormat[key] = found
        return found
    }

    private mutating func setShape(_ value: Bytes, digits: (Int) -> Bytes) {
        shape.removeAll(keepingCapacity: true)
        var index = 0
        while index < value.count {
            let run = value.from(index).leadingDigits.count
            if run > 0 { shape.append(contentsOf: digits(run)) } else { shape.append(value[index]) }
            index += max(run, 1)
        }
    }

    /// `user?id=` for `user?id=ada`, also in a browser's copy, where the link is absolute.
    private mutating func setRouteShape(_ href: Bytes) {
        var link = href
        if Link(href).isAbsolute, let query = href.firstIndex(of: UInt8(ascii: "?")),
            let slash = href[..<query].lastIndex(of: UInt8(ascii: "/"))
        {
            link = href.from(slash + 1)
        }
        shape.removeAll(keepingCapacity: true)
        var isValue = false
        for byte in link {
            if byte == UInt8(ascii: "&") || byte == UInt8(ascii: "#") { isValue = false }
            if !isValue, !byte.isDigit { shape.append(byte) }
            if byte == UInt8(ascii: "=") { isValue = true }
        }
        // In a link without a query, the last part of the path is the value.
        if !link.contains(UInt8(ascii: "?")) {
            shape.removeLast(shape.count - (shape.lastIndex(of: UInt8(ascii: "/")).map { $0 + 1 } ?? 0))
            shape += "…".utf8
        }
    }

    private func shapeKey(_ seed: UInt64) -> UInt64 { Bytes.hashed(shape, from: seed) }
}

extension Bytes {
    fileprivate static func hashed(_ bytes: some Sequence<UInt8>, from seed: UInt64) -> UInt64 {
        bytes.reduce((seed &+ 1) &* 0x9E37_79B9_7F4A_7C15) { ($0 ^ UInt64($1)) &* 0x0100_0000_01B3 }
    }
}
