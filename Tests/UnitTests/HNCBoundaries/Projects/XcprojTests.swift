import Testing

@testable import TestHelpers

struct XcprojTests {
    /// The project of `XcodeTests`, in the newer format.
    static let project = """
        {
          "files": [
            { "kind": "folder", "path": "App", "target-membership": ["Reader"], "opaque-folders": ["Samples"],
              "membership-exceptions": [
                { "target": "Reader", "exclusions": ["Draft.swift"] },
                { "build-phase": "My Widget/compile-sources", "inclusions": ["Model/Post.swift"] },
                { "build-phase": "My Widget/resources", "inclusions": ["Main.swift"] },
              ] },
            { "kind": "group", "name": "Others", "children": [
              { "kind": "group", "path": "My Widget", "children": [
                { "path": "Clock.swift", "target-membership": [{ "build-phase": "My Widget/compile-sources" }] },
                { "path": "<PROJECT>/Kit/Kit.swift", "target-membership": ["id:PHASE"] }, // by the phase's id
              ] },
            ] },
          ],
          "targets": [
            { "name": "Reader", "product-type": "application" },
            { "name": "My Widget", "product-type": "app-extension" },
            { "name": "Kit-iOS", "product-type": "framework", "build-phases": [{ "kind": "compile-sources", "id": "PHASE" }],
              "build-settings": { "PRODUCT_MODULE_NAME[config=Debug]": "Kit" } },
            { "name": "All", "kind": "aggregate" },
          ],
        }
        """
    static let path = "Reader.xcodeproj/project.xcproj"
    static let tree =
        XcodeTests.tree.filter { path, _ in path != XcodeTests.path } + ["App/Samples/s.swift": "", path: project]

    @Test(arguments: [project, "\u{FEFF}" + project.replacing("\n", with: "\r\n")])
    func itGivesWhatTheOlderFormatGives(project: String) throws {
        #expect(try modules(of: Self.tree + [Self.path: project]) == modules(of: XcodeTests.tree))
    }

    @Test func aTargetIsImportedByItsModuleName() throws {
        let report = try audit(
            Self.tree + ["My Widget/Clock.swift": "import Kit"],
            config: "{rules: [{name: 'r', kind: 'allow', from: 'My Widget', to: []}]}")
        #expect(report.errorMessages == ["My Widget imports Kit, but may use no module"])
    }

    @Test(arguments: [
        "<<<<<<< HEAD\n" + project, "[]", String(project.dropLast(20)),
        project.replacing(#"["Reader"]"#, with: #"["reader"]"#),
    ])
    func aDamagedProjectIsInconclusive(project: String) throws {
        #expect(try audit(Self.tree + [Self.path: project]).verdict == .inconclusive)
    }
}
