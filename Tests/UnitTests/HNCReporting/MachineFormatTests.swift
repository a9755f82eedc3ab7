import Findings
import HNCReporting
import HNCSupport
import Testing

@testable import TestHelpers

/// What other programs read.
struct MachineFormatTests {
    private static let graph = Graph(
        nodes: [#"A"<\"#, "B"],
        edges: [.init(from: 0, to: 1, isViolation: false), .init(from: 1, to: 0, isViolation: true)])

    private func report(_ findings: [Finding]) -> Report {
        Report([Check("drift", findings)], summary: "Checked 1 page.")
    }

    private func sarifRun(_ report: Report) throws -> JSON {
        try #require(JSON(parsing: Format.sarif.render(report).utf8)["runs"]?.array?.first)
    }

    private func sarifResults(_ findings: Finding...) throws -> [JSON] {
        try #require(sarifRun(report(findings))["results"]?.array)
    }

    private func uri(of result: JSON) -> String? {
        result["locations"]?.array?.first?["physicalLocation"]?["artifactLocation"]?["uri"]?.string
    }

    @Test(arguments: [
        ("a.json", Format.json), ("a.XML", .junit), ("a.md", .markdown), ("a.json.sarif", .sarif), ("a.html", .html),
        ("json", nil),
    ])
    func aFilesEndingSuggestsItsFormat(path: String, format: Format?) {
        #expect(Format(forFile: path) == format)
    }

    @Test(arguments: Format.allCases) func ourOwnReportIsRecognised(format: Format) throws {
        var report = report([Finding(.drift, .error, "gone")])
        report.advice = "Record the page."
        #expect(try FileKind.report.isShown(by: format.render(report)))
    }

    @Test(arguments: [
        "", "# Notes\nAll 3 passed.", #"{"checks": []}"#, #"{"runs": [{"tool": {"driver": {"name": "lint"}}}]}"#,
        #"<testsuite name="app">"#, "My log\n\n3 passed.\n", "From Monday.\n\nChecked 1 page.\n\n3 passed.\n",
        "Intro\n\n## hncontract: passed\n", "Building\nhncontract: Checked 1 page. 3 passed.\n",
    ])
    func anotherFileIsNotTakenForAReport(text: String) {
        #expect(!FileKind.report.isShown(by: text))
    }

    @Test func gitHubGetsTenAnnotationsOfEachKindAndACountOfTheRest() throws {
        let findings = (1...12).map { number in Finding(.drift, .error, "\(number)") } + [Finding(.drift, .note, "new")]
        let lines = try Format.github.render(report(findings)).lines
        #expect(lines.prefix(10).elementsEqual((1...10).map { number in "::error title=drift::\(number)" }))
        #expect(lines[10...11] == ["See the step summary for 2 more errors.", "::notice title=drift::new"])
    }

    @Test func junitGivesChecksOfOneNameDistinctNames() throws {
        let checks = ["a", "a (2)", "a", "a"].map { name in Check(name) }
        let names = try Format.junit.render(Report(checks, summary: "")).matches(of: /<testcase .*? name="(.*?)"/)
        #expect(names.map(\.output.1) == ["a", "a (2)", "a (3)", "a (4)"])
    }

    @Test func aJUnitFailureIsHeadedByItsErrorAndNotAnEarlierNote() throws {
        let text = try Format.junit.render(
            report([Finding(.driftNew, .note, "new"), Finding(.driftLost, .error, "gone")]))
        #expect(text.contains("<failure type=\"drift.lost\" message=\"gone\">note: new\nerror: gone</failure>"))
    }

    @Test(arguments: [("my pages/a#1.html", "my%20pages/a%231.html"), ("c:a", "c%3Aa"), ("/a/b", "file:///a/b")])
    func sarifWritesAPathAsAURI(file: String, expected: String) throws {
        #expect(try sarifResults(Finding(.drift, .error, file: file, "gone")).map(uri) == [expected])
    }

    @Test func sarifPlacesWhatHasNoFileAtTheConfig() throws {
        var live = Finding(.drift, .error, file: "item?id=1", "gone")
        live.route = "news"
        let results = try sarifResults(live, Finding(.drift, .error, "gone"))
        #expect(results.map(uri) == ["hncontract.json", "hncontract.json"])
        #expect(results.map { result in result["message"]?["text"]?.string } == ["item?id=1: gone", "gone"])
    }

    @Test func sarifDoesNotMakeALinkOfASelector() throws {
        #expect(try sarifResults(Finding(.drift, .error, "a[href]")).first?["message"]?["text"] == #"a\[href\]"#)
    }

    @Test func sarifKeepsLikeFindingsApart() throws {
        let results = try sarifResults(
            Finding(.drift, .error, line: 1, "gone"), Finding(.drift, .error, line: 2, "gone"))
        #expect(
            Set(results.compactMap { result in result["partialFingerprints"]?["hncontract/v2"]?.string }).count == 2)
    }

    @Test func inSARIFOnlyARunThatCouldNotLookIsUnsuccessful() throws {
        let reports = [
            report([Finding(.drift, .error, "gone")]), Report([Check("a", isInconclusive: true)], summary: ""),
        ]
        let flags = try reports.map { report in
            try sarifRun(report)["invocations"]?.array?.first?["executionSuccessful"]?.bool
        }
        #expect(flags == [true, false])
    }

    @Test func filesAreNamedFromTheRootOfTheirRepository() throws {
        let sandbox = try Sandbox(["repo/.git/HEAD": "", "repo/app/a.py": ""])
        let found = report([Finding(.drift, .error, file: sandbox["repo/app/a.py"], "gone")])
        let moved = RepositoryPaths(workspace: sandbox.path).applied(to: found)
        #expect(moved.findings.map(\.file) == ["app/a.py"])
    }

    @Test func mermaidEscapesNamesAndColoursOnlyViolations() {
        #expect(
            GraphFormat.mermaid.render(Self.graph).lines.map(\.trimmed) == [
                "graph TD", #"m0["A#quot;#lt;\"]"#, #"m1["B"]"#, "m0 --> m1", "m1 -->|violation| m0",
                "linkStyle 1 stroke:red,stroke-width:2px",
            ])
    }

    @Test func dotEscapesNamesAndColoursOnlyViolations() {
        #expect(
            GraphFormat.dot.render(Self.graph).lines.map(\.trimmed).suffix(5) == [
                #"m0 [label="A\"<\\"];"#, #"m1 [label="B"];"#, "m0 -> m1;",
                #"m1 -> m0 [color=red, label="violation"];"#,
                "}",
            ])
    }
}
