import Budgets
import Findings
import HNCSupport
import Testing

@testable import TestHelpers

/// Which files of a coverage report count, and for which budget.
struct CoverageAttributionTests {
    func record(_ path: String, _ runs: Int...) -> String {
        "SF:\(path)\n" + runs.enumerated().map { index, count in "DA:\(index + 1),\(count)\n" }.joined()
            + "end_of_record\n"
    }

    func report(_ text: String, layers: String...) throws -> Report {
        let sandbox = try Sandbox(["App/a.swift": ""])
        try sandbox.write("report", text.replacing("ROOT", with: sandbox.path))
        let budgets = layers.map { glob in CoverageBudget(name: glob, files: [Glob(path: glob)], minimum: 50) }
        return try withExtendedLifetime(sandbox) {
            try CoverageBudget.report(budgets, reports: [sandbox["report"]], root: sandbox.path)
        }
    }

    func percents(_ report: Report) -> [Double] { report.measurements.map(\.value) }

    @Test func aFileCountsOnlyForTheFirstBudgetThatItMatches() throws {
        let text = record("App/Model/m.swift", 1, 1) + record("App/a.swift", 1, 0, 0, 0)
        #expect(percents(try report(text, layers: "App/Model", "App")) == [100, 25])
    }

    @Test func aLayersFilesAreWeighedByTheirLines() throws {
        #expect(percents(try report(record("App/a.swift", 1) + record("App/b.swift", 0, 0, 0), layers: "App")) == [25])
    }

    @Test func theMinimumItselfPassesAndLessFails() throws {
        #expect(try report(record("App/a.swift", 1, 0), layers: "App").verdict == .passed)
        #expect(
            try report(record("App/a.swift", 1, 0, 0), layers: "App").errors.map(\.message) == [
                "App has 33.33% line coverage, and needs 50%"
            ])
    }

    @Test(arguments: ["ROOT/App/a.swift", "./App/a.swift", "/ci/checkout/App/a.swift"])
    func everySpellingOfAPathIsTheSameFile(path: String) throws {
        #expect(percents(try report(record("App/a.swift", 1, 0) + record(path, 0, 1), layers: "App")) == [100])
    }

    @Test(arguments: [
        "Tests/t.swift", "AppTests/t.swift", "ROOT/.build/checkouts/x/x.swift", "/ci/.build/x/App/a.swift",
    ])
    func testsAndDependenciesDoNotCount(path: String) throws {
        #expect(percents(try report(record("App/a.swift", 1, 0) + record(path, 1, 1), layers: "**/*.swift")) == [50])
    }

    @Test func aFileThatThisCheckoutLacksIsMatchedAtAnyDepth() throws {
        #expect(percents(try report(record("/ci/checkout/App/gone.swift", 1, 0), layers: "App")) == [50])
    }

    @Test func aBudgetThatMatchesNoLineIsRefused() {
        let text = record("App/a.swift", 1) + record("Model/empty.swift")
        #expect(
            refusal { try report(text, layers: "App", "Model") }.hasSuffix(
                #"no file matches the coverage budget "Model""#))
    }

    @Test func aConfigWithoutBudgetsIsRefused() {
        #expect(refusal { try report(record("App/a.swift", 1)) }.contains("no coverage budgets (budgets.coverage)"))
    }

    @Test func aLineThatIsListedTwiceHasRunIfEitherHas() throws {
        let text = "SF:App/a.swift\nFN:1,f\nDA:1,2,checksum\nDA:1,0\nDA:2,0\nLF:9\nend_of_record\n"
        #expect(percents(try report(text, layers: "App")) == [50])
    }

    @Test(arguments: [
        ("SF:a\nDA:1,1\nSF:b\n", "line 3: end_of_record is missing"),
        ("DA:1,1\n", "line 1: expected DA:LINE,COUNT after SF:FILE"),
    ])
    func aTracefileOutOfOrderIsRefusedAtItsLine(text: String, message: String) {
        #expect(refusal { try report(text, layers: "App") }.hasSuffix(message))
    }

    @Test func ofTwoRunsWithOnlyTotalsTheBetterCounts() throws {
        let targets = [1, 3, 2].map { covered in
            #"{"files": [{"path": "App/a.swift", "executableLines": 4, "coveredLines": \#(covered)}]}"#
        }
        #expect(percents(try report(#"{"targets": [\#(targets.joined(separator: ","))]}"#, layers: "App")) == [75])
    }
}
