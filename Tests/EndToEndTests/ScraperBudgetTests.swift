import HNCSupport
import Testing

@testable import TestHelpers

/// The scrapers here spin until they have used a set processor time, so load cannot change a figure. They take
/// turns, since together they would starve the tests that wait for a server.
@Suite(.serialized) struct ScraperBudgetTests {
    static func program(start: Double = 0, perComment: Double = 1, then: String = "") -> String {
        """
        import json, re, sys, time
        ids = [int(id) for id in re.findall(r"athing comtr[^>]*id=\\W(\\d+)", sys.stdin.read())]
        end = time.process_time() + (\(start) + len(ids) * \(perComment)) / 1000
        while time.process_time() < end: pass
        \(then)
        print(json.dumps([{"id": id} for id in ids]))
        """
    }

    /// The program learns from a pipe that its child is done, and never waits for it.
    static let workInAnOrphan = """
        import os
        done, working = os.pipe()
        if os.fork() == 0:
            while time.process_time() < len(ids) / 250: pass
            os._exit(0)
        os.close(working); os.read(done, 1)
        """

    private func project(
        _ program: String, base: String = program(), budgets: String = "slowdown: 2", keys: String = ""
    ) throws -> Sandbox {
        let config = """
            {scrapers: [{name: "app", command: ["python3", "s.py"], kinds: ["item"], fields: {"comments.id": "id"}, \(keys)},
                        {name: "css", stories: {row: "tr.athing", fields: {title: {select: ".titleline > a"}}}}],
             budgets: {\(budgets)}}
            """
        return try Sandbox([
            "hncontract.json": config, "s.py": program, "base/hncontract.json": config, "base/s.py": base,
        ])
    }

    private func figures(_ result: Sandbox.Result) throws -> [String: Double] {
        let gauges = try JSON(parsing: result.output.utf8)["measurements"]?.array ?? []
        return Dictionary(uniqueKeysWithValues: gauges.map { ($0["name"]?.string ?? "", $0["value"]?.number ?? 0) })
    }

    private func failedBudgets(_ result: Sandbox.Result) throws -> [String] {
        let checks = try JSON(parsing: result.output.utf8)["checks"]?.array ?? []
        return checks.filter { $0["verdict"] == "failed" }.compactMap { $0["name"]?.string }.filter {
            $0.hasPrefix("budget")
        }
    }

    @Test(arguments: ["", "enclosed: false"])
    func theFiguresAreOfTheWorkAndOfTheProgramAlone(keys: String) async throws {
        let sandbox = try project(Self.program(start: 100, then: "held = b'x' * 60_000_000"), budgets: "", keys: keys)
        let result = await sandbox.run(
            "budgets", "--only", "app", "--only", "ratio", "--only", "memory", "--format", "json")
        let figures = try figures(result)
        #expect(result.code == 3 && figures.keys.allSatisfy { $0.hasPrefix("scraper app") }, "\(result)")
        #expect((700...1400).contains(figures["scraper app per comment"] ?? 0), "\(figures)")
        #expect((60...90).contains(figures["scraper app peak memory"] ?? 0), "\(figures)")
    }

    @Test(arguments: [
        (program(start: 100), []), (program(perComment: 5), ["budget scraper app to base"]),
        (program(then: "held = b'x' * 400_000 * len(ids)"), ["budget scraper app memory to base"]),
        (program(then: "held = b'x' * 60_000_000"), []),
        (program(then: workInAnOrphan), ["budget scraper app to base"]),
    ])
    func onlyMoreWorkOrMoreMemoryFailsAgainstTheBase(program: String, failed: [String]) async throws {
        let result = await (try project(program)).run("ci", "--base", "base", "--format", "json")
        #expect(try failedBudgets(result) == failed, "\(result)")
        #expect(try figures(result)["scraper app to base"] != nil)
    }

    @Test(arguments: [("", 0), ("end += len(ids) ** 2 / 1e5\nwhile time.process_time() < end: pass", 1)])
    func aSlowStartHidesNoQuadraticWork(then: String, code: Int32) async throws {
        let sandbox = try project(Self.program(start: 50, then: then), budgets: "scrapers: {app: {growth: 20}}")
        let result = await sandbox.run("budgets", "--only", "app", "--only", "growth")
        #expect(result.code == code, "\(result)")
    }

    @Test func aSavedRunIsComparedAtItsOwnSize() async throws {
        let sandbox = try project(Self.program(perComment: 0.5))
        #expect(await sandbox.run("budgets", "--only", "app", "--only", "ratio", "--save", "run.json").code == 3)
        try sandbox.write("s.py", Self.program(perComment: 2.5))
        let result = await sandbox.run("budgets", "--only", "app", "--only", "ratio", "--compare", "run.json")
        #expect(result.code == 1 && result.output.contains("per comment (250 rows)"), "\(result)")
    }

    @Test(arguments: [
        ("ids = ids[:100]", "app"), ("ids = []", "app"), ("ids = [id + 1 for id in ids]", "app"),
        ("sys.exit('no such table')", "exited with code 1 (no such table)"), ("sys.exit()", "printed nothing"),
    ])
    func aCommandThatFailsOrPrintsWrongRowsHasNoTime(then: String, cause: String) async throws {
        let sandbox = try project(Self.program(then: then), budgets: "scrapers: {app: {ceiling: 1e6, ratio: 1e6}}")
        for kind in ["ceiling", "ratio"] {
            let result = await sandbox.run("budgets", "--only", "app", "--only", kind, "--format", "json")
            #expect(try result.code == 3 && figures(result).isEmpty, "\(result)")
            #expect(result.output.contains("budget.unmeasured") && result.output.contains(cause), "\(result)")
        }
    }

    @Test func aProcessThatIsLeftRunningMayHaveDoneTheWork() async throws {
        let sandbox = try project(Self.program(then: "import os; len(ids) > 1 and os.system('sleep 60 &')"))
        let result = await sandbox.run("budgets", "--only", "app", "--only", "ratio")
        #expect(result.code == 3 && result.output.contains("leaves a process running"), "\(result)")
    }

    @Test func aScraperThatWasMendedForAnAcceptedMarkupIsMeasuredInThat() async throws {
        let sandbox = try await Sandbox.recording("news")
        let config = #"{scrapers: [{name: "app", command: ["python3", "s.py"], kinds: "stories", fields: {id: "id"}}]}"#
        try sandbox.write("hncontract.json", config)
        let program = try Self.program(perComment: 4).changingFirst("athing comtr", to: "athing entry")
        try sandbox.write("s.py", program)
        let measure = "hncontract budgets --only app --only ratio --format json"
        #expect(try await figures(sandbox.shell(measure)).isEmpty)
        let accept =
            "sed 's/athing submission/athing entry/g' Fixtures/news.html > new.html; hncontract accept new.html"
        #expect(await sandbox.shell(accept).code == 0)
        #expect(try await figures(sandbox.shell(measure))["scraper app per story"] != nil)
    }

    @Test func aBaseWithWrongRowsIsNothingToCompareWith() async throws {
        let result = await (try project(Self.program(), base: Self.program(then: "ids = []"))).run(
            "ci", "--base", "base")
        #expect(result.output.contains("the slowdown of app was not judged: in the base"), "\(result)")
    }

    @Test(arguments: [("ap", #"did you mean "app""#), ("css", #"has no "command""#)])
    func onlyTakesAKindOrACommand(name: String, message: String) async throws {
        let result = await (try project("")).run("budgets", "--only", name)
        #expect(result.code == 2 && result.errors.contains(message), "\(result)")
    }
}
