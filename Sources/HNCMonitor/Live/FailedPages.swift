import Findings
import HNCContracts
import HNCSupport
import HNModel
import HNParser

/// Keeps a page that failed twice, and tells how to look at it again. Only the latest page of a route that still fails
/// is kept, since `accept` would make any other the standard.
package struct FailedPages: Sendable {
    static let folder = ".hncontract/failed"
    /// What a workflow calls that folder when it uploads it.
    package static let artifactName = "failing-pages"

    let incident: IncidentSteps
    /// The options with which `check` makes the same checks as this run.
    private let checkOptions: [String]

    package init(incident: IncidentSteps, checkOptions: [String]) {
        self.incident = incident
        self.checkOptions = checkOptions
    }

    /// True for a file in such a folder, wherever that is.
    package static func holds(_ file: String) -> Bool { Paths.folder(of: Paths.absolute(file)).hasSuffix("/" + folder) }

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
    /// Returns nil if it could not be written.
    func keep(_ fetched: SourcePage, answering request: PageRequest, key: String, for checks: inout [Check]) -> String?
    {
        let earlier = pages(of: request.route, key: key)
        let path = freePath(for: request.route, replacing: earlier)
        var details = commands(for: fetched, answering: request, at: path)
        var isKept = true
        do {
            try KeptPage(path: path).write(fetched, key: key)
            for page in earlier where page.path != path { try page.remove() }
        } catch {
            // A full disk must not hide the break.
            details = [Finding.Detail("not kept", "\(error)")]
            isKept = false
        }
        for check in checks.indices {
            for index in checks[check].findings.indices where checks[check].findings[index].isError {
                checks[check].findings[index].file = path
                checks[check].findings[index].details += details
            }
        }
        return isKept ? path : nil
    }

    /// A file of the user's, or another route's page, may have the name.
    private func freePath(for route: Route, replacing earlier: [KeptPage]) -> String {
        let stem = "\(Self.folder)/\(Recording.name(for: route))"
        let replaceable = earlier.filter(\.isOurs).map(\.path)
        var spellings = Spellings()
        let choices = (1...).lazy.map { $0 == 1 ? "\(stem).html" : "\(stem)-\($0).html" }
        return choices.first { replaceable.contains($0) || spellings.existing($0) == nil } ?? "\(stem).html"
    }

    private func commands(for page: SourcePage, answering request: PageRequest, at path: String) -> [Finding.Detail] {
        let replay = Finding.Detail(
            "replay", OwnCommand.line("check", [path] + Self.options(for: request) + checkOptions))
        // Only the right page, in a markup that we can read, can become a fixture by itself.
        guard let model = page.model, request.mismatch(model) == nil, page.objections.isEmpty else { return [replay] }
        return [
            replay, Finding.Detail("keep", OwnCommand.line("record", [path])),
            Finding.Detail("accept", OwnCommand.line("accept", [path])),
        ]
    }

    private static func options(for request: PageRequest) -> [String] {
        var words = ["--route", request.route.description]
        if let time = request.time { words += ["--fetched", CivilTime.iso(time) + "Z"] }
        if request.expectsComments { words.append("--expect-comments") }
        return words
    }
}
