import Testing

@testable import TestHelpers

struct TuistTests {
    static let helper = #"""
        import ProjectDescription
        public enum Part { case framework, tests, example }
        extension Project {
            public static func feature(name: String, parts: Set<Part> = [.framework], uses: [String] = []) -> Project {
                var targets: [Target] = []
                let dependencies = uses.map { TargetDependency.project(target: $0, path: .relativeToRoot("Projects/\($0)")) }
                if parts.contains(.framework) {
                    targets.append(.target(name: name, product: .framework, sources: ["Sources/**"], dependencies: dependencies))
                }
                if parts.contains(.tests) {
                    targets.append(.target(name: "\(name)Tests", product: .unitTests, sources: "Tests/**/*.swift"))
                }
                return Project(name: name, targets: targets)
            }
        }
        """#

    static func project(_ call: String) -> String { "import ProjectDescription\nlet project = \(call)" }

    static let tree = [
        "Tuist/ProjectDescriptionHelpers/Feature.swift": helper,
        "Projects/Chat/Project.swift": project(
            #"Project.feature(name: "Chat", parts: [.framework, .tests], uses: ["Core"])"#),
        "Projects/Core/Project.swift": project(#"Project.feature(name: "Core")"#),
        "Projects/Chat/Sources/Views/v.swift": "import Core", "Projects/Chat/Tests/t.swift": "import Chat",
        "Projects/Core/Sources/Views/c.swift": "",
    ]

    @Test func helpersAreFollowedToTheirTargets() throws {
        let found = try modules(of: Self.tree + emptyFiles("Projects/Old/Sources/Views/o.swift"))
        #expect(
            found == [
                "Chat": ["Projects/Chat/Sources/Views/v.swift"], "ChatTests": ["Projects/Chat/Tests/t.swift"],
                "Core": ["Projects/Core/Sources/Views/c.swift"],
            ])
    }

    @Test func aCycleIsFoundWithOrWithoutTheHelper() throws {
        var files = Self.tree + ["Projects/Core/Sources/Views/c.swift": "import Chat"]
        #expect(try audit(files).errorMessages == ["modules form a cycle: Chat → Core → Chat"])
        files["Tuist/ProjectDescriptionHelpers/Feature.swift"] = nil
        let guessed = try audit(files)
        #expect(guessed.errorMessages == ["modules form a cycle: Chat → Core → Chat"])
        #expect(guessed.messages(of: "modules.unread").count == 2)
    }

    /// The first release's `init` wrote such a rule for each top folder.
    @Test func aRuleAboutAFolderThatIsNoModuleOnlyWarns() throws {
        let config = "{rules: [{name: 'r', kind: 'allow', from: 'Tuist', to: []}, {name: 'c', kind: 'no-cycles'}]}"
        let report = try audit(Self.tree, config: config)
        #expect(report.verdict == .passed)
        #expect(report.messages(of: "rules.idle") == ["r compared nothing: Tuist is a folder, and no module"])
    }

    @Test func dependenciesAreJudgedOnRequest() throws {
        let report = try audit(
            Self.tree + ["Projects/Core/Sources/Views/c.swift": "import Chat"],
            config: "{rules: [{name: 'r', kind: 'declared-imports', manifests: 'tuist'}]}")
        #expect(
            report.errorMessages == ["Core imports Chat, which Projects/Core/Project.swift does not declare for it"])
    }

    @Test func aBuilderMayChangeItsCopy() throws {
        let manifest = Self.project(
            #"""
            Project(name: "All", targets: [Spec().target("net"), Spec().with { $0.folder = "Other" }.target("log")])
            struct Spec {
                var folder: String = "Code"
                func with(_ change: (inout Self) -> Void) -> Self { var copy = self; change(&copy); return copy }
                func target(_ name: String) -> Target {
                    .target(name: name.prefix(1).uppercased() + name.dropFirst(), sources: ["\(folder)/**"])
                }
            }
            """#)
        let found = try modules(of: emptyFiles("Code/a.swift", "Other/b.swift") + ["Project.swift": manifest])
        #expect(found == ["Net": ["Code/a.swift"], "Log": ["Other/b.swift"]])
    }

    @Test func anExceptionTakesFilesFromAFolderOrGivesThemToAnotherTarget() throws {
        let manifest = Self.project(
            #"""
            Project(name: "All", targets: [
                .target(name: "Widget", product: .appExtension, buildableFolders: ["Widget"]),
                .target(name: "App", product: .app, buildableFolders: [.folder("App", exceptions: .exceptions([
                    .exception(excluded: ["Old/**"]), .exception(target: "Widget", included: ["Post.swift"])]))])])
            """#)
        let files = emptyFiles("App/a.swift", "App/Old/o.swift", "App/Post.swift", "Widget/w.swift")
        #expect(
            try modules(of: files + ["Project.swift": manifest]) == [
                "App": ["App/Post.swift", "App/a.swift"], "Widget": ["App/Post.swift", "Widget/w.swift"],
            ])
    }

    @Test func oneProjectMayHoldManyTargets() throws {
        let manifest = Self.project(
            #"""
            Project(name: "All", targets: [
                .target(name: "App", product: .app, sources: [.glob("App/**", excluding: "App/Old/**"), "Both/*.{swift,m}"]),
                .target(name: "Kit", product: .staticFramework, buildableFolders: ["Kit", "Both"])])
            """#)
        let files = emptyFiles("App/a.swift", "App/Old/o.swift", "Both/b.swift", "Kit/Deep/k.swift")
        #expect(
            try modules(of: files + ["Project.swift": manifest]) == [
                "App": ["App/a.swift", "Both/b.swift"], "Kit": ["Both/b.swift", "Kit/Deep/k.swift"],
            ])
    }
}
