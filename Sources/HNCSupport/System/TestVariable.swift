import Foundation

/// A variable that must reach a user's tests. `xcodebuild` hands on only those that start with `TEST_RUNNER_`, and
/// takes that off.
package enum TestVariable: String {
    case ci = "CI"
    /// Makes `checkProject()` store its snapshots.
    case update = "HNCONTRACT_UPDATE"
    /// The folder through which a test that we have started gets its pages.
    case exchange = "HNCONTRACT_EXCHANGE"

    /// The plain one, and the one for `xcodebuild`.
    package var names: [String] { [rawValue, "TEST_RUNNER_" + rawValue] }

    /// Nil if it is unset or empty under both names.
    package var value: String? {
        let environment = ProcessInfo.processInfo.environment
        return names.compactMap { environment[$0] }.first { !$0.isEmpty }
    }
}
