import HNCSupport
import Testing

@testable import HNCCommands
@testable import TestHelpers

struct UsageTests {
    @Test(arguments: Tool.commands.map(\.name)) func everyCommandHasHelp(name: String) async throws {
        let result = try await Sandbox().shell("hncontract \(name) --help")
        #expect(result.code == 0)
        #expect(result.output.contains("Usage: hncontract \(name)"))
    }

    @Test(arguments: [
        ("chek", "did you mean \"check\""), ("check --fromat json", "did you mean \"--format\""),
        ("check --only drfit a.html", "did you mean \"drift\""),
        ("check", "no fixtures"), ("check none.html", "none.html: No such file"), ("", "a command is missing"),
        ("snapshots", "snapshots update"),
        ("check --format json --format junit a.html", "cannot share"), ("check --only goldens a.html", "only fixtures"),
        ("parse", "expected:"),
        ("check --only scrapers a.html", "no scrapers"), ("check --timeout 1", "needs --live"),
        ("select a:hover a.html", "column 2"),
        ("check --live vote?id=1 --base-url http://127.0.0.1:1", "is an action"),
        ("parse /dev/zero", "size limit of 32 MB"),
        ("check --config none.json", "none.json"), ("serve --port x", "whole number"), ("monitor", "--state"),
    ])
    func wrongUsageExitsWithTwo(line: String, message: String) async throws {
        let result = try await Sandbox(["a.html": sample("user")]).run(line.split(separator: " ").map(String.init))
        #expect(result.code == 2, "\(result)")
        #expect(result.errors.contains(message))
        #expect(result.output.isEmpty)
    }

    @Test(arguments: [
        ("{scraper: []}", "unknown key \"scraper\"; did you mean \"scrapers\"?"),
        ("{version: 2}", "upgrade hncontract"), ("{\n\n  version 1 }", "not valid JSON"),
        ("{scrapers: [], scrapers: []}", "\"scrapers\" stands twice"),
        ("{fixtures: 'a\\u0000'}", "not valid JSON"), ("{fixtures: ''}", "not empty"),
        (
            selectors("stories", row: "tr", "titel: {}"),
            "scrapers[0].stories.fields: unknown key \"titel\"; did you mean \"title\"?"
        ),
        (selectors("stories", row: "tr >", ""), "scrapers[0].stories.row: expected a selector at column 5"),
        ("{scrapers: [{name: 'a', command: 'python3 a.py'}]}", "no shell splits it"),
        ("{live: {timeout: '3'}}", "live.timeout: expected a number"),
        ("{" + String(repeating: " ", count: 1 << 20) + "}", "config size limit of 1 MB"),
    ])
    func aWrongConfigNamesTheFileAndTheCause(config: String, message: String) async throws {
        let result = try await Sandbox(["hncontract.json": config]).run("check")
        #expect(
            result.code == 2,
            "\(result)")
        #expect(result.errors.contains("hncontract.json: "))
        #expect(result.errors.contains(message))
    }

    @Test func oneRunWritesSeveralFormats() async throws {
        let sandbox = try Sandbox(["a.html": sample("user").changing("age", to: "when")])
        let result = await sandbox.run(
            "check", "a.html", "--format", "github", "--format", "json", "--output", "r.json", "--format",
            "junit=out/r.xml",
            environment: ["GITHUB_STEP_SUMMARY": "summary.md"])
        #expect(result.code == 1, "\(result)")
        #expect(result.output.hasPrefix("::error file=a.html"))
        #expect(try JSON(file: sandbox["r.json"])["verdict"] == "failed")
        #expect(try sandbox.read("out/r.xml").contains("<failure"))
        #expect(try sandbox.read("summary.md").hasPrefix("## hncontract: failed"))
    }

    @Test func failureWinsOverInconclusive() async throws {
        let sandbox = try Sandbox([
            "p/a.HTML": "Sorry.", "p/b.html": sample("user"), "p/b_files/frame.html": "<html></html>",
            "other.html": "<html></html>",
        ])
        #expect(await sandbox.run("check", "p").code == 3)
        #expect(await sandbox.run("check", "p", "other.html").code == 1)
    }

    @Test func oneCauseOnManyPagesIsOneFinding() async throws {
        let sandbox = try Sandbox(
            Dictionary(
                uniqueKeysWithValues: ["ask", "show"].map { ("\($0).html", sample($0).changing("subline", to: "")) }))
        #expect(
            await sandbox.run("check", ".", "--format", "json").json["findings"]?.array?.map { $0["alsoIn"] } == [
                ["show.html"]
            ])
    }

    @Test func parseAndSelectReadStandardInput() async throws {
        let sandbox = try Sandbox()
        #expect(await sandbox.run("parse", "-", input: sample("user")).json["user"]?["karma"] == JSON(1204))
        #expect(
            await sandbox.run("parse", "-", "--format", "text", input: sample("user")).output.contains("karma 1204"))
        #expect(await sandbox.run("parse", "-", input: "Sorry.").code == 3)
        #expect(await sandbox.run("select", "u", "-", "--count", input: sample("user")).output == "3\n")
        #expect(
            await sandbox.run("select", ".athing a", "-", input: sample("user")).output
                == "<a href=\"user?id=sample_user\">sample_user</a>\n")
        #expect(
            await sandbox.run("select", ".athing a", "-", "--format", "json", input: sample("user")).json.array?.first?[
                "text"] == "sample_user")
        #expect(await sandbox.run("--version").output == "hncontract \(productVersion)\n")
    }

    @Test(arguments: [
        ("hncontract bo", "boundaries"), ("hncontract snapshots pr", "prune"), ("hncontract check --on", "--only"),
        ("hncontract check --only dr", "drift"),
    ])
    func bashCompletes(line: String, word: String) async throws {
        let script =
            "eval \"$(hncontract completions bash)\"; COMP_WORDS=(\(line)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
            + "_hncontract; echo ${COMPREPLY[@]}"
        #expect(try await Sandbox().shell(script).output == word + "\n")
    }
}
