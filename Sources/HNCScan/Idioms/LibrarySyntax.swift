import HNCBytes

/// What libraries put around a selector or a pattern, in the same string.
enum LibrarySyntax {
    /// Playwright's.
    private static let engines = ["css=", "xpath="].map { Array($0.utf8) }
    /// What to take from the element: pagser's `->attr(href)`, goq's `,[href]` and pup's `attr{href}`.
    private static let takes = ["->", ",[", ",text", ",html", " attr{", " text{", " json{"].map { Array($0.utf8) }

    static func selector(in text: [UInt8]) -> Range<Int> {
        var start = text.end(from: 0, while: \.isSpace)
        start += engines.first { text.has($0, at: start) }?.count ?? 0
        var end = takes.compactMap { text.offset(of: $0, from: start) }.first { take in
            // After a comma in CSS comes a selector, which has more in it.
            text[take] != UInt8(ascii: ",")
                || text[(take + 1)...].allSatisfy { $0.isLetter || $0.isAny(of: "[]") }
        }
        // x-ray's `a.hnuser@href`.
        if let atSign = text.lastIndex(of: UInt8(ascii: "@")), atSign > start, text[atSign - 1].isOfName {
            end = end ?? atSign
        }
        return start..<max(start, text.start(before: end ?? text.count, while: \.isSpace))
    }

    /// PHP's `/…/s`.
    static func pattern(in text: [UInt8]) -> Range<Int> {
        let end = text.start(before: text.count, limit: 5, while: \.isLetter)
        guard end > 2, text[0].isAny(of: "/#~|@!%"), text[end - 1] == text[0] else { return text.indices }
        return 1..<end - 1
    }
}
