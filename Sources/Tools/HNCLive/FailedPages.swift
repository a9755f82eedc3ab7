import Findings
import HNCFiles
import HNCInvariants
import HNCRecordings
import HNCText
import HNModel

/// Keeps a page that failed twice, and tells how to look at it again.
package struct FailedPages: Sendable {
    private static let folder = ".hncontract/failed"

    /// The words with which a command finds this run's config.
    private let configOptions: [String]
    /// Those with which `check` chooses the same checks.
    private let checkOptions: [String]

    package init(configOptions: [String], checkOptions: [String]) {
        self.configOptions = configOptions
        self.checkOptions = checkOptions
    }

    /// Writes the page, and points the errors of `checks` at it.
    func keep(_ fetched: FetchedPage, for checks: inout [Check]) {
        let path = "\(Self.folder)/\(Recording.name(for: fetched.request.route)).html"
        var details = commands(for: fetched, at: path)
        do {
            try Files.write(fetched.bytes, to: path)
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

    private func commands(for fetched: FetchedPage, at path: String) -> [Finding.Detail] {
        func command(_ label: String, _ words: [String]) -> Finding.Detail {
            Finding.Detail(label, (["hncontract"] + words + configOptions).map(\.shellQuoted).joined(separator: " "))
        }
        let replay = command("replay", ["check", path] + Self.options(for: fetched.request) + checkOptions)
        // Only the right page, in a markup that we can read, is worth keeping.
        guard let page = fetched.page, fetched.request.mismatch(page) == nil else { return [replay] }
        return [replay, command("keep", ["record", path]), command("accept", ["accept", path])]
    }

    private static func options(for request: PageRequest) -> [String] {
        var words = ["--route", request.route.description]
        if let time = request.time { words += ["--fetched", CivilTime.iso(time) + "Z"] }
        if request.expectsComments { words.append("--expect-comments") }
        return words
    }
}
