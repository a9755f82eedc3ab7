import HNCSupport

/// The `monitor` section of a config.
package struct MonitorSettings: Sendable {
    package enum Trigger: String, CaseIterable, Sendable {
        /// Any change of the markup.
        case change
        /// Only one that may reach a declared scraper or a scanned line.
        case affected
    }

    package static let patiences = 0.0...8760.0
    private static let defaultInconclusiveHours = 24.0

    package let inconclusiveHours: Double
    package let alertOn: Trigger

    package init(in config: Settings) throws {
        let monitor = try config.section("monitor", keys: ["inconclusiveHours", "alertOn"])
        inconclusiveHours =
            try monitor?.number("inconclusiveHours", in: Self.patiences) ?? Self.defaultInconclusiveHours
        alertOn = try monitor?.choice("alertOn") ?? .change
    }
}
