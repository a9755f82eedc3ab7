import Findings
import Testing

@testable import TestHelpers

struct DeclarationTests {
    /// The names of the types that break a rule.
    func breakers(in source: String, types: String = "", _ rule: String) throws -> [String] {
        let report = try audit(["App/a.swift": source], config: "{types: [\(types)], rules: [{name: 'r', \(rule)}]}")
        return report.errorMessages.map { String($0.prefix { $0 != " " }) }
    }

    @Test func conformanceCountsThroughExtensionsProtocolsAndSuperclasses() throws {
        let source = """
            protocol Entity: Codable, Identifiable {}
            struct Direct<T>: Identifiable where T: Equatable {}
            struct Refined: Entity {}
            class Base {}
            extension Base: @retroactive Identifiable {}
            final class Child: Base {}
            struct Constrained<T: Identifiable> {}
            """
        #expect(try breakers(in: source, "kind: 'require-types', conformsTo: 'Identifiable'") == ["Constrained"])
    }

    @Test func whatTheCompilerInfersOfSendableCounts() throws {
        let source = """
            struct Plain { let id: Int }
            actor Cache {}
            @MainActor class Screen {}
            final class Locked: @unchecked Sendable {}
            enum Names { static let a = 1 }
            public struct Open {}
            class Box {}
            struct Holder { var boxes: [Box] }
            """
        #expect(try breakers(in: source, "kind: 'require-types', conformsTo: 'Sendable'") == ["Open", "Box", "Holder"])
    }

    @Test func anAttributeMayStandOnItsOwnLineOrBeInherited() throws {
        let source = """
            @MainActor
            @Observable
            public final class AViewModel {}
            class BViewModel: AViewModel {}
            @available(iOS 17, *) class CViewModel {}
            """
        let rule = "kind: 'require-types', from: 'types:m', attribute: '@MainActor'"
        #expect(try breakers(in: source, types: "{name: 'm', named: '*ViewModel'}", rule) == ["CViewModel"])
    }

    @Test func aRuleAboutViewsLeavesDataInTheSameFileAlone() throws {
        let source = """
            struct Loader { let session: URLSession }
            struct Screen: View { var body: some View { Text("") } }
            extension Screen { func load() { URLSession.shared } }
            """
        let report = try audit(["App/Features/Screen.swift": source], preset: .featureFolders)
        #expect(report.errors.map(\.line) == [3])
    }

    @Test(arguments: [
        ("let a: UINavigationController?", 1), ("let a = UINavigationController()", 1), ("var a: Stack!", 1),
        ("weak var a: UINavigationController?", 0), ("var a: UINavigationController { fatalError() }", 0),
        ("let a: () -> UINavigationController", 0), ("func f() { let a = UINavigationController() }", 0),
    ])
    func aPropertyIsPickedByItsType(member: String, count: Int) throws {
        let source = "class Stack: UINavigationController {}\nclass Flow {\n\(member)\n}"
        let rule = "kind: 'require-modifier', type: 'UINavigationController', modifier: 'weak'"
        #expect(try breakers(in: source, rule).count == count)
    }

    @Test func aQualifiedNameLeadsToItsOwnFile() throws {
        let report = try audit(
            [
                "App/Names.swift": "enum Notes { enum UI {}; enum Business {} }",
                "App/UI/p.swift": "extension Notes.UI { struct Page {}; struct State {} }",
                "App/Business/s.swift":
                    "extension Notes.Business { struct State {}\nactor Saga { let a: State\nlet b: Notes.UI.Page } }",
            ], config: "{rules: [{name: 'r', kind: 'forbid', from: '**/Business/**', to: '**/UI/**'}]}")
        #expect(
            report.errorMessages == ["Notes.Business.Saga names Notes.UI.Page from App/UI/p.swift, which is forbidden"])
    }
}
