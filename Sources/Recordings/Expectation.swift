import Findings
import HNModel
import Support

/// A generated file, and what it should hold now.
package struct Expectation: Sendable {
    package enum Kind: String, Sendable { case golden, snapshot, profile }

    package let kind: Kind
    package let path: String
    package let content: String

    package init(_ kind: Kind, path: String, content: String) {
        self.kind = kind
        self.path = path
        self.content = content
    }

    package static func golden(of page: Page, named name: String, in store: FixtureStore) throws -> Self {
        Self(.golden, path: store.goldenPath(name), content: try JSON.text(page))
    }

    package static func snapshot(of page: Page, named name: String, in store: FixtureStore) -> Self {
        Self(.snapshot, path: store.snapshotPath(name), content: Snapshot.text(of: page))
    }

    package func accept() throws { try Files.write(content.utf8, to: path) }

    /// How the stored file differs, or nil if it agrees. Throws only for a file from a later release, which must be
    /// neither judged nor replaced.
    package func mismatch() throws -> Finding? {
        guard Files.exists(path) else { return finding("missing", "the \(kind) is missing") }
        let stored: String
        do {
            stored = try Files.text(path)
        } catch {
            return finding("unreadable", "\(error)")
        }
        if stored == content { return nil }
        return kind == .snapshot ? try textMismatch(stored) : try jsonMismatch(stored)
    }

    private func textMismatch(_ stored: String) throws -> Finding? {
        if let version = Snapshot.version(of: stored) {
            try JSON.requireVersion(version, atMost: Snapshot.currentVersion, in: path)
        }
        var old = UnifiedDiff.split(stored).map(Snapshot.trimmingEnd)
        while old.last?.isEmpty == true { old.removeLast() }
        let new = UnifiedDiff.split(content).map(String.init)
        guard old != new else { return nil }
        let line = zip(old, new).prefix { $0 == $1 }.count + 1
        let diff = UnifiedDiff.between(old.joined(separator: "\n"), content, path: path)
        return finding("mismatch", "the snapshot differs from line \(line) on", line: line, diff: diff)
    }

    private func jsonMismatch(_ stored: String) throws -> Finding? {
        let old: JSON
        do {
            old = try JSON(parsing: stored.utf8)
        } catch {
            return finding("unreadable", "the \(kind) is \(error)")
        }
        let new = try JSON(parsing: content.utf8)
        if let version = old["version"]?.integer, let known = new["version"]?.integer {
            try JSON.requireVersion(version, atMost: known, in: path)
        }
        let differences = Self.differences(old, new, at: "")
        guard let first = differences.first else { return nil }
        let others = differences.count > 1 ? " (and \(counted(differences.count - 1, "other field")))" : ""
        let diff = UnifiedDiff.between(try JSON.text(old), content, path: path)
        return finding("mismatch", "the \(kind) differs: \(first)\(others)", diff: diff)
    }

    private static func differences(_ old: JSON?, _ new: JSON?, at place: String) -> [String] {
        guard old != new else { return [] }
        if let old = old?.object, let new = new?.object {
            return Set(old.keys).union(new.keys).sorted {
                ($0 == "richText" ? "~" : $0) < ($1 == "richText" ? "~" : $1)
            }
            .flatMap { differences(old[$0], new[$0], at: place.isEmpty ? $0 : "\(place).\($0)") }
        }
        if let old = old?.array, let new = new?.array {
            guard old.count == new.count else {
                return ["\(place) had \(counted(old.count, "item")), now \(new.count)"]
            }
            return old.indices.flatMap { differences(old[$0], new[$0], at: "\(place)[\($0)]") }
        }
        return ["\(place) was \(old?.summary ?? "absent"), now \(new?.summary ?? "absent")"]
    }

    private func finding(_ problem: String, _ message: String, line: Int? = nil, diff: String? = nil) -> Finding {
        Finding(
            "\(kind).\(problem)", .error, file: path, line: line, message,
            details: [.init("next", "if the new reading is right: hncontract snapshots update")], diff: diff)
    }
}
