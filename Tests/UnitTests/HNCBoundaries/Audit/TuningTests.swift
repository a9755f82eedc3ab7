import Findings
import Testing

@testable import TestHelpers

/// How a team fits rules to its tree, and how it learns what they leave out.
struct TuningTests {
    static let uiInDomain = swiftModules(["Domain": "UIKit", "Data": "Domain"])

    @Test func orderedLayersLookOnlyDownAndNeverSideways() throws {
        let files = swiftModules(["App": "Feed Core", "Feed": "Core User", "User": "", "Core": "App"])
        let report = try audit(
            files, config: "{rules: [{name: 'r', kind: 'layers', order: ['App', ['Feed', 'User'], 'Core']}]}")
        #expect(
            report.errorMessages == [
                "Core imports App, against the order App > Feed | User > Core",
                "Feed imports User, against the order App > Feed | User > Core",
            ])
    }

    @Test(arguments: [("error", [Finding.Severity.error]), ("warning", [.warning]), ("off", [])])
    func onePresetRuleMayBeSoftenedOrSwitchedOff(severity: String, found: [Finding.Severity]) throws {
        let config = "{preset: 'clean', rules: [{name: 'domain-has-no-ui', severity: '\(severity)'}]}"
        #expect(try audit(Self.uiInDomain, config: config).checks.flatMap(\.findings).map(\.severity) == found)
    }

    @Test func amendingARuleThatIsNotThereIsAnError() {
        let config = "{preset: 'clean', rules: [{name: 'domain-has-no-iu', severity: 'off'}]}"
        #expect(refusal { try audit(Self.uiInDomain, config: config) }.contains("did you mean \"domain-has-no-ui\""))
    }

    @Test(arguments: [
        ("import UIKit // hncontract:allow domain-has-no-ui for UIImage", 0, nil),
        ("// hncontract:allow domain-has-no-ui: for UIImage\r\nimport UIKit", 0, nil),
        ("import UIKit // hncontract:allow domain-has-no-ui for UIImage\nimport SwiftUI", 1, nil),
        ("import UIKit // hncontract:allow domain-has-no-ui", 1, "until a reason follows"),
        ("import UIKit // hncontract:allow domain-has-no-iu for UIImage", 1, "no rule is named"),
        ("import Foundation // hncontract:allow domain-has-no-ui for UIImage", 0, "the comment can go"),
        ("import UIKit; let text = \"// hncontract:allow domain-has-no-ui no comment\"", 1, nil),
    ])
    func aCommentAllowsOneLineWithAReason(source: String, errors: Int, remark: String?) throws {
        let report = try audit(["Sources/Domain/a.swift": source], preset: .clean)
        #expect(report.errors.count == errors)
        #expect(report.messages(of: "allow.unused").map { $0.contains(remark ?? "") } == (remark == nil ? [] : [true]))
    }

    @Test func aMisspeltNameIsNoPass() throws {
        let report = try audit(
            Self.uiInDomain, config: "{rules: [{name: 'r', kind: 'forbid', from: 'Domain', to: 'UIKti'}]}")
        #expect(report.verdict == .failed)
        #expect(report.messages(of: "rules.name").first?.hasSuffix("did you mean \"UIKit\"?") == true)
    }

    @Test func aPresetRuleThatMatchesNothingIsNamedAndNotPassed() throws {
        let report = try audit(Self.uiInDomain, preset: .clean)
        #expect(!report.checks.map(\.name).contains("boundaries shared-imports"))
        #expect(report.messages(of: "rules.idle").contains("shared-imports compared nothing: nothing here is Shared"))
    }

    @Test func foldersInNoLayerAreNamedAndNotTakenForTheApp() throws {
        let report = try audit(
            [
                "Movies/Domain/a.swift": "", "Movies/Data/b.swift": "struct Store { let client: Client }",
                "Movies/Infrastructure/c.swift": "class Client {}", "Movies/Presentation/d.swift": "",
            ], preset: .clean)
        #expect(report.errors == [])
        #expect(
            report.messages(of: "layers.unplaced").first?.hasSuffix("Movies/Infrastructure, Movies/Presentation")
                == true)
    }

    @Test func aModuleWithoutARuleIsNamed() throws {
        let report = try audit(Self.uiInDomain, config: "{rules: [{name: 'r', kind: 'allow', from: 'Domain', to: []}]}")
        #expect(report.messages(of: "modules.unruled") == ["no rule says what these modules may import: Data"])
    }

    @Test(arguments: ["GRDB.swift", "Vendor/GRDB.swift", "Vendor/GRDB.swift/"])
    func aFolderNamedLikeAFileMayBeExcluded(pattern: String) throws {
        let files = Self.uiInDomain + ["Vendor/GRDB.swift/Sources/a.swift": "try! open()"]
        let config = "{exclude: ['\(pattern)'], rules: [{name: 'r', kind: 'forbid-code', code: 'try!'}]}"
        #expect(try audit(files, config: config).errors == [])
    }
}
