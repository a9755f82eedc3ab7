public enum Verdict: String, Sendable, Codable {
    case passed
    /// A contract is broken.
    case failed
    /// There was nothing whole to look at, or too much noise to judge.
    case inconclusive

    package var exitCode: Int32 {
        switch self {
        case .passed: 0
        case .failed: 1
        case .inconclusive: 3
        }
    }
}
