import Findings
import HNCSupport
import HNModel
import HNParser

/// A fixture's model as JSON.
package struct Golden: GeneratedFile {
    package let rules = RuleID.golden
    package let fileKind = FileKind.golden
    package let path: String
    package let content: String

    package init(of page: Page, at path: String) throws {
        self.path = path
        content = try JSON.text(page)
    }

    package func compare(with stored: String) throws -> Finding? {
        let old = try parse(stored, version: Page.formatVersion)
        guard let message = try old.difference(from: JSON(parsing: content.utf8)) else { return nil }
        let diff = UnifiedDiff.between(try JSON.text(old), content, path: path)
        return finding("mismatch", "the golden differs: \(message)", diff: diff)
    }
}
