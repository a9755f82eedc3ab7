import HNCBytes
import HTMLDocument

/// Reduces the attribute values of one page to their shapes, such as `score_N` for `score_17`.
///
/// Shapes are numbered, so that a thousand rows cost a thousand look-ups and not a thousand strings.
package final class ShapeTable {
    package enum Style: Sendable {
        /// Each number becomes `N`.
        case numbers
        /// Each digit becomes `9`, and a Unix time `SECONDS` or `MILLISECONDS`.
        case digitWidths
        /// `user?id=` for `user?id=ada`, also in a browser's copy, where the link is absolute.
        case route
        /// The route of an action, with the parameters that say what it does: `vote?id=&how=up`.
        case action
        /// The same for every link to a later page, whichever way its list counts.
        case paging
        /// Without spaces, capitals and a last semicolon, which browsers and formatters change.
        case presentation
        /// A link without its query, and without the host if that is HN's.
        case target
    }

    /// The shapes, by number.
    package private(set) var spellings: [String] = []
    private let document: Document
    private let dropsOrigins: Bool
    private var numbersByHash: [UInt64: Int] = [:]
    /// The latest shape for each last byte of a hash, which spares most look-ups.
    @exclusivity(unchecked) private var latest = [(hash: UInt64, number: Int)](repeating: (0, 0), count: 256)
    @exclusivity(unchecked) private var shape = Buffer<UInt8>(capacity: 256)

    package init(_ parsed: ParsedPage) {
        document = parsed.document
        dropsOrigins = parsed.mayHaveRewrittenLinks
    }

    deinit { shape.free() }

    /// The number of the attribute's shape, or nil if the element lacks the attribute.
    package func number(of attribute: Name, on node: Node, as style: Style) -> Int? {
        guard let value = document.rawAttribute(attribute, of: node) else { return nil }
        shape.count = 0
        switch style {
        case .numbers: write(value.trimmed) { _ in Bytes("N") }
        case .digitWidths where Self.isSpelledOut(value): writeSpelledOutTime(value.trimmed)
        case .digitWidths: write(value.trimmed, spellingDigits: Self.width)
        case .route: writeRoute(value.trimmed)
        case .action: writeAction(value.trimmed)
        case .paging: writePaging(value.trimmed)
        case .presentation: writePresentation(value)
        case .target: writeTarget(value.trimmed)
        }
        let hash = UInt64(hashing: shape.items)
        let slot = Int(hash % UInt64(latest.count))
        if latest[slot].hash != hash { latest[slot] = (hash, number(ofShapeWith: hash)) }
        return latest[slot].number
    }

    private func number(ofShapeWith hash: UInt64) -> Int {
        if let known = numbersByHash[hash] { return known }
        numbersByHash[hash] = spellings.count
        spellings.append(shape.items.string)
        return spellings.count - 1
    }

    /// True for a time in another form than ISO's or Unix's. Its names and its numbers' widths change from day to day.
    private static func isSpelledOut(_ time: Bytes) -> Bool {
        let text = time.trimmed
        let isISO = text.count > 4 && text[4] == UInt8(ascii: "-")
        return !isISO && text.leadingDigits.count < 8
    }

    private func writeSpelledOutTime(_ time: Bytes) {
        for byte in time {
            let sign = byte.isDigit ? UInt8(ascii: "9") : byte.isLetter ? UInt8(ascii: "a") : byte
            if sign != shape.items.last || !sign.isOfName { shape.append(sign) }
        }
    }

    private static func width(ofDigits count: Int) -> Bytes {
        switch count {
        case ...6: Bytes("999999").part(0..<count)
        case ...11: Bytes("SECONDS")
        default: Bytes("MILLISECONDS")
        }
    }

    private func write(_ value: Bytes, spellingDigits spelling: (_ count: Int) -> Bytes) {
        var index = 0
        while index < value.count {
            let digits = value.from(index).leadingDigits.count
            if digits > 0 {
                shape.append(contentsOf: spelling(digits))
            } else {
                shape.append(value[index])
            }
            index += max(digits, 1)
        }
    }

    private func writeRoute(_ href: Bytes) {
        let link = dropsOrigins ? Self.withoutFolders(href) : href
        var isValue = false
        for byte in link {
            if byte == UInt8(ascii: "&") || byte == UInt8(ascii: "#") { isValue = false }
            if !isValue, !byte.isDigit { shape.append(byte) }
            if byte == UInt8(ascii: "=") { isValue = true }
        }
        guard !link.contains(UInt8(ascii: "?")) else { return }
        // In a link without a query, the last part of the path is the value.
        while let last = shape.items.last, last != UInt8(ascii: "/") { shape.count -= 1 }
        shape.append(contentsOf: Bytes("…"))
    }

    /// Tokens and the way back depend on the reader, and HN sends some readers to `votex`.
    private func writeAction(_ href: Bytes) {
        let link = Link(href)
        shape.append(contentsOf: link.route.equals("votex") ? Bytes("vote") : link.route)
        if link.parameter("id") != nil { shape.append(contentsOf: Bytes("?id=")) }
        if let how = link.parameter("how") {
            shape.append(contentsOf: Bytes("&how="))
            shape.append(contentsOf: how)
        }
    }

    private func writePaging(_ href: Bytes) {
        if Link(href).isPaging {
            shape.append(contentsOf: Bytes("p= or next="))
        } else {
            writeRoute(href)
        }
    }

    private static func withoutFolders(_ href: Bytes) -> Bytes {
        guard Link(href).isAbsolute,
            let query = href.firstIndex(of: UInt8(ascii: "?")),
            let slash = href[..<query].lastIndex(of: UInt8(ascii: "/"))
        else { return href }
        return href.from(slash + 1)
    }

    private func writePresentation(_ value: Bytes) {
        for byte in value where !byte.isSpace { shape.append(byte.lowercased) }
        if shape.items.last == UInt8(ascii: ";") { shape.count -= 1 }
    }

    private func writeTarget(_ href: Bytes) {
        let end = href.firstIndex { $0 == UInt8(ascii: "?") || $0 == UInt8(ascii: "#") }
        let target = href.part(0..<(end ?? href.count))
        let isOnHN = target.hasPrefix("https://news.ycombinator.com")
        shape.append(contentsOf: isOnHN ? target.from(Link.origin.utf8.count + 1) : target)
    }
}
