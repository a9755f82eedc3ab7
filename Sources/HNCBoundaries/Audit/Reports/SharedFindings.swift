import Findings

/// Makes one finding of all the rules that one import or one name breaks. Each rule's check still fails.
struct SharedFindings {
    private struct Address {
        let check: Int
        let finding: Int
    }

    private(set) var checks: [Check]
    private var leaders: [Site: Address] = [:]

    /// - Parameters:
    ///   - checks: One for each rule.
    ///   - violations: For each check, those behind its first findings.
    init(_ checks: [Check], violations: [[Violation]]) {
        self.checks = checks
        let all = zip(checks.indices, violations).flatMap { check, own in
            own.indices.map { (address: Address(check: check, finding: $0), violation: own[$0]) }
        }
        // An error leads before a warning. A cycle comes last, since any of its steps may be the one that is new.
        func rank(_ address: Address, _ violation: Violation) -> (Int, Int) {
            let severities: [Finding.Severity] = [.error, .warning, .note]
            let severity = checks[address.check].findings[address.finding].severity
            return (severities.firstIndex(of: severity) ?? 0, violation.otherSteps.count)
        }
        for (address, violation) in all.sorted(by: { rank($0.address, $0.violation) < rank($1.address, $1.violation) })
        {
            let sites = [violation.site] + violation.otherSteps
            if let leader = sites.compactMap({ leaders[$0] }).first {
                join(address, to: leader)
            } else {
                leaders[violation.site] = address
            }
        }
    }

    private mutating func join(_ address: Address, to leaderAddress: Address) {
        let follower = checks[address.check].findings[address.finding]
        checks[address.check].findings[address.finding].isToldElsewhere = true
        var leader = checks[leaderAddress.check].findings[leaderAddress.finding]
        if !leader.rules.contains(follower.rule) { leader.otherRules.append(follower.rule) }
        let place = follower.file == leader.file && follower.line == leader.line ? nil : follower.place
        leader.add(
            "also", [place, follower.message].compactMap(\.self).joined(separator: ": ") + " [\(follower.rule)]")
        checks[leaderAddress.check].findings[leaderAddress.finding] = leader
    }
}
