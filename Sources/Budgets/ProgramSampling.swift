import HNCSupport

/// For a program, whose start takes up to seconds. Its one round grows and is judged with each sample, so a clear
/// result needs few.
struct ProgramSampling: Sampling {
    private static let fewestSamplesToPass = 5
    private static let mostSamples = 21
    private static let longestSeconds = 40.0
    /// A sample is far over the limit if it is more than so many times that.
    private static let farOverFactor = 2.0
    private static let samplesToFailIfAllFarOver = 3
    private static let samplesToFailIfAllOver = 6
    private static let samplesToFailIfThreeQuartersOver = 12

    private let start = Platform.steadySeconds
    private var samples: [Double] = []

    var rounds: [Quartiles] { samples.isEmpty ? [] : [Quartiles(samples)] }
    var startsRound: Bool { samples.isEmpty }

    mutating func add(_ sample: Double) { samples.append(sample) }

    func isEnough(missing missedLimit: Double?) -> Bool {
        let couldPass = samples.count >= Self.fewestSamplesToPass
        guard let limit = missedLimit else { return couldPass }
        let isOutOfTime = couldPass && Platform.steadySeconds - start > Self.longestSeconds
        return isOutOfTime || samples.count == Self.mostSamples || clearlyExceeds(limit)
    }

    private func clearlyExceeds(_ limit: Double) -> Bool {
        let round = Quartiles(samples)
        return (samples.count >= Self.samplesToFailIfAllFarOver && round.least > Self.farOverFactor * limit)
            || (samples.count >= Self.samplesToFailIfAllOver && round.least > limit)
            || (samples.count >= Self.samplesToFailIfThreeQuartersOver && round.lower > limit)
    }
}
