/// A measured value beside its budget.
public struct Gauge: Sendable, Equatable, Codable {
    public let name: String
    /// The median.
    public let value: Double
    /// `×`, `ms`, `µs`, `MB` or `%`.
    public let unit: String
    /// Absent for a value that is only reported.
    public let limit: Double?
    /// True if the value must reach the limit, as coverage must.
    public let isMinimum: Bool
    /// The interquartile range, as a fraction of the median.
    public let spread: Double?
    /// The value in a saved run.
    public package(set) var previous: Double?
    /// For a scraper, how many comments or stories its page had.
    package var rows: Int?

    package init(
        _ name: String, value: Double, unit: String, limit: Double?, isMinimum: Bool = false, spread: Double? = nil
    ) {
        self.name = name
        self.value = value
        self.unit = unit
        self.limit = limit
        self.isMinimum = isMinimum
        self.spread = spread
    }

    /// The fraction of the budget that is left; negative when it is exceeded.
    package var headroom: Double? {
        limit.flatMap { $0 > 0 ? (isMinimum ? value - $0 : $0 - value) / $0 : nil }
    }
}
