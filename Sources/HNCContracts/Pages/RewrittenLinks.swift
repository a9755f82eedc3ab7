import Foundation
import HNCSupport
import HNParser

/// Tools that save pages rewrite their links. This undoes that.
enum RewrittenLinks {
    private struct Rule {
        let pattern: String
        let template: String
    }

    /// HTTrack writes `item7c1e.html?id=1`. Wget writes `item%3Fid=1.html`, or with `@` on Windows.
    private static let mirrorRules = [
        Rule(pattern: #"(href=["']?(?:\.\.?/)*[a-z-]+?)(?:[0-9a-f]{4})?(?:-\d+)?\.html?\?"#, template: "$1?"),
        Rule(
            pattern: #"(href=["']?(?:\.\.?/)*[a-z-]+)(?:%3F|@|\?)(\w+=[^"'\s>#]*?)(?:\.html?)?(?=["'\s>#])"#,
            template: "$1?$2"),
    ]

    /// A mirroring tool turns HN's links into file names. Nil if none has.
    static func undoingMirror(in bytes: [UInt8], parsed: ParsedPage) -> [UInt8]? {
        guard ownLink(in: parsed).contains(anyOf: [".htm", "%3F", "@"]) else { return nil }
        let undone = rewriting(bytes, by: mirrorRules)
        return undone == bytes ? nil : undone
    }

    /// A browser makes HN's own links absolute, which a scraper never meets. Nil if none has.
    static func undoingBrowser(in bytes: [UInt8], parsed: ParsedPage) -> [UInt8]? {
        guard areAllAbsolute(in: parsed) else { return nil }
        let origin = #"(href=["']?)https://news\.ycombinator\.com/"#
        // A link to a comment on the same page was only a fragment.
        let ownPage = #"(?:[^"'\s>#]*(?=#\d+["'] class=["']clicky))?(?=[\w#?])"#
        return rewriting(bytes, by: [Rule(pattern: origin + ownPage, template: "$1")])
    }

    static func areAllAbsolute(in parsed: ParsedPage) -> Bool {
        ownLink(in: parsed).hasPrefix(Link.origin + "/") && parsed.mayHaveRewrittenLinks
    }

    private static func ownLink(in parsed: ParsedPage) -> String {
        guard let link = parsed.first(.ageLink) ?? parsed.first(.author) else { return "" }
        return parsed.document.attribute(.href, of: link) ?? ""
    }

    private static func rewriting(_ bytes: [UInt8], by rules: [Rule]) -> [UInt8] {
        var html = String(decoding: bytes, as: UTF8.self)
        for rule in rules {
            html = html.replacingOccurrences(of: rule.pattern, with: rule.template, options: .regularExpression)
        }
        return Array(html.utf8)
    }
}
