import Findings
import HNCSupport
import HNModel

/// A fixture as text for a person to review.
package struct Snapshot: GeneratedFile {
    package let rules = RuleID.snapshot
    package let fileKind = FileKind.snapshot
    package let path: String
    package let content: String

    package init(of page: Page, at path: String) {
        self.path = path
        content = SnapshotWriter().text(of: page)
    }

    package func compare(with stored: String) throws -> Finding? {
        var old = stored.lines.map(\.withoutTrailingSpace)
        while old.last?.isEmpty == true { old.removeLast() }
        if let version = SnapshotHeading.version(of: stored) {
            try JSON.requireVersion(version, atMost: SnapshotHeading.currentVersion, in: path)
            // The heading says only which release wrote the file.
            old[0] = SnapshotHeading.current
        }
        let new = content.lines
        guard old != new else { return nil }

        let line = zip(old, new).prefix { $0 == $1 }.count + 1
        let diff = UnifiedDiff.between(old.joined(separator: "\n"), content, path: path)
        return finding("mismatch", "the snapshot differs from line \(line) on", line: line, diff: diff)
    }
}
