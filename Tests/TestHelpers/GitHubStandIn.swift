import HNCServer
import HNCSupport

/// The parts of GitHub's API that matter here: paged lists that hold pull requests, rate limits, and 422.
final class GitHubStandIn: Sendable {
    struct State {
        var issues: [[String: JSON]] = []
        var comments: [[String: JSON]] = []
        var rateLimitedRequests = 0
        var isDown = false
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
            ]
            for index in state.issues.indices { state.issues[index]["number"] = JSON(index + 1) }
            state.comments = (1...3).map { ["id": JSON($0), "body": "Looks good"] }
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
        let sent = (try? JSON(parsing: request.body))?.object ?? [:]
        if sent["body"]?.string?.count ?? 0 > 65_536 { return (422, [:], ["message": "Validation Failed"]) }
        let isComments = request.path.contains("/comments")
        let number = Int(request.path.split(separator: "/").last ?? "") ?? 0
        switch (request.method, isComments) {
        case ("GET", _):
            let all = isComments ? state.comments : state.issues.filter { $0["state"] == "open" }
            let page = request.query["page"].flatMap { Int($0) } ?? 1
            let next =
                "<http://\(request.headers["host"] ?? "")/repositories/7/"
                + "\(isComments ? "comments" : "issues")?page=\(page + 1)>; rel=\"next\""
            let items = all.dropFirst((page - 1) * pageSize).prefix(pageSize).map(JSON.object)
            return (200, page * pageSize < all.count ? ["Link": next] : [:], .array(items))
        case ("POST", true):
            state.comments.append(sent.merging(["id": JSON(state.comments.count + 1)]) { $1 })
        case ("POST", false):
            state.issues.append(
                sent.merging(["number": JSON(state.issues.count + 1), "state": "open", "ours": .bool(true)]) { $1 })
            return (201, [:], ["number": JSON(state.issues.count)])
        case (_, true): state.comments[number - 1].merge(sent) { $1 }
        case (_, false): state.issues[number - 1].merge(sent) { $1 }
        }
        return (200, [:], [:])
    }
}
