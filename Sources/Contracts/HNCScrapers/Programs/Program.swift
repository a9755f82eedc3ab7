import HNCFiles
import HNCText
import HNParser

/// A user's own code, which is given a page and answers with JSON.
package protocol Program: Sendable {
    /// What a finding calls it. Nil if it has no command line.
    var commandLine: String? { get }

    /// - Throws: `ProgramFailure` if the user's code fails. Any other error ends the run.
    func output(for page: ProgramInput) throws -> JSON
}

/// A page for a program.
package struct ProgramInput: Sendable {
    package let bytes: [UInt8]
    package let route: String

    package init(_ bytes: [UInt8], route: String) {
        self.bytes = bytes
        // A page names its own route, and that goes into a command line.
        self.route = Route(route).isWellFormed ? route : ""
    }

    /// Where HN has it.
    package var url: String { "\(Link.origin)/\(route)" }
}

/// That a program gave nothing to compare.
package struct ProgramFailure: Error, CustomStringConvertible {
    /// The rest of a sentence that begins with the scraper's name.
    package let description: String
    /// The part of its output that tells why.
    package let excerpt: String?
    /// It ran to its end, and printed nothing. In JSON Lines that is a list without rows.
    package var isSilence = false

    package init(_ description: String, excerpt: String?) {
        self.description = description
        self.excerpt = excerpt.flatMap { text in text.isEmpty ? nil : Secrets.scrubbingTokens(text).clipped(to: 400) }
    }
}
