import Testing

@testable import TestHelpers

struct UnreadBuildsTests {
    static let sources = ["libs/net/Sources/a.swift": "import Models", "libs/data/Sources/b.swift": "import API"]

    @Test(arguments: [
        [
            "libs/net/BUILD.bazel": #"swift_library(name = "API", srcs = glob(["Sources/**"]))"#,
            "libs/data/BUILD": #"swift_library(name = "lib", module_name = "Models")"#,
        ],
        [
            "BUILD": """
            swift_library(name = "API", srcs = glob(["libs/net/**"]))
            swift_library(name = "Models", srcs = glob(["libs/data/**"]))
            """
        ],
        ["libs/net/API.podspec": "s.name = 'API'", "libs/data/Models.podspec.json": #"{"name": "Models"}"#],
        [
            "libs/net/CMakeLists.txt": "add_library(API Sources/a.swift)",
            "libs/data/CMakeLists.txt": "add_library(Models Sources/b.swift)",
        ],
        XcodeTests.tree + [
            "API.podspec": "s.name = 'API'\ns.source_files = 'libs/net/**/*'",
            "Models.podspec": "s.name = 'Models'\ns.source_files = 'libs/data/**/*'",
        ],
    ])
    func itIsNoPassUntilThePrintedConfigMapsIt(build: [String: String]) throws {
        let report = try audit(Self.sources + build)
        let finding = try #require(report.checks.last?.findings.last)
        #expect(report.checks.last?.verdict == .inconclusive)
        #expect(build.keys.contains { path in finding.file?.hasSuffix("/" + path) == true })
        let printed = try #require(finding.details.last?.text)
        let mapped = try audit(Self.sources + build, config: "{\(printed)}")
        #expect(mapped.errorMessages == ["modules form a cycle: API → Models → API"])
        #expect(mapped.messages(of: "modules.unread") == [])
    }

    @Test(arguments: [
        [
            "project.yml":
                "name: P\ntargets:\n  API:\n    sources: [iOS/Net]\n  Models:\n    sources:\n      - iOS/Data\n",
            "iOS/Net/a.swift": "import Models", "iOS/Data/b.swift": "import API",
        ],
        [
            "a/API.podspec": "s.name = 'API'", "a/Classes/a.m": "@import Models;", "m/M.podspec": "s.name = 'Models'",
            "m/Classes/b.swift": "import API",
        ],
    ])
    func theMapHasEachTarget(files: [String: String]) throws {
        let printed = try #require(audit(files).checks.last?.findings.last?.details.last?.text)
        #expect(try audit(files, config: "{\(printed)}").errorMessages == ["modules form a cycle: API → Models → API"])
    }

    @Test func aSecondBuildOfWhatWasReadIsNoGap() throws {
        let others = [
            "Store.podspec": "s.source_files = 'Sources/**/*'\nt.source_files = 'Tests/**/*'", "BUILD.bazel": "",
            "Sources/Log/CMakeLists.txt": "add_library(Log l.swift)", "Scripts/tool.swift": "",
            "Sources/loose.swift": "",
        ]
        #expect(try audit(SourceKindTests.tree + others).verdict == .passed)
    }

    @Test func anUngeneratedProjectIsNoPass() throws {
        let files = emptyFiles("App/a.swift", "Kit/k.swift") + ["project.yml": "targets:\n  App:\n"]
        #expect(try audit(files).verdict == .inconclusive)
        #expect(try audit(files, config: "{modules: {App: 'App', Kit: 'Kit'}}").verdict == .passed)
    }
}
