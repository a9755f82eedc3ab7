import Findings
import HNCFiles
import HNCGenerated
import HNCText
import HNModel

/// A fixture as text for a person to review. A stored one is compared on the lines that its release had.
package struct Snapshot: GeneratedFile {
    package let rules = RuleID.snapshot
    package let fileKind = FileKind.snapshot
    package let path: String
    package let content: String
    private let page: Page
    private let writer: SnapshotWriter

    package init(of page: Page, at path: String, by writer: SnapshotWriter = SnapshotWriter()) {
        self.path = path
        self.page = page
        self.writer = writer
        content = writer.text(of: page)
    }

    package func compare(with stored: String) throws -> Finding? {
        var earlierWriter = writer
        if let heading = SnapshotHeading(of: stored) {
            try JSON.requireVersion(heading.version, atMost: SnapshotHeading.currentVersion, in: path)
            earlierWriter.revision = min(heading.revision, writer.revision)
        }
        var old = stored.lines.map(\.withoutTrailingSpace)
        while old.last?.isEmpty == true { old.removeLast() }
        let comparable = earlierWriter.text(of: page)
        let new = comparable.lines

        guard old != new else {
            return new.count == content.lines.count ? nil : growth("newer lines")
        }
        let line = zip(old, new).prefix { stored, fresh in stored == fresh }.count + 1
        let diff = UnifiedDiff.between(old.joined(separator: "\n"), comparable, path: path)
        return finding("mismatch", "the snapshot differs from line \(line) on", line: line, diff: diff)
    }
}
