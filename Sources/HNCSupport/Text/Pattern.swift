import Foundation

/// A regular expression with a bound on its cost. Swift's `Regex` cannot be stopped.
package struct Pattern: Sendable {
    package struct TooCostly: Error, CustomStringConvertible {
        package var description: String { "the pattern is over the limit of \(secondsLimit.plain) s on one value" }
    }

    private static let lengthLimit = 1000
    private static let secondsLimit = 0.25

    package let source: String
    private let expression: NSRegularExpression

    package init(_ source: String) throws {
        guard source.utf8.count <= Self.lengthLimit else {
            throw InputError("the pattern is over the limit of \(Self.lengthLimit) characters")
        }
        guard let expression = try? NSRegularExpression(pattern: source) else {
            throw InputError("\(source) is not a valid regular expression")
        }
        self.source = source
        self.expression = expression
    }

    /// The first group that took part in the first match, or else the whole match.
    package func capture(in text: String) throws(TooCostly) -> String? {
        guard let found = try firstMatch(in: text) else { return nil }
        let groups = (1..<found.numberOfRanges).map(found.range(at:))
        let group = groups.first { $0.location != NSNotFound }
        return NSString(string: text).substring(with: group ?? found.range)
    }

    /// All of the first match.
    package func match(in text: String) throws(TooCostly) -> String? {
        try firstMatch(in: text).map { NSString(string: text).substring(with: $0.range) }
    }

    package func isFound(in text: String) throws(TooCostly) -> Bool { try firstMatch(in: text) != nil }

    private func firstMatch(in text: String) throws(TooCostly) -> NSTextCheckingResult? {
        let deadline = Platform.threadSeconds + Self.secondsLimit
        var found: NSTextCheckingResult?
        var isLate = false
        var calls = 0
        let whole = NSRange(text.startIndex..., in: text)
        expression.enumerateMatches(in: text, options: .reportProgress, range: whole) { match, _, stop in
            found = found ?? match
            // It reports at each position of the text, and reading this clock is a system call.
            calls += 1
            isLate = found == nil && calls.isMultiple(of: 64) && Platform.threadSeconds > deadline
            if found != nil || isLate { stop.pointee = true }
        }
        if isLate { throw TooCostly() }
        return found
    }
}
