import HNCSupport
import HNParser

/// The `live` section of a config.
package struct LiveSettings: Sendable {
    package static let timeouts = 0.1...600.0
    private static let defaultTimeout = 30.0

    package let baseURL: String?
    package let routes: [Route]?
    package let timeout: Double
    /// Whether pages are compared with HN's API.
    package let asksAPI: Bool

    package init(in config: Settings) throws {
        let live = try config.section("live", keys: ["baseUrl", "routes", "timeout", "api"])
        baseURL = try live?.string("baseUrl")
        routes = try live?.strings("routes")?.map(Route.init(requesting:))
        timeout = try live?.number("timeout", in: Self.timeouts) ?? Self.defaultTimeout
        asksAPI = try live?.bool("api") ?? true
    }
}
