import Foundation
import HNCMonitor
import HNCSupport
import Testing

@testable import HNCRun
@testable import TestHelpers

struct ServerTests {
    @Test func servesPagesTheAPIAndSwitches() async throws {
        let site = try fixtureSite()
        let server = try StandIn(robots: nil) { request, connection, _ in site.handle(request, on: connection) }
        func get(_ target: String) async throws -> HTTPResponse {
            try await SessionTransport.logging(to: .silent)(
                HTTPRequest(#require(URL(string: server.url + target)), timeout: 600))
        }
        #expect(try await get("/").body == sample("news").bytes)
        #expect(try await get("/favorites?p=2&id=sample_user").body == sample("favorites-end").bytes)
        #expect(try await get("/item?id=5").body == "No such item.".bytes)
        #expect(try await get("/../Package.swift").status == 404)
        #expect(try await JSON(parsing: get("/v0/topstories.json").body).array?.first == JSON(60_020_001))
        #expect(try await JSON(parsing: get("/v0/item/60020002.json").body)["parent"] == JSON(60_020_001))
        #expect(try await JSON(parsing: get("/v0/item/60023001.json").body)["parts"]?.array?.count == 3)
        #expect(try await JSON(parsing: get("/v0/user/sample_user.json").body)["karma"] == JSON(1204))
        #expect(try await get("/v0/item/5.json").body == "null".bytes)
        for (query, status) in [
            ("mode=throttle", 429), ("mode=outage", 502), ("mode=normal&delay=0.01", 200), ("mode=up", 200),
        ] {
            #expect(try await get("/_control?" + query).status == (query == "mode=up" ? 400 : 200))
            #expect(try await get("/news").status == status)
        }
    }
}
