import Testing

@testable import TestHelpers

/// What each command says when there is nothing to compare. It is never "passed".
struct NothingToCompareTests {
    static let idle =
        #"{"scrapers": [{"name": "s", "command": ["false"], "kinds": ["item"], "fields": {"comments.id": "id"}}]}"#
    static let comments =
        #"{"scrapers": [{"name": "s", "stories": {"row": ".athing"}, "comments": {"row": ".comtr"}}]}"#
    /// Serves the fixtures, and runs what follows with its address in `$url`.
    static let serving = """
        hncontract serve --port 0 >log 2>&1 & trap 'kill $!; wait' EXIT
        until url=$(grep -o -m1 'http://127[0-9.:]*' log); do sleep 0.1; done;
        """

    @Test(
        arguments: [
            ("{}", "rm -r Fixtures; hncontract check", 2), ("{}", "hncontract check --only scrapers", 2),
            ("{}", "echo Sorry. > a.html; hncontract check a.html", 3), ("{}", "mkdir a; hncontract check a", 2),
            ("{}", "rm -r Snapshots; hncontract check --only snapshots", 1), (idle, "hncontract check", 3),
            (comments, "hncontract check", 3),
            (idle, serving + "hncontract check --live news --base-url $url", 3),
            (idle, serving + "hncontract monitor news --state s.json --dry-run --base-url $url", 3),
            (#"{"scan": {"paths": ["Fixtures"]}}"#, "hncontract check", 3), ("{}", "hncontract rehearse", 3),
            (idle, "hncontract rehearse", 2), (idle, "hncontract ci", 3),
            ("{}", "rm -r Fixtures Snapshots; hncontract ci", 2),
            (#"{"budgets": {"slowdown": 2}}"#, "hncontract ci", 3),
            (#"{"budgets": {"coverage": [{"name": "all", "files": "a", "minimum": 1}]}}"#, "hncontract ci", 3),
            ("{}", "hncontract scan", 2), ("{}", "hncontract run", 2), ("{}", "hncontract infer -- true", 2),
            ("{}", "mkdir a; echo Sorry. > a/a.html; hncontract timeline a", 3),
            ("{}", "echo Sorry. | hncontract parse -", 3),
            ("{}", "echo Sorry. > a.html; hncontract record a.html", 3), ("{}", "hncontract boundaries check", 2),
            ("{}", "echo > a.info; hncontract budgets --coverage a.info", 2),
            ("{}", "hncontract init old --markup 2020-01-06; hncontract accept old/Fixtures/news.html --name old", 2),
        ] as [(String, String, Int32)])
    func isNoPass(config: String, script: String, code: Int32) async throws {
        let sandbox = try await Sandbox.recording("news")
        try sandbox.write("hncontract.json", config)
        let result = await sandbox.shell(script)
        #expect(result.code == code, "\(result)")
    }
}
