/// Groups a budget's samples into rounds, and says when there are enough.
protocol Sampling {
    /// Those that can be judged, oldest first.
    var rounds: [Quartiles] { get }
    /// True if the next sample is the first of a round.
    var startsRound: Bool { get }

    mutating func add(_ sample: Double)

    /// - Parameter missedLimit: The limit, if the latest round is not within it.
    func isEnough(missing missedLimit: Double?) -> Bool
}
