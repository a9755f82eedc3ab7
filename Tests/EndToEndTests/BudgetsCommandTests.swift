import HNCSupport
import Testing

@testable import TestHelpers

struct BudgetsCommandTests {
    @Test(.enabled(if: Platform.isDebugBuild)) func aDebugBuildIsInconclusive() async throws {
        #expect(try await Sandbox().run("budgets").code == 3)
    }

    @Test func coverageIsJudgedByLayerAndComparedWithASavedRun() async throws {
        func export(_ covered: Int) -> String {
            let files = [("Sources/Model/A.swift", covered), ("Sources/UI/B.swift", 50), ("Tests/T.swift", 0)]
                .map { #"{"filename": "/elsewhere/\#($0)", "summary": {"lines": {"count": 100, "covered": \#($1)}}}"# }
            return #"{"data": [{"files": [\#(files.joined(separator: ","))]}]}"#
        }
        let sandbox = try Sandbox([
            "hncontract.json":
                #"{budgets: {coverage: [{name: "model", files: "Sources/Model", minimum: 90}, {name: "rest", files: "Sources", minimum: 50}]}}"#,
            "good.json": export(100), "bad.json": export(89),
        ])
        #expect(await sandbox.run("budgets", "--coverage", "good.json", "--save", "run.json").code == 0)
        let result = await sandbox.run("budgets", "--coverage", "bad.json", "--compare", "run.json")
        #expect(result.code == 1, "\(result)")
        #expect(result.output.contains("model has 89% line coverage, and needs 90%"))
        #expect(result.output.contains("-11%"))
        #expect(await sandbox.run("budgets", "--coverage", "run.json").code == 2)

        try sandbox.write("notes.json", "{}")
        let before = try sandbox.contents()
        #expect(await sandbox.run("budgets", "--coverage", "good.json", "--save", "notes.json").code == 2)
        #expect(
            await sandbox.run("budgets", "--coverage", "bad.json", "--compare", "run.json", "--save", "run.json").code
                == 1)
        #expect(try sandbox.contents() == before)
    }
}
