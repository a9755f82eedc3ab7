import Findings
import HNCContracts
import HNCSupport
import HNModel
import HNParser

/// Keeps a page that failed twice, and tells how to look at it again. Only the latest page of a route that still fails
/// is kept, since `accept` would make any other the standard.
package struct FailedPages: Sendable {
    private static let folder = ".hncontract/failed"

    /// Accepting a page changes nothing of what the API says.
    private static let wayOutOfAPI = Finding.Detail(
        "next", #"if HN means this, put "live": {"api": false} in the config"#)

    /// The words with which a command finds this run's config.
    private let configOptions: [String]
    /// Those with which `check` chooses the same checks.
    private let checkOptions: [String]

    package init(configOptions: [String], checkOptions: [String]) {
        self.configOptions = configOptions
        self.checkOptions = checkOptions
    }

    /// False if this run leaves out some checks, or judges by another markup than the project's.
    var areAllChecksMade: Bool { checkOptions.isEmpty }

    /// The pages that earlier runs have kept of a route, which the monitor knows by `key`.
    func pages(of route: Route, key: String) -> [KeptPage] {
        let paths = Files.isFolder(Self.folder) ? (try? FolderWalk.pages(at: Self.folder)) ?? [] : []
        let names = [route, route.canonical].map(Recording.name(for:))
        return paths.map(KeptPage.init).filter { page in
            guard Paths.folder(of: page.path) == Self.folder else { return false }
            let hasName = names.contains(Paths.stem(of: page.path))
            // Two routes may have one name, as `from?site=a.b` and `from?site=a-b` do.
            guard let own = page.key else { return hasName }
            return own == key || (hasName && [route.path, route.canonical.description].contains(own))
        }
    }

    /// Writes the page in place of the route's earlier ones, and points the errors of `checks` at it.
    func keep(_ fetched: SourcePage, answering request: PageRequest, key: String, for checks: inout [Check]) {
        let earlier = pages(of: request.route, key: key)
        let path = freePath(for: request.route, replacing: earlier)
        var details = commands(for: fetched.model, answering: request, at: path)
        do {
            try KeptPage(path: path).write(fetched, key: key)
            for page in earlier where page.path != path { try page.remove() }
        } catch {
            // A full disk must not hide the break.
            details = [Finding.Detail("not kept", "\(error)")]
        }
        for check in checks.indices {
            for index in checks[check].findings.indices where checks[check].findings[index].isError {
                checks[check].findings[index].file = path
                checks[check].findings[index].details +=
                    checks[check].isOfAPI ? details.prefix(1) + [Self.wayOutOfAPI] : details
            }
        }
    }

    /// A file of the user's, or another route's page, may have the name.
    private func freePath(for route: Route, replacing earlier: [KeptPage]) -> String {
        let stem = "\(Self.folder)/\(Recording.name(for: route))"
        let replaceable = earlier.filter(\.isOurs).map(\.path)
        var spellings = Spellings()
        let choices = (1...).lazy.map { $0 == 1 ? "\(stem).html" : "\(stem)-\($0).html" }
        return choices.first { replaceable.contains($0) || spellings.existing($0) == nil } ?? "\(stem).html"
    }

    private func commands(for page: Page?, answering request: PageRequest, at path: String) -> [Finding.Detail] {
        func command(_ label: String, _ words: [String]) -> Finding.Detail {
            Finding.Detail(label, (["hncontract"] + words + configOptions).map(\.shellQuoted).joined(separator: " "))
        }
        let replay = command("replay", ["check", path] + Self.options(for: request) + checkOptions)
        // Only the right page, in a markup that we can read, is worth keeping.
        guard let page, request.mismatch(page) == nil else { return [replay] }
        return [replay, command("keep", ["record", path]), command("accept", ["accept", path])]
    }

    private static func options(for request: PageRequest) -> [String] {
        var words = ["--route", request.route.description]
        if let time = request.time { words += ["--fetched", CivilTime.iso(time) + "Z"] }
        if request.expectsComments { words.append("--expect-comments") }
        return words
    }
}
