import Findings
import HNCSupport

/// How much was checked. The user's code is counted apart, since most checks are of pages and say nothing about it.
extension Report {
    /// "1 failed, 11 passed", or "Your code: 2 passed. hncontract's own checks: 86 passed".
    package var tally: String {
        let users = checks.filter(\.isOfUsersCode)
        let own = checks.filter { !$0.isOfUsersCode }
        guard !users.isEmpty, !own.isEmpty else { return Self.tally(of: checks) }
        return "Your code: \(Self.tally(of: users)). hncontract's own checks: \(Self.tally(of: own))"
    }

    /// "Compared 90 values of your code and 5912 of the pages". Nil if no check counts its values.
    var comparedValues: String? {
        let users = Self.valueCount(of: checks.filter(\.isOfUsersCode))
        let own = Self.valueCount(of: checks.filter { !$0.isOfUsersCode })
        switch (users, own) {
        case (0, 0): return nil
        case (_, 0): return "Compared \(counted(users, "value")) of your code"
        case (0, _): return "Compared \(counted(own, "value")) of the pages"
        default: return "Compared \(counted(users, "value")) of your code and \(own) of the pages"
        }
    }

    private static func tally(of checks: [Check]) -> String {
        let parts = [Verdict.failed, .inconclusive, .passed].compactMap { verdict in
            let count = checks.count { $0.verdict == verdict }
            return count > 0 ? "\(count) \(verdict)" : nil
        }
        return parts.isEmpty ? "nothing checked" : parts.joined(separator: ", ")
    }

    private static func valueCount(of checks: [Check]) -> Int {
        checks.lazy.flatMap(\.comparisons).flatMap(\.counts).map(\.rows).reduce(0, +)
    }
}
