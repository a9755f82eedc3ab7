import Foundation
import HNCSupport

/// The addresses at which a script runs.
struct PagePatterns: Sendable {
    /// Regular expressions.
    var included: [String] = []
    var excluded: [String] = []

    /// Such as `*://*.ycombinator.com/item*`.
    static func expression(forMatch pattern: String) -> String {
        guard let parts = pattern.wholeMatch(of: /([^:]+):\/\/([^\/]*)(.*)/) else {
            return pattern == "<all_urls>" ? "^" : "$^"
        }
        let host =
            parts.2.hasPrefix("*.")
            ? "([^/]*\\.)?" + wildcards(parts.2.dropFirst(2), "[^/]*") : wildcards(parts.2, "[^/]*")
        return "^\(wildcards(parts.1, "[a-z]*"))://\(host)\(wildcards(parts.3.isEmpty ? "/" : parts.3, ".*"))$"
    }

    /// A text with `*` in it, or a regular expression between slashes.
    static func expression(forGlob pattern: String) -> String {
        pattern.wholeMatch(of: /\/(.+)\/i?/).map { String($0.1) } ?? "^\(wildcards(pattern[...], ".*"))$"
    }

    private static func wildcards(_ text: Substring, _ anything: String) -> String {
        text.components(separatedBy: "*").map(NSRegularExpression.escapedPattern).joined(separator: anything)
    }

    func match(_ address: String) -> Bool {
        func isFound(_ expression: String) -> Bool { (try? Pattern("(?i)" + expression).isFound(in: address)) == true }
        return included.contains(where: isFound) && !excluded.contains(where: isFound)
    }
}
