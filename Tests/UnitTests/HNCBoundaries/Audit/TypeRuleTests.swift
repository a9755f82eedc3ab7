import Findings
import Testing

@testable import TestHelpers

struct TypeRuleTests {
    private static let kinds = """
        struct Page { struct Row {} }
        final class Store {}
        enum Mode { case on }
        actor Cache {}
        protocol Source {}
        typealias Name = String
        enum Feed { struct Cell {} }
        func unrelated() {}
        struct Maker { func makeStore() -> Store { Store() } }
        """

    private func messages(_ source: String, types: String = "", _ rule: String) throws -> [String] {
        try audit(["App/a.swift": source], config: "{types: [\(types)], rules: [{name: 'r', \(rule)}]}").errorMessages
    }

    /// The types of the group `g`, each of which breaks a rule that none can meet.
    private func members(_ types: String) throws -> [String] {
        try messages(Self.kinds, types: types, "kind: 'require-types', from: 'types:g', named: 'Nothing'")
            .map { message in String(message.prefix { sign in sign != " " }) }
    }

    @Test(arguments: [
        ("named: '*'", ["Page", "Page.Row", "Store", "Mode", "Cache", "Feed.Cell", "Maker"]),
        ("is: 'enum'", ["Mode"]), ("is: 'namespace'", ["Feed"]), ("is: ['protocol', 'typealias']", ["Source", "Name"]),
        ("nested: true", ["Page.Row", "Feed.Cell"]), ("named: 'Feed.*'", ["Feed.Cell"]),
        ("attribute: 'final'", ["Store"]), ("returnedBy: 'makeStore'", ["Store"]),
        ("is: 'struct', nested: false", ["Page", "Maker"]),
    ])
    func anEntryPicksTheTypesThatMeetAllItsKeys(keys: String, expected: [String]) throws {
        #expect(try members("{name: 'g', \(keys)}") == expected)
    }

    @Test func entriesOfOneNameAddUp() throws {
        #expect(try members("{name: 'g', is: 'actor'}, {name: 'g', is: 'class'}") == ["Store", "Cache"])
    }

    @Test(arguments: [("in", ["Page.Row", "Feed.Cell"]), ("except", ["Page", "Maker"])])
    func anEntryMayBuildOnAnEarlierOne(key: String, expected: [String]) throws {
        let types = "{name: 'inner', nested: true}, {name: 'g', is: 'struct', \(key): 'types:inner'}"
        #expect(try members(types) == expected)
    }

    @Test func aTypeIsToldAllThatItLacksAndNothingElse() throws {
        let rule = "kind: 'require-types', is: ['struct', 'enum'], named: '*Model', conformsTo: 'Codable'"
        #expect(
            try messages("class FeedModel {}", rule) == [
                "FeedModel must be declared as struct or enum and conform to Codable"
            ])
    }

    @Test func aTypeIsForbiddenOnlyIfAllKeysHold() throws {
        let source = "class AManager {}\nstruct BManager {}\nclass Store {}"
        let found = try messages(source, "kind: 'forbid-types', is: 'class', named: '*Manager'")
        #expect(found.map { message in message.hasPrefix("AManager must not ") } == [true])
    }

    @Test func aPreviewIsNoTypeThatCouldBeMended() throws {
        let source = "struct Feed {}\n#Preview { Feed() }"
        #expect(try messages(source, "kind: 'require-types', named: '*View'") == ["Feed must be named *View"])
    }

    @Test func theCommonProtocolIsTheOneThatMostHave() throws {
        let source = "class A: Flow {}\nclass B: Flow, Alert {}\nclass C: Alert {}\nclass D: A {}"
        #expect(try messages(source, "kind: 'common-protocol'") == ["C must conform to Flow, as 3 of 4 do"])
    }

    @Test(arguments: [("Sendable", ""), ("Logging", ", ignore: 'Log*'")])
    func aProtocolThatTellsNoRoleIsNotTheCommonOne(name: String, ignore: String) throws {
        #expect(
            try messages("struct A: \(name) {}", "kind: 'common-protocol'" + ignore) == [
                "A must conform to a protocol that all of its kind share"
            ])
    }

    @Test(arguments: [
        ("type: 'Child'", ["given", "made"]), ("type: '[Child]'", ["all"]), ("property: 'm*'", ["made"]),
        ("type: 'Child', injected: true", ["given"]), ("type: 'Child', injected: false", ["made"]),
    ])
    func aPropertyIsForbiddenByItsNameTypeOrOrigin(keys: String, names: [String]) throws {
        let source = """
            class Parent {
                let given: Child
                let made: Child
                var all: [Child] = []
                init(given: Child) {
                    self.given = given
                    self.made = Child()
                }
            }
            protocol Holder { var main: Child { get } }
            """
        let expected = names.map { name in "the stored property \(name) is forbidden here" }
        #expect(try messages(source, "kind: 'forbid-property', \(keys)") == expected)
    }

    @Test func anyOfTheModifiersWillDoAndSoWillAnAttribute() throws {
        let source = "class A {\nweak var a: Owner?\n@Injected var b: Owner\nvar c: Owner\n}"
        #expect(
            try messages(source, "kind: 'require-modifier', type: 'Owner', modifier: ['weak', '@Injected']") == [
                "the stored property c must be weak or @Injected"
            ])
    }
}
