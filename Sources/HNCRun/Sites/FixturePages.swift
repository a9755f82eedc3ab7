import HNCContracts
import HNModel
import HNParser

/// Recordings at HN's routes.
package struct FixturePages: Sendable {
    private let pages: [Route: [UInt8]]
    private let api: APIData

    /// Of several recordings of one route, the newest is served.
    package init(_ fixtures: [Fixture]) {
        func recency(_ fixture: Fixture) -> (Int, String, Int) {
            (fixture.isCurrent ? 1 : 0, fixture.metadata?.date ?? "", fixture.name.count)
        }
        let usable = fixtures.filter { $0.model.kind != .error }
            .sorted { recency($0) < recency($1) }
        let routes = usable.map { Route($0.route ?? $0.name).canonical }
        pages = Dictionary(zip(routes, usable.map(\.page.bytes))) { _, newer in newer }
        api = APIData(Array(zip(routes, usable.map(\.model))))
    }

    package var routeCount: Int { pages.count }

    package func answer(to request: Request) -> Response {
        guard request.method == "GET" || request.method == "HEAD" else {
            return Response(405, text: "Recordings are read-only.")
        }
        if request.path == "/robots.txt" { return Response(text: "User-Agent: *\nDisallow: /vote?\n") }
        if request.path.hasPrefix(APIData.prefix) { return api.answer(to: request) }
        if let page = pages[Route(String(request.target.dropFirst())).canonical] { return Response(200, page) }
        return .notFound(at: String(request.path.dropFirst()))
    }
}
