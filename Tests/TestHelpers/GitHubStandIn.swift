import HNCSupport

@testable import HNCRun

/// The parts of GitHub's API that matter here: paged lists that hold pull requests, rate limits, and 422.
final class GitHubStandIn: Sendable {
    struct State {
        var issues: [[String: JSON]] = []
        var comments: [[String: JSON]] = []
        var rateLimitedRequests = 0
        var isDown = false
        /// The old address then redirects.
        var isRenamed = false

        /// With no `page`, a list comes whole.
        mutating func answer(_ method: String, _ path: String, listing: String, page: Int?, body: [UInt8]) -> (
            status: Int, body: JSON, hasMore: Bool
        ) {
            let sent = (try? JSON(parsing: body))?.object ?? [:]
            if sent["body"]?.string?.count ?? 0 > 65_536 { return (422, ["message": "Validation Failed"], false) }
            if path == "/user" { return (403, ["message": "Resource not accessible by integration"], false) }
            let isComments = path.contains("/comments")
            let number = Int(path.split(separator: "/").last ?? "") ?? 0
            let author: JSON = ["login": "github-actions[bot]"]
            switch (method, isComments) {
            case ("GET", false) where number > 0: return (200, .object(issues[number - 1]), false)
            case ("GET", _):
                let all = isComments ? comments : issues.filter { $0["state"] == .string(listing) }
                let items = page.map { all.dropFirst(($0 - 1) * pageSize).prefix(pageSize) } ?? all[...]
                return (200, .array(items.map(JSON.object)), items.endIndex < all.count)
            case ("POST", true): comments.append(sent.merging(["id": JSON(comments.count + 1), "user": author]) { $1 })
            case ("POST", false):
                issues.append(
                    sent.merging([
                        "number": JSON(issues.count + 1), "state": "open", "ours": .bool(true), "user": author,
                    ]) { $1 })
                return (201, ["number": JSON(issues.count)], false)
            case (_, true): comments[number - 1].merge(sent) { $1 }
            case (_, false): issues[number - 1].merge(sent) { $1 }
            }
            return (200, [:], false)
        }
    }

    static let token = "ghs_standInToken1234"
    private static let pageSize = 2

    let state = Shared(State())
    let server: StandIn

    var environment: [String: String] {
        ["GITHUB_TOKEN": Self.token, "GITHUB_REPOSITORY": "team/app", "GITHUB_API_URL": server.url]
    }

    /// The issues that hncontract opened.
    var ownIssues: [[String: JSON]] { state.value.issues.filter { $0["ours"] != nil } }

    init() throws {
        let decoy: [String: JSON] = [
            "state": "open", "pull_request": [:], "body": "<!-- hncontract monitor: broken -->",
        ]
        state.update { state in
            state.issues = [
                decoy, ["state": "open", "body": .null], ["state": "open", "body": "Something else"], decoy,
                ["state": "open", "body": "<!-- hncontract monitor: broken -->", "user": ["login": "stranger"]],
            ]
            for index in state.issues.indices { state.issues[index]["number"] = JSON(index + 1) }
            state.comments = (1...3).map {
                ["id": JSON($0), "body": "<!-- hncontract report -->", "user": ["login": "stranger"]]
            }
        }
        server = try StandIn { [state] request, connection, _ in
            let (status, headers, body) = state.update { Self.answer(request, &$0) }
            connection.respond(status, headers: headers, body: ((try? JSON.text(body)) ?? "").utf8)
        }
    }

    private static func answer(_ request: Request, _ state: inout State) -> (Int, [String: String], JSON) {
        guard request.headers["authorization"] == "Bearer \(token)", request.headers["user-agent"] != nil,
            request.headers["accept"] == "application/vnd.github+json",
            request.headers["x-github-api-version"] == "2022-11-28"
        else { return (401, [:], ["message": "Bad credentials"]) }
        if state.isDown { return (500, [:], ["message": "Server Error"]) }
        if state.rateLimitedRequests > 0 {
            state.rateLimitedRequests -= 1
            return (403, ["Retry-After": "1"], ["message": "rate limit"])
        }
        let origin = "http://\(request.headers["host"] ?? "")"
        if state.isRenamed, request.path.hasPrefix("/repos/team/app") {
            let target = request.target.replacing("/repos/team/app", with: "/repositories/7")
            return (request.method == "GET" ? 301 : 307, ["Location": origin + target], [:])
        }
        let page = request.query["page"].flatMap { Int($0) } ?? 1
        let reply = state.answer(
            request.method, request.path, listing: request.query["state"] ?? "open", page: page, body: request.body)
        let list = request.path.contains("/comments") ? "comments" : "issues"
        let next = "<\(origin)/repositories/7/\(list)?page=\(page + 1)>; rel=\"next\""
        return (reply.status, reply.hasMore ? ["Link": next] : [:], reply.body)
    }
}
