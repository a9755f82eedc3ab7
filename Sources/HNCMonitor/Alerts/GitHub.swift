import Foundation
import HNCSupport

/// The few calls of GitHub's API that we need. Writes are made one at a time.
package struct GitHub: Sendable {
    /// What has become of an issue's number.
    enum Lookup {
        case found(JSON)
        /// The issue was deleted, or transferred to another repository.
        case removed
        case unknown
    }

    private static let transferred = DeliveryError(description: "the issue has been transferred to another repository")
    private static let pageLimit = 100
    private static let redirectLimit = 3
    /// Who a workflow's token writes as.
    private static let workflowLogin = "github-actions[bot]"

    private let api: Endpoint
    private(set) var repository: String
    private let token: String
    private let server: String
    private let retryingClient: RetryingClient
    /// Whose token it is, once we have asked. Empty if it is no person's.
    private var login: String?

    /// Nil if the environment has no token.
    package init?(environment: [String: String], retryingClient: RetryingClient) throws {
        guard let token = Secrets.Variable.gitHubToken.value(in: environment) else { return nil }
        let repository = environment["GITHUB_REPOSITORY"] ?? ""
        guard Self.isName(ofRepository: repository) else {
            throw InputError("GITHUB_TOKEN is set, so GITHUB_REPOSITORY must be OWNER/NAME")
        }
        guard token.unicodeScalars.allSatisfy({ $0.value > 32 && $0.value < 127 }) else {
            throw InputError("GITHUB_TOKEN holds a character that no token can hold")
        }
        let base = environment["GITHUB_API_URL"].flatMap { $0.isEmpty ? nil : $0 }
        api = try Endpoint(base ?? "https://api.github.com", named: "GITHUB_API_URL")
        self.repository = repository
        self.token = token
        server = environment["GITHUB_SERVER_URL"] ?? "https://github.com"
        self.retryingClient = retryingClient
    }

    private static func isName(ofRepository name: String) -> Bool {
        let parts = name.split(separator: "/", omittingEmptySubsequences: false)
        return parts.count == 2
            && parts.allSatisfy { part in
                part.contains { $0 != "." } && part.allSatisfy { $0.isLetter || $0.isNumber || "-_.".contains($0) }
            }
    }

    /// Posts `markdown` on a pull request, or rewrites the comment that an earlier run posted with the same key.
    package mutating func upsertComment(_ markdown: String, on pull: Int, key: String?, onlyIfPresent: Bool)
        async throws
    {
        // Encoded, so that no key can end the marker.
        let label = key?.addingPercentEncoding(withAllowedCharacters: .alphanumerics).map { " " + $0 }
        let marker = "<!-- hncontract report\(label ?? "") -->"
        let body: JSON = ["body": .string(marker + "\n" + markdown)]
        var existing: JSON?
        for comment in try await all(in: "issues/\(pull)/comments?per_page=100") where existing == nil {
            if comment["body"]?.string?.hasPrefix(marker) == true, try await wrote(comment) { existing = comment }
        }
        if let id = existing?["id"]?.integer {
            if existing?["body"] != body["body"] { try await write("PATCH", "issues/comments/\(id)", body) }
        } else if !onlyIfPresent {
            try await write("POST", "issues/\(pull)/comments", body)
        }
    }

    /// True if we are the author of an issue or a comment.
    mutating func wrote(_ item: JSON) async throws -> Bool {
        guard let user = item["user"] else { return true }
        guard let author = user["login"]?.string, !author.isEmpty else { return false }
        if author == Self.workflowLogin { return true }
        // A workflow's token is refused here.
        if login == nil {
            login = try await call("GET", api.appending("user"), nil, allowing: 401...404).json["login"]?.string ?? ""
        }
        return author == login
    }

    func address(ofIssue number: Int) -> String { "\(server)/\(repository)/issues/\(number)" }

    func issue(_ number: Int) async throws -> Lookup {
        do {
            let url = api.appending("repos/\(repository)/issues/\(number)")
            let (json, response) = try await call("GET", url, nil, allowing: 404...410)
            guard response.isSuccess else { return response.status == 410 ? .removed : .unknown }
            return json["number"]?.integer == number ? .found(json) : .removed
        } catch let error as DeliveryError where error == Self.transferred {
            return .removed
        }
    }

    /// True if `name` is this repository's, or was before it was renamed. That name then leads to the same issue.
    func isNamed(_ name: String, having issue: JSON) async -> Bool {
        guard name.lowercased() != repository.lowercased() else { return true }
        guard Self.isName(ofRepository: name), let number = issue["number"]?.integer else { return false }
        var other = self
        other.repository = name
        // Our token may be refused there.
        guard case .found(let same) = try? await other.issue(number) else { return false }
        return same["body"] == issue["body"]
    }

    /// Nil if it is gone.
    func item(_ path: String) async throws -> JSON? {
        let (json, response) = try await call(
            "GET", api.appending("repos/\(repository)/\(path)"), nil, allowing: 404...410)
        return response.isSuccess ? json : nil
    }

    func all(in list: String) async throws -> [JSON] {
        var found: [JSON] = []
        var url = api.appending("repos/\(repository)/\(list)")
        for _ in 0..<Self.pageLimit {
            let (json, response) = try await call("GET", url, nil)
            guard let items = json.array else { throw DeliveryError(description: "GitHub sent no list") }
            found += items
            let next = response.headers["link"]?.split(separator: "<").first { $0.contains("rel=\"next\"") }
            guard let next else { return found }
            // The token goes only to the configured host.
            guard let target = URL(string: String(next.prefix { $0 != ">" }), relativeTo: url)?.absoluteURL,
                api.hasOrigin(of: target)
            else {
                throw DeliveryError(description: "GitHub's next page is on another host")
            }
            url = target
        }
        throw DeliveryError(description: "the list is over the limit of \(Self.pageLimit) pages")
    }

    @discardableResult
    func write(_ method: String, _ path: String, _ body: JSON) async throws -> JSON {
        try await call(method, api.appending("repos/\(repository)/\(path)"), body).json
    }

    private func send(_ method: String, _ url: URL, _ body: JSON?) async throws -> HTTPResponse {
        let headers = [
            "Authorization": "Bearer \(token)", "Accept": "application/vnd.github+json",
            "X-GitHub-Api-Version": "2022-11-28",
        ]
        return try await retryingClient.send(HTTPRequest(method, url, json: body, headers: headers))
    }

    /// Where a reply redirects to, if it does. The token goes only to the configured host.
    private func target(of response: HTTPResponse, to url: URL) throws -> URL? {
        guard (301...308).contains(response.status) else { return nil }
        let target = response.headers["location"].flatMap { URL(string: $0, relativeTo: url)?.absoluteURL }
        guard let target, api.hasOrigin(of: target) else {
            throw DeliveryError(description: "GitHub redirects to another host")
        }
        return target
    }

    /// A renamed repository redirects all its addresses alike. An issue that leads elsewhere than the list of issues
    /// does has been transferred, even if it has kept its number.
    private func isTransfer(from url: URL, to target: URL) async throws -> Bool {
        guard let issuePath = url.path.firstMatch(of: /\/issues(\/\d+(?:\/comments)?)$/)?.1 else { return false }
        let list = api.appending("repos/\(repository)/issues?per_page=1")
        let home = try await self.target(of: send("GET", list, nil), to: list) ?? list
        return target.path != home.path + issuePath
    }

    private func call(_ method: String, _ url: URL, _ body: JSON?, allowing refusals: ClosedRange<Int>? = nil)
        async throws -> (json: JSON, response: HTTPResponse)
    {
        var response = try await send(method, url, body)
        for _ in 0..<Self.redirectLimit {
            guard let target = try target(of: response, to: url) else { break }
            if try await isTransfer(from: url, to: target) { throw Self.transferred }
            response = try await send(method, target, body)
        }
        let json = (try? JSON(parsing: response.body, strict: true)) ?? .null
        guard response.isSuccess || refusals?.contains(response.status) == true else {
            let reason = json["message"]?.string?.replacingOccurrences(of: token, with: Secrets.placeholder).clipped(
                to: 200)
            throw DeliveryError(description: "status \(response.status)\(reason.map { " (\($0))" } ?? "")")
        }
        return (json, response)
    }
}
