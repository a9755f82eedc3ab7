import HNCSupport
import HNParser

/// The `live` section of a config.
package struct LiveSettings: Sendable {
    package static let timeouts = 0.1...600.0

    package let baseURL: String?
    package let routes: [Route]?
    package let timeout: Double

    package init(in config: Settings) throws {
        let live = try config.section("live", keys: ["baseUrl", "routes", "timeout"])
        baseURL = try live?.string("baseUrl")
        routes = try live?.strings("routes")?.map(Route.init(requesting:))
        timeout = try live?.number("timeout", in: Self.timeouts) ?? 30
    }
}
