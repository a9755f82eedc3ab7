import Findings
import HNCSupport

/// Keeps a page that failed twice, and tells how to look at it again.
package struct Evidence: Sendable {
    private static let folder = ".hncontract/failed"

    /// The options that `record` and `check` need to see a kept page as this run did.
    private let recordOptions: String
    private let checkOptions: String

    package init(configPath: String?, baseline: [String]) {
        recordOptions = configPath.map { path in " --config \(path.shellQuoted)" } ?? ""
        checkOptions = recordOptions + baseline.map { path in " --baseline \(path.shellQuoted)" }.joined()
    }

    /// Writes the page, and points the errors of `checks` at it. `record` takes only pages that we can read.
    func keep(_ page: [UInt8], named name: String, isRecordable: Bool, for checks: inout [Check]) {
        let path = "\(Self.folder)/\(name).html"
        var details = [Finding.Detail("replay", "hncontract check \(path)\(checkOptions)")]
        if isRecordable { details.append(Finding.Detail("keep", "hncontract record \(path)\(recordOptions)")) }
        do {
            try Files.write(page, to: path)
        } catch {
            // A full disk must not hide the break.
            details = [Finding.Detail("not kept", "\(error)")]
        }
        for check in checks.indices {
            for index in checks[check].findings.indices where checks[check].findings[index].isError {
                checks[check].findings[index].file = path
                checks[check].findings[index].details += details
            }
        }
    }
}
