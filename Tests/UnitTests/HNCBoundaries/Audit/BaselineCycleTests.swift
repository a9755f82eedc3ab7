import Findings
import Testing

@testable import HNCBoundaries
@testable import TestHelpers

struct BaselineCycleTests {
    /// The baseline of one tree, and what a check and a pruning make of it in another.
    private func check(_ later: [String: String], withBaselineOf earlier: [String: String]) throws -> (
        errors: [String], kept: [String]
    ) {
        let before = try Sandbox(swiftModules(earlier))
        let now = try Sandbox(swiftModules(later))
        return try withExtendedLifetime((before, now)) {
            let baseline = try Audit(Architecture(nil, folder: before.path), root: before.path).baseline
            let audit = try Audit(Architecture(nil, folder: now.path), root: now.path)
            let path = now["baseline.json"]
            let kept = audit.pruning(baseline, at: path).counts.keys.map(\.subject)
            return (try audit.report(baseline: (baseline, path)).errorMessages, kept)
        }
    }

    @Test func aKnownCycleStaysKnownWhenAnotherJoinsIt() throws {
        let result = try check(["A": "C B", "B": "A", "C": "A"], withBaselineOf: ["A": "B", "B": "A", "C": ""])
        #expect(result.errors == ["modules form a cycle: A → C → A"])
        #expect(result.kept == ["A → B → A"])
    }

    @Test func aKnownCycleStaysKnownWhenTheOtherIsMended() throws {
        let result = try check(["A": "B", "B": "A", "C": "A"], withBaselineOf: ["A": "C B", "B": "A", "C": "A"])
        #expect(result.errors == ["stale entry: Sources/A/Code.swift no longer breaks no-cycles with A → C → A"])
        #expect(result.kept == ["B → A → B"])
    }

    @Test func theSameModulesInAnotherOrderAreANewCycle() throws {
        let result = try check(["A": "C", "B": "A", "C": "B"], withBaselineOf: ["A": "B", "B": "C", "C": "A"])
        #expect(result.errors.contains("modules form a cycle: A → C → B → A"))
        #expect(result.kept.isEmpty)
    }
}
