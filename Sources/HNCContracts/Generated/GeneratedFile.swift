import Findings
import HNCSupport

/// A generated file: a golden, a snapshot or the profile.
package protocol GeneratedFile: Sendable {
    /// The family of its findings' rules.
    var rules: RuleID { get }
    var path: String { get }
    /// Tells it from a file of the user's at that path.
    var fileKind: FileKind { get }
    /// What the file should hold now.
    var content: String { get }
    /// True if it holds what the user's code gives, and not hncontract's own reading.
    var isOfUsersOutput: Bool { get }

    /// Compares a stored text that is not the same as `content`. Throws only for a file from a later release, which
    /// must be neither judged nor replaced.
    func compare(with stored: String) throws -> Finding?
}

extension GeneratedFile {
    /// What findings call such a file.
    package var kind: String { rules.name }
    package var isOfUsersOutput: Bool { false }
    package func accept() throws { try fileKind.write(content.utf8, to: path) }

    /// How the stored file differs, or nil if it agrees.
    /// - Parameter advice: How the user can store it afresh, if they can.
    package func mismatch(advising advice: String? = nil) throws -> Finding? {
        guard var difference = try difference() else { return nil }
        guard fileKind.hasRoom(at: path) else { return Finding(foreignRule, .error, file: path, fileKind.objection) }
        difference.add("next", advice)
        return difference
    }

    /// The rule for a file of the user's that stands in its place.
    var foreignRule: RuleID { rules.member("foreign") }

    private func difference() throws -> Finding? {
        guard Files.exists(path) else { return finding("missing", "the \(kind) is missing") }
        let stored: String
        do {
            stored = try Files.text(path)
        } catch {
            return finding("unreadable", "\(error)")
        }
        do {
            return stored == content ? nil : try compare(with: stored)
        } catch let error as NotJSON {
            return finding("unreadable", "the \(kind) is \(error.cause)")
        }
    }

    package func finding(_ problem: String, _ message: String, line: Int? = nil, diff: String? = nil) -> Finding {
        Finding(rules.member(problem), .error, file: path, line: line, message, diff: diff)
    }

    /// For `compare`. A text that is no JSON becomes a finding.
    package func parse(_ stored: String, version: Int) throws -> JSON {
        let json = try Result { try JSON(parsing: stored.utf8) }.mapError(NotJSON.init).get()
        if let found = json["version"]?.integer { try JSON.requireVersion(found, atMost: version, in: path) }
        return json
    }
}

private struct NotJSON: Error { let cause: any Error }
