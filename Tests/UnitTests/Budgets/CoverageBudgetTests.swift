import Budgets
import HNCSupport
import Testing

@testable import TestHelpers

struct CoverageBudgetTests {
    /// Each of these has four lines with code. The first two reports ran the first line, and the others the last.
    static let lcov =
        "\u{FEFF}TN:\r\nSF:App/Domain/a.swift\r\nDA:1,3\r\nDA:2,0\r\nDA:3,0\r\nDA:4,0\r\nend_of_record\r\n"
    static let xccov = """
        {"targets": [{"name": "App.app", "files": [{"path": "/mac/App/Domain/a.swift", "executableLines": 4, "coveredLines": 1}]},
            {"name": "AppTests.xctest", "files": [{"path": "/mac/AppTests/Domain/t.swift", "executableLines": 9, "coveredLines": 9}]}]}
        """
    static let archive = """
        {"/mac/App/Domain/a.swift": [{"line": 1, "isExecutable": true, "executionCount": 0},
            {"line": 2, "isExecutable": true, "executionCount": 0}, {"line": 3, "isExecutable": true, "executionCount": 0},
            {"line": 4, "isExecutable": true, "executionCount": 2}, {"line": 5, "isExecutable": false}]}
        """
    static let llvm = """
        {"data": [{"files": [{"filename": "/linux/App/Domain/a.swift", "summary": {"lines": {"count": 4, "covered": 1}},
            "segments": [[1, 1, 0, true, true, false], [3, 2, 0, false, false, false],
                [4, 1, 7, true, true, false], [4, 9, 0, false, false, false]]}]}]}
        """

    func percent(of reports: [String]) throws -> Double? {
        let sandbox = try Sandbox(emptyFiles("App/Domain/a.swift", "AppTests/Domain/t.swift"))
        for (index, report) in reports.enumerated() { try sandbox.write("report\(index)", report) }
        let budget = CoverageBudget(name: "domain", files: [Glob(path: "**/Domain/**")], minimum: 50)
        let paths = reports.indices.map { sandbox["report\($0)"] }
        return try withExtendedLifetime(sandbox) {
            try CoverageBudget.report([budget], reports: paths, root: sandbox.path).measurements.first?.value
        }
    }

    @Test(arguments: [lcov, xccov, archive, llvm]) func everyFormatIsReadAndCountsOnce(report: String) throws {
        #expect(try percent(of: [report]) == 25)
        #expect(try percent(of: [report, report]) == 25)
    }

    @Test(arguments: [
        ([lcov, llvm], 50.0), ([archive, lcov], 50.0), ([archive, llvm], 25.0), ([xccov, llvm], 25.0),
    ])
    func aLineCountsIfAnyReportRanIt(reports: [String], expected: Double) throws {
        #expect(try percent(of: reports) == expected)
    }

    @Test(arguments: [
        ("", "holds no coverage"), ("{}", "holds no coverage"), ("SF:a.swift\nDA:1,1\n", "cut off"),
        ("SF:a.swift\nDA:x\n", "line 2"),
        (xccov.replacing("\"coveredLines\": 1", with: "\"coveredLines\": 5"), "5 of 4"),
    ])
    func aBadReportIsRefusedBesideAGoodOne(report: String, cause: String) {
        let message = refusal { _ = try percent(of: [Self.lcov, report]) }
        #expect(message.contains("report1"))
        #expect(message.contains(cause))
    }
}
