/// When to stop starting a program. A start takes up to seconds, so the samples are judged as they come, and a clear
/// result needs few.
enum ProgramSampling {
    private static let fewestSamples = 5
    private static let mostSamples = 21
    private static let longestSeconds = 40.0
    /// So many fail it if each is twice the limit; if each is over the limit; if three quarters are.
    private static let farOver = 3
    private static let allOver = 6
    private static let mostOver = 12

    static func isEnough(_ samples: Quartiles, passes: Bool, limit: Double?, after seconds: Double) -> Bool {
        if samples.count >= fewestSamples, passes || samples.count == mostSamples || seconds > longestSeconds {
            return true
        }
        guard let limit else { return false }
        return (samples.count >= farOver && samples.least > 2 * limit)
            || (samples.count >= allOver && samples.least > limit)
            || (samples.count >= mostOver && samples.lower > limit)
    }
}
