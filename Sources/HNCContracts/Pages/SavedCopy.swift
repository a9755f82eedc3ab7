import Foundation
import HNParser

/// A page with its bytes, as HN sent it. Tools that save pages rewrite links, and this undoes that.
package struct SavedCopy: Sendable {
    package let bytes: [UInt8]
    package let parsed: ParsedPage
    /// True if a mirroring tool had turned HN's links into file names.
    package let wasMirrored: Bool

    /// HTTrack writes `item7c1e.html?id=1`. Wget writes `item%3Fid=1.html`, or with `@` on Windows.
    private static let mirrorRules = [
        (#"(href=["']?(?:\.\.?/)*[a-z-]+?)(?:[0-9a-f]{4})?(?:-\d+)?\.html?\?"#, "$1?"),
        (#"(href=["']?(?:\.\.?/)*[a-z-]+)(?:%3F|@|\?)(\w+=[^"'\s>#]*?)(?:\.html?)?(?=["'\s>#])"#, "$1?$2"),
    ]

    package init(bytes: [UInt8], parsed: ParsedPage) throws(ParseError) {
        let link = Self.ownLink(in: parsed) ?? ""
        wasMirrored = [".htm", "%3F", "@"].contains(where: link.contains(literal:))
        self.bytes = wasMirrored ? Self.rewriting(bytes, by: Self.mirrorRules) : bytes
        self.parsed = wasMirrored ? try ParsedPage(self.bytes) : parsed
    }

    /// The bytes with HN's own links as HN writes them.
    package var asSent: [UInt8] { withRelativeLinks ?? bytes }

    /// A browser's copy makes HN's own links absolute, which a scraper never meets. Nil if they are as HN writes them.
    package var withRelativeLinks: [UInt8]? {
        guard Self.ownLink(in: parsed)?.hasPrefix(Link.origin + "/") == true else { return nil }
        let origin = #"(href=["']?)https://news\.ycombinator\.com/"#
        // A link to a comment on the same page was only a fragment.
        let ownPage = #"(?:[^"'\s>#]*(?=#\d+["'] class=["']clicky))?(?=[\w#?])"#
        return Self.rewriting(bytes, by: [(origin + ownPage, "$1")])
    }

    private static func ownLink(in parsed: ParsedPage) -> String? {
        guard let link = parsed.first(.ageLink) ?? parsed.first(.author) else { return nil }
        return parsed.document.attribute(.href, of: link)
    }

    private static func rewriting(_ bytes: [UInt8], by rules: [(pattern: String, template: String)]) -> [UInt8] {
        var html = String(decoding: bytes, as: UTF8.self)
        for rule in rules {
            html = html.replacingOccurrences(of: rule.pattern, with: rule.template, options: .regularExpression)
        }
        return Array(html.utf8)
    }
}
