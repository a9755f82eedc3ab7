import HNCSupport
import Testing

@testable import TestHelpers

/// C targets, documentation catalogues and test targets.
struct SourceKindTests {
    static let tree = [
        "Package.swift": """
        let package = Package(targets: [
            .target(name: "Store", dependencies: ["Bridge"]), .target(name: "Bridge"), .target(name: "Log"),
            .testTarget(name: "StoreTests", dependencies: ["Store"])])
        """,
        "Sources/Store/s.swift": "import Bridge", "Sources/Bridge/b.m": "", "Sources/Log/l.swift": "",
    ]

    @Test func aCTargetMustBeDeclared() throws {
        #expect(try audit(Self.tree).findings == [])
        let report = try audit(Self.tree + ["Sources/Log/l.swift": "import Bridge"])
        #expect(report.errorMessages == ["Log imports Bridge, which Package.swift does not declare for it"])
    }

    @Test(arguments: ["@import Store;", "@import Store.Models;", "#import <Store/Store-Swift.h>"])
    func anImportInObjectiveCCounts(line: String) throws {
        let report = try audit(Self.tree + ["Sources/Bridge/include/b.h": "// It's ours.\n\(line)\n"])
        #expect(report.errors.map(\.rules) == [["declared-imports", "no-cycles"]])
        #expect(report.errors.first?.line == 2)
    }

    @Test func whatOnlyLooksLikeAnImportInCDoesNot() throws {
        let source = "// @import Store;\n#import \"Store/a.h\"\n#include <sys/types.h>\nchar *s = \"@import Store;\";"
        let config = "{rules: [{name: 'r', kind: 'allow', from: 'Bridge', among: 'everything', to: []}]}"
        #expect(try audit(Self.tree + ["Sources/Bridge/b.m": source], config: config).verdict == .passed)
    }

    @Test func aTargetsOwnFolderOfHeadersIsNoModule() throws {
        let headers = ["Sources/Bridge/include/b.h": "#include <Store/x.h>", "Sources/Bridge/include/Store/x.h": ""]
        #expect(try audit(Self.tree + headers).findings == [])
    }

    @Test func aModuleMapGivesACTargetItsName() throws {
        let files = ["Sources/Bridge/include/module.modulemap": "module Span {}", "Sources/Log/l.swift": "import Span"]
        #expect(
            try audit(Self.tree + files).errorMessages == [
                "Log imports Span, which Package.swift does not declare for it"
            ])
    }

    @Test(arguments: [
        [
            "Project.swift": #"""
            import ProjectDescription
            let project = Project(name: "P", targets: [.target(name: "A", sources: "A/**"),
                .target(name: "Kit-iOS", sources: "K/**", settings: .settings(base: ["PRODUCT_MODULE_NAME": "Kit"]))])
            """#
        ],
        [
            "K/Kit.xcconfig": "PRODUCT_MODULE_NAME = Kit // for all platforms",
            "P.xcodeproj/project.xcproj": """
            { files: [{ kind: "folder", path: "A", "target-membership": ["A"] }, { kind: "folder", path: "K", "target-membership": ["Kit-iOS"] }],
              targets: [{ name: "A", "product-type": "framework" },
                { name: "Kit-iOS", "product-type": "framework", "specialized-configurations": [{ name: "Debug", file: "K/Kit.xcconfig" }] }] }
            """,
        ],
    ])
    func aBuildSettingGivesATargetItsName(project: [String: String]) throws {
        let report = try audit(project + ["A/a.swift": "import Kit", "K/k.swift": "import A"])
        #expect(report.errorMessages == ["modules form a cycle: A → Kit → A"])
    }

    @Test func rulesAboutSwiftLeaveCAlone() throws {
        let files =
            Self.tree + ["Sources/Store/s.swift": "let ok = 1", "Sources/Log/l.swift": "let ok = 1", "x/y.c": ""]
        let config =
            "{rules: [{name: 'r', kind: 'require-code', code: 'ok'}, {name: 'u', kind: 'unused-dependencies'}]}"
        #expect(try audit(files, config: config).findings == [])
    }

    @Test func nothingInACatalogueIsSource() throws {
        #expect(try audit(Self.tree + ["Sources/Log/Log.docc/Steps/one.swift": "import Store"]).findings == [])
    }

    @Test(arguments: ["Templates/one.swift", "Demo.playground/Contents.swift"])
    func aResourceOrAPlaygroundIsNotItsTargetsSource(path: String) throws {
        let manifest = try #require(Self.tree["Package.swift"]).replacing(
            #""Log")"#, with: #""Log", resources: [.copy("Templates")])"#)
        let report = try audit(Self.tree + ["Package.swift": manifest, "Sources/Log/" + path: "import Store"])
        #expect(report.verdict == .passed, "\(report)")
    }

    @Test func aTestsUndeclaredImportIsOneWarning() throws {
        let tests = ["Tests/StoreTests/a.swift": "import Log\nimport Store", "Tests/StoreTests/b.swift": "import Log"]
        let report = try audit(Self.tree + tests)
        #expect(report.verdict == .passed)
        #expect(
            report.findings.map(\.message) == ["StoreTests imports Log, which Package.swift does not declare for it"])
    }
}
