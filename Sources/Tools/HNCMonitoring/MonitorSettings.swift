import HNCFiles

/// The `monitor` section of a config.
package struct MonitorSettings: Sendable {
    package static let patiences = 0.0...8760.0

    package let inconclusiveHours: Double

    package init(in config: Settings) throws {
        let monitor = try config.section("monitor", keys: ["inconclusiveHours"])
        inconclusiveHours = try monitor?.number("inconclusiveHours", in: Self.patiences) ?? 24
    }
}
