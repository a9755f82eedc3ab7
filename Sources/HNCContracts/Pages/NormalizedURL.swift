import Foundation
import HNParser

/// A URL in the form that a browser gives it, so that two spellings of one address are equal.
struct NormalizedURL: Equatable {
    private static let defaultPorts = ["http": ":80", "https": ":443"]

    private let scheme: String
    private let host: String
    private let segments: [String]
    /// With the fragment.
    private let query: String

    static func isSame(_ read: String, _ expected: String) -> Bool {
        let resolved = Link.resolve(read.trimmed)
        // A link that is only a query stays on the page's own path, which a scraper cannot always know.
        if resolved.hasPrefix(Link.origin + "/?"), expected.hasPrefix(Link.origin + "/") {
            return NormalizedURL(resolved)?.query == NormalizedURL(expected)?.query
        }
        // Foundation escapes more than a browser does.
        let spellings = [expected, URL(string: expected)?.absoluteString].compactMap { text in
            text.flatMap(NormalizedURL.init)
        }
        return NormalizedURL(resolved).map(spellings.contains) ?? false
    }

    private init?(_ url: String) {
        guard let separator = url.range(of: "://") else { return nil }
        scheme = url[..<separator.lowerBound].lowercased()
        let rest = url[separator.upperBound...]
        var authority = rest.prefix { !"/\\?#".contains($0) }
        let path = rest.dropFirst(authority.count).prefix { !"?#".contains($0) }
        query = Self.encoded(rest.dropFirst(authority.count + path.count))
        if let port = Self.defaultPorts[scheme], authority.hasSuffix(port) {
            authority = authority.dropLast(port.count)
        }
        // Foundation gives a host in Unicode, however it was written.
        let unicodeHost = authority.contains("xn--") ? URLComponents(string: "http://\(authority)")?.host : nil
        host = (unicodeHost ?? String(authority)).lowercased()
        segments = Self.segments(of: path.dropFirst())
    }

    private static func segments(of path: Substring) -> [String] {
        var segments: [String] = []
        let written = path.split(omittingEmptySubsequences: false) { $0 == "/" || $0 == "\\" }
        for segment in written where segment != "." {
            if segment == ".." { _ = segments.popLast() } else { segments.append(encoded(segment)) }
        }
        return written.last == "." || written.last == ".." ? segments + [""] : segments
    }

    /// With the escapes that a browser adds, and all escapes in capitals. An escaped slash is still no slash.
    private static func encoded(_ text: Substring) -> String {
        var encoded = ""
        var digitsDue = 0
        for byte in text.utf8 {
            if byte <= 32 || byte >= 127 || byte.isAny(of: "\"'<>`{}^|") {
                encoded += String(format: "%%%02X", byte)
            } else {
                let character = String(Unicode.Scalar(byte))
                encoded += digitsDue > 0 ? character.uppercased() : character
            }
            digitsDue = byte == UInt8(ascii: "%") ? 2 : max(0, digitsDue - 1)
        }
        return encoded
    }
}
