/// A summary of one round's samples. There must be at least one.
struct Quartiles {
    let least: Double
    let lower: Double
    let median: Double
    let upper: Double

    /// The interquartile range over the median.
    var spread: Double { median > 0 ? (upper - lower) / median : 0 }

    init(_ values: [Double]) {
        let sorted = values.sorted()
        least = sorted[0]
        lower = sorted[sorted.count / 4]
        median = sorted[sorted.count / 2]
        upper = sorted[(sorted.count - 1) - sorted.count / 4]
    }
}
