import HNCSupport
import Testing

@testable import TestHelpers

struct CommandDispatchTests {
    @Test(arguments: [["help", "boundaries", "why"], ["boundaries", "why", "--nonsense", "-h"]])
    func helpMayBeAskedForInOtherWays(words: [String]) async throws {
        let result = try await Sandbox().run(words)
        #expect(result.code == 0)
        #expect(result.output.contains("Usage: hncontract boundaries why"))
    }

    @Test func aGroupsHelpListsOnlyItsCommands() async throws {
        let result = try await Sandbox().run("snapshots", "--help")
        #expect(result.code == 0)
        #expect(result.output.contains("snapshots prune") && !result.output.contains("boundaries"))
    }

    @Test(arguments: [(["boundaries", "grpah"], "graph"), (["--verison"], "--version")])
    func aMisspeltWordGetsTheNearestOfItsPlace(words: [String], meant: String) async throws {
        let result = try await Sandbox().run(words)
        #expect(result.code == 2)
        #expect(result.errors.contains("did you mean \"\(meant)\"?"))
    }

    @Test func sharedOptionsMayComeBeforeTheCommand() async throws {
        let config = "{boundaries: {rules: [{name: 'mine', kind: 'forbid', to: 'UIKit'}]}}"
        let sandbox = try Sandbox(swiftModules(["A": "UIKit"]) + ["other.json": config])
        let result = await sandbox.run("--config", "other.json", "--format", "json", "boundaries", "check")
        #expect(result.json["findings"]?.array?.first?["rule"] == "mine", "\(result)")
    }

    @Test func aSharedOptionBeforeTheCommandIsNoOperand() async throws {
        let result = try await Sandbox(["a.html": sample("user")]).run("--format", "text", "parse", "--", "a.html")
        #expect(result.code == 0 && result.json == .null, "\(result)")
    }

    @Test func afterTwoDashesHelpIsAFileName() async throws {
        let result = try await Sandbox(["--help": sample("user")]).run("parse", "--", "--help")
        #expect(result.json["user"] != nil, "\(result)")
    }
}
