import Foundation
import HNCSupport
import HNParser

/// Takes the reader's tokens and name out of a page, and leaves its markup as it is.
package enum Scrubber {
    package static let readerName = "signedinuser"

    /// - Parameters:
    ///   - page: The page as it was saved or fetched.
    ///   - secrets: Further texts to remove, such as a cookie.
    /// - Returns: The scrubbed page.
    package static func scrub(_ page: [UInt8], secrets: [String] = []) -> [UInt8] {
        var text = Secrets.scrubbingTokens(String(decoding: page, as: UTF8.self))
        for secret in secrets { text = text.replacingOccurrences(of: secret, with: Secrets.placeholder) }
        if let name = reader(of: page, text: text), name != readerName { text = replacing(name, in: text) }
        return Array(text.utf8)
    }

    /// A page that we cannot parse any more is the one most likely to be kept, so the link is also sought as text.
    private static func reader(of page: [UInt8], text: String) -> String? {
        if let name = (try? PageParser.parse(page))?.signedInAs, !name.isEmpty { return name }
        let link = #"<a\b(?=[^<>]*\bid\s*=\s*["']?me\b)[^<>]*user\?id=([\w-]+)"#
        return (try? Pattern(link).capture(in: text)) ?? nil
    }

    /// A name may equal a tag, a class or a route (`table`, `title`, `item`), so it is replaced only where content
    /// stands: in text, in queries and outside addresses, and in attributes that hold text.
    private static func replacing(_ name: String, in page: String) -> String {
        let word =
            #"(?i)(?:(?<![\w&#-])|(?<=%3D)|(?<=%20))"# + NSRegularExpression.escapedPattern(for: name)
            + #"(?![\w=-]|%3F|\?\w+=)"#
        let content =
            #"(?<=>)[^<]+|\b(?:title|value|content)\s*=\s*(?:"[^"]*"|'[^']*')|\?[^"'<>\s]*"#
            + #"|https?:(?!//news\.ycombinator\.com/)[^"'<>\s]*"#
        guard let regions = try? NSRegularExpression(pattern: content) else { return page }
        let source = NSString(string: page)
        var result = ""
        var position = 0
        for match in regions.matches(in: page, range: NSRange(location: 0, length: source.length)) {
            result += source.substring(with: NSRange(position..<match.range.location))
            let region = source.substring(with: match.range)
            result +=
                region.lowercased().contains(name.lowercased())
                ? region.replacingOccurrences(of: word, with: readerName, options: .regularExpression) : region
            position = match.range.upperBound
        }
        return result + source.substring(from: position)
    }
}
