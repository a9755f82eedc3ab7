import HNCBytes

/// An `href`, read as bytes. Foundation's `URL` would reject or re-encode some that HN holds.
package struct Link {
    package static let host = "news.ycombinator.com"
    package static let apiHost = "hacker-news.firebaseio.com"
    package static let origin = "https://news.ycombinator.com"

    let href: Bytes

    init(_ href: Bytes) { self.href = href.trimmed }

    /// The address that an `href` on one of HN's pages leads to.
    package static func resolve(_ href: String) -> String {
        href.withBytes { Link($0).resolved }
    }

    package static func isAbsolute(_ href: String) -> Bool {
        href.withBytes { Link($0).isAbsolute }
    }

    /// The last part of the path of an `href`.
    package static func route(of href: String) -> String {
        href.withBytes { Link($0).route.string }
    }

    /// The last part of the path, so that a browser's absolute copy of a link gives the same.
    var route: Bytes {
        var start = 0
        for index in href.indices {
            let byte = href[index]
            if byte == UInt8(ascii: "?") || byte == UInt8(ascii: "#") { return href.part(start..<index) }
            if byte == UInt8(ascii: "/") { start = index + 1 }
        }
        return href.from(start)
    }

    func parameter(_ name: StaticString) -> Bytes? {
        let size = name.utf8CodeUnitCount
        for index in href.indices where href[index] == UInt8(ascii: "?") || href[index] == UInt8(ascii: "&") {
            guard href.from(index + 1).hasPrefix(name), href.from(index + 1 + size).hasPrefix("=") else { continue }
            let rest = href.from(index + size + 2)
            let end = rest.firstIndex { $0 == UInt8(ascii: "&") || $0 == UInt8(ascii: "#") }
            return rest.part(0..<(end ?? rest.count))
        }
        return nil
    }

    /// True if the query names a later page, by its number or by an item.
    var isPaging: Bool { parameter("p") != nil || parameter("next") != nil }

    /// The item that the link leads to: the one in its fragment, or else in its `id`.
    var item: Int? {
        let fragment = href.firstIndex(of: UInt8(ascii: "#")).map { href.from($0 + 1) }
        return fragment?.integer ?? parameter("id")?.integer
    }

    var isAbsolute: Bool {
        let schemeEnd = href.firstIndex { byte in !byte.isLetter && !byte.isDigit && !Bytes("+-.").contains(byte) }
        guard let schemeEnd else { return false }
        return schemeEnd > 0 && href[schemeEnd] == UInt8(ascii: ":")
    }

    var resolved: String {
        if isAbsolute { return href.string }
        if href.hasPrefix("//") { return "https:" + href.string }
        let base = Bytes("https://news.ycombinator.com/")
        let path = href.hasPrefix("/") ? href.from(1) : href
        return String(unsafeUninitializedCapacity: base.count + path.count) { output in
            let rest = UnsafeMutableBufferPointer(rebasing: output[output.initialize(fromContentsOf: base)...])
            return base.count + rest.initialize(fromContentsOf: path)
        }
    }

    /// The page that a sign-in or sign-out link returns to.
    var destination: String? {
        parameter("goto").map(Self.decoding)
    }

    /// The text without its percent-encoding.
    package static func decoding(_ text: String) -> String { text.withBytes(decoding) }

    private static func decoding(_ value: Bytes) -> String {
        var decoded: [UInt8] = []
        var index = 0
        while index < value.count {
            // Swift would read a sign as part of the number.
            let isEscape = value[index] == UInt8(ascii: "%") && index + 2 < value.count && value[index + 1].isOfName
            let byte = isEscape ? UInt8(value.part(index + 1..<index + 3).string, radix: 16) : nil
            decoded.append(byte ?? value[index])
            index += byte == nil ? 1 : 3
        }
        return String(decoding: decoded, as: UTF8.self)
    }
}
