import Foundation
import HNScraperTesting
import Testing

/// The limits are far from any timing, so that load cannot change a verdict.
struct TreeBudgetTests {
    func rows(in html: String) -> [String] { Array(html.components(separatedBy: "athing comtr").dropFirst()) }

    @Test(arguments: [(1000.0, Verdict.passed), (0.01, .failed)])
    func growthIsJudgedOnBothShapes(limit: Double, verdict: Verdict) throws {
        var sizes: Set<Int> = []
        let report = try TreeBudget(comments: 200, growth: limit).check(parsing: rows(in:)) { rows in
            sizes.insert(rows.count)
            return Set(rows)
        }
        #expect(report.verdict == verdict && sizes == [20, 200], "\(report)")
        #expect(report.measurements.map(\.name) == ["realistic tree growth", "wide tree growth"])
    }

    @Test func aParserThatFindsNothingIsNoPass() throws {
        #expect(
            try TreeBudget(comments: 100).check(parsing: { _ in [Int]() }, building: Set.init).verdict == .inconclusive)
    }

    @Test func aTinyThreadIsRefused() {
        #expect(throws: CheckerError.self) { try TreeBudget(comments: 5).check(parsing: rows(in:), building: Set.init) }
    }
}
