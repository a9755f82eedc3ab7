import Findings
import Testing

@testable import TestHelpers

/// The keys that widen or narrow a rule about dependencies.
struct DependencyOptionTests {
    /// A layer, another module of the tree, an outside package, a UI framework and a plain one.
    private static let feed = swiftModules(["Feed": "Domain Tools Sprocket UIKit CryptoKit", "Domain": "", "Tools": ""])
    private static let oneTarget = [
        "App/Net/Client.swift": "class Client {}\nstruct Reply {}",
        "App/UI/Screen.swift": "import UIKit\nlet reply: Reply\nlet client = Client()\nlet again = Client()",
    ]

    private func report(_ files: [String: String], _ rule: String, layers: String = "") throws -> Report {
        try audit(files, config: "{layers: [\(layers)], rules: [{name: 'r', \(rule)}]}")
    }

    @Test(arguments: [
        ("layers", [1]), ("project", [1, 2]), ("outside", [3, 4, 5]), ("all-but-system", [1, 2, 3, 4]),
        ("everything", [1, 2, 3, 4, 5]),
    ])
    func amongSaysWhatTheListGoverns(among: String, lines: [Int]) throws {
        let rule = "kind: 'allow', from: 'Feed', to: [], among: '\(among)'"
        #expect(try report(Self.feed, rule, layers: "{name: 'Domain'}").errors.map(\.line) == lines)
    }

    @Test func whatIsIgnoredIsFreeAndNotOffered() throws {
        let rule = "kind: 'allow', from: 'Feed', among: 'everything', to: ['Domain', 'Tools'], ignore: '*Kit'"
        #expect(try report(Self.feed, rule).errorMessages == ["Feed imports Sprocket, but may use only Domain, Tools"])
    }

    @Test(arguments: [("", [1, 2, 3]), (", via: 'imports'", [1]), (", via: 'types'", [2, 3])])
    func viaPicksImportsOrTypesAndATypeIsReportedOnceInAFile(via: String, lines: [Int]) throws {
        let rule = "kind: 'forbid', from: '**/UI/**', to: ['UIKit', '**/Net/**']" + via
        #expect(try report(Self.oneTarget, rule).errors.map(\.line) == lines)
    }

    @Test func namedKeepsOnlyTheTypesThatMatch() throws {
        let rule = "kind: 'forbid', from: '**/UI/**', to: '**/Net/**', named: 'Rep*'"
        #expect(
            try report(Self.oneTarget, rule).errorMessages == [
                "Screen names Reply from App/Net/Client.swift, which is forbidden"
            ])
    }

    @Test func creatingKeepsOnlyCallsOfInitialisers() throws {
        let rule = "kind: 'forbid', from: '**/UI/**', to: '**/Net/**', creating: true"
        #expect(
            try report(Self.oneTarget, rule).errorMessages == [
                "Screen creates Client from App/Net/Client.swift, which is forbidden"
            ])
    }

    @Test(arguments: ["Old", "Sources/Old", "**/Old/*.swift"])
    func exceptSparesAModuleOrItsFiles(except: String) throws {
        let files = swiftModules(["New": "UIKit", "Old": "UIKit"])
        let rule = "kind: 'forbid', to: 'UIKit', except: '\(except)'"
        #expect(try report(files, rule).errorMessages == ["New imports UIKit, which is forbidden"])
    }

    @Test(arguments: [("", 0), (", includeTests: true", 1)])
    func testsAreFreeUnlessIncluded(key: String, count: Int) throws {
        let files = swiftModules(["A": "", "Tests/ATests/T.swift": "UIKit"])
        #expect(try report(files, "kind: 'forbid', to: 'UIKit'" + key).errors.count == count)
    }

    @Test func aSharedMemberMayBeUsedAndMayNotUseTheOthers() throws {
        let files = swiftModules(["FeatureA": "FeatureKit", "FeatureB": "", "FeatureKit": "FeatureB"])
        #expect(
            try report(files, "kind: 'independent', from: 'Feature*', shared: 'FeatureKit'").errorMessages == [
                "FeatureKit imports FeatureB, but the two must stay independent"
            ])
    }

    @Test(arguments: [("member", [1, 2]), ("prefix", [2])])
    func byPrefixModulesOfOneDomainMayMeet(unit: String, lines: [Int]) throws {
        let files = swiftModules(["AuthService": "AuthModels FeedModels", "AuthModels": "", "FeedModels": ""])
        let rule = "kind: 'independent', from: ['*Models', '*Service'], by: '\(unit)'"
        #expect(try report(files, rule).errors.map(\.line) == lines)
    }

    @Test(arguments: [
        ("kind: 'independent', from: 'A'", "it has only one member"),
        ("kind: 'require-types', is: 'struct'", "its files declare no type"),
        ("kind: 'require-modifier', property: 'delegate', modifier: 'weak'", "there is no such stored property"),
        ("kind: 'unused-dependencies'", "it applies to no target of a Package.swift"),
    ])
    func aRuleThatComparedNothingSaysWhyAndIsNoPass(rule: String, reason: String) throws {
        let report = try report(swiftModules(["A": "B", "B": ""]), rule)
        #expect(report.messages(of: "rules.idle").contains("r compared nothing: \(reason)"))
        #expect(report.verdict.exitCode == 3)
    }
}
