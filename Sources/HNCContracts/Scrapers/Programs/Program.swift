import HNCBytes
import HNCSupport
import HNParser

/// A user's own code, which is given a page and answers with JSON.
package protocol Program: Sendable {
    /// What a finding calls it. Nil if it has no command line.
    var commandLine: String? { get }

    /// - Throws: `ProgramFailure` if the user's code fails. Any other error ends the run.
    func output(for page: ProgramInput) throws -> JSON
}

/// A program that takes long to start, and so answers many pages in one start.
package protocol BatchProgram: Program {
    /// Starts it afresh. `output(for:)` then has these answers at hand.
    /// - Throws: `UnreachedTest` if some page got no answer.
    func answer(_ pages: [ProgramInput]) throws
}

/// Keeps each output until it is asked for once more.
final class RememberingProgram: Program {
    private let program: any Program
    private let outputs = Locked<[[UInt8]: JSON]>([:])

    init(_ program: any Program) { self.program = program }

    var commandLine: String? { program.commandLine }

    func output(for page: ProgramInput) throws -> JSON {
        if let known = outputs.withLock({ $0.removeValue(forKey: page.bytes) }) { return known }
        let output = try program.output(for: page)
        outputs.withLock { $0[page.bytes] = output }
        return output
    }
}

/// A page for a program.
package struct ProgramInput: Sendable {
    package let bytes: [UInt8]
    package let route: String

    package let status: Int
    /// Which page it is, and what a rehearsal has done to it.
    package var label: String

    package init(_ bytes: [UInt8], route: String, status: Int = 200) {
        self.status = status
        label = status == 200 ? "/\(route)" : "a reply with status \(status)"
        self.bytes = bytes
        // A page names its own route, and that goes into a command line.
        self.route = Route(route).isWellFormed ? route : ""
    }

    /// Where HN has it.
    package var url: String { "\(Link.origin)/\(route)" }
}

extension ReferencePage {
    /// The page as a program is given it.
    package var input: ProgramInput {
        var input = ProgramInput(bytes, route: truth.identity?.description ?? "")
        if let change { input.label += " under \(change)" }
        return input
    }
}

/// That a program gave nothing to compare.
package struct ProgramFailure: Error, CustomStringConvertible {
    package enum Kind: Sendable {
        case couldNotStart
        /// It crashed, threw, or printed what cannot be read.
        case failed
        /// It ran to its end, and printed nothing. In JSON Lines that is a list without rows.
        case silent
        /// It did not end by itself.
        case stopped
    }

    package let kind: Kind
    /// The rest of a sentence that begins with the scraper's name.
    package let description: String
    /// The part of its output that tells why.
    package let excerpt: String?

    package var descriptionWithExcerpt: String { description + (excerpt.map { " (\($0))" } ?? "") }

    package init(_ description: String, excerpt: String?, kind: Kind = .failed) {
        self.kind = kind
        self.description = description
        self.excerpt = excerpt.flatMap { $0.isEmpty ? nil : Secrets.masking(quote: $0).clipped(to: 400) }
    }
}
