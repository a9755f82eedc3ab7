import Testing

@testable import TestHelpers

struct PackageTests {
    /// A imports B and C. Each manifest declares B for it, and not C.
    static let sources = swiftModules(["A": "B C", "B": "", "C": ""])
    static let others = #".target(name: "B"), .target(name: "C")"#

    @Test(arguments: [
        #"""
        var package = Package(targets: [.target(name: "A", dependencies: ["B"]), \#(others)])
        package.dependencies.append(.package(url: "https://example.invalid/docs", from: "1.0.0"))
        """#,
        #"""
        let shared: [Target.Dependency] = [.target(name: "B", condition: .when(platforms: [.iOS]))]
        let package = Package(targets: [.target(name: "A", dependencies: shared + []), \#(others)])
        """#,
        #"""
        let package = Package(targets: [\#(others)])
        #if os(Linux)
        package.targets.append(contentsOf: [.target(name: "A")])
        #else
        package.targets += [.target(name: "A", dependencies: ["B"])]
        #endif
        """#,
        #"""
        let package = Package(targets: [.target(name: "A"), \#(others)])
        if ProcessInfo.processInfo.environment["CI"] == nil {
            for target in package.targets where target.name == "A" { target.dependencies.append("B") }
        }
        """#,
        #"""
        enum Part: String, CaseIterable {
            case a = "A", b = "B", c = "C"
            var uses: [Part] {
                switch self {
                case .a: return [.b]
                default: return []
                }
            }
        }
        let package = Package(targets: Part.allCases.map { part in
            .target(name: part.rawValue, dependencies: part.uses.map { .target(name: $0.rawValue) })
        })
        """#,
        #"""
        let package = Package(targets: [.feature("A", uses: .b), .feature("B"), .feature("C")])
        extension Target.Dependency { static let b: Self = "B" }
        extension Target {
            static func feature(_ name: String, uses: Dependency...) -> Target {
                .target(name: name, dependencies: uses, path: "Sources/\(name)")
            }
        }
        """#,
    ])
    func aComputedManifestStillShowsAnUndeclaredImport(manifest: String) throws {
        let report = try audit(Self.sources + ["Package.swift": "import PackageDescription\n" + manifest])
        #expect(report.findings.map(\.message) == ["A imports C, which Package.swift does not declare for it"])
    }

    @Test(arguments: [
        #"let package = Package(targets: try FileManager.default.contentsOfDirectory(atPath: "Sources").map { .target(name: $0) })"#,
        #"let package = Package(targets: [.target(name: "A", dependencies: load()), \#(others)])"#,
    ])
    func whatCannotBeFollowedIsNamedAndNeverPassed(manifest: String) throws {
        let report = try audit(Self.sources + ["Package.swift": "import PackageDescription\n" + manifest])
        let passed = report.checks.filter { $0.verdict == .passed }.map(\.name)
        #expect(passed == ["boundaries no-cycles"])
        #expect(report.errors == [])
        #expect(!report.messages(of: "modules.unread").isEmpty)
    }

    @Test(arguments: [
        "func more() -> [Target] { more() + more() }\nlet package = Package(targets: more())",
        "var names = [\"x\"]\n" + String(repeating: "names += names\n", count: 60)
            + "let package = Package(targets: names.map { .target(name: $0) })",
        String(repeating: "func f(]) {\n", count: 90) + "let package = Package(targets: [.target(name: name)])",
        "let package = Package(targets: " + String(repeating: "[", count: 50_000),
    ])
    func aManifestWithoutEndIsGivenUp(manifest: String) throws {
        let report = try audit(Self.sources + ["Package.swift": "import PackageDescription\n" + manifest])
        #expect(!report.messages(of: "modules.unread").isEmpty)
    }

    @Test(arguments: [
        "package.targets[0].dependencies.removeAll()", "package.targets.removeFirst()",
        "for target in package.targets.prefix(1) { target.dependencies = [] }",
    ])
    func aDependencyThatMayHaveBeenTakenOutIsNotTrusted(edit: String) throws {
        let manifest =
            #"let package = Package(targets: [.target(name: "A", dependencies: ["B", "C"]), \#(Self.others)])"#
        #expect(try audit(Self.sources + ["Package.swift": manifest + "\n" + edit]).verdict == .inconclusive)
    }

    @Test(arguments: [
        "for i in 0..<package.targets.count { package.targets[i].swiftSettings = [] }",
        "for (_, target) in package.targets.enumerated() where target.name.count > 1 { target.swiftSettings = [] }",
    ])
    func unreadCodeThatTouchesOnlySettingsCostsNothing(edit: String) throws {
        let manifest =
            #"let package = Package(targets: [.target(name: "A", dependencies: ["B", "C"]), \#(Self.others)])"#
        #expect(try audit(Self.sources + ["Package.swift": manifest + "\n" + edit]).findings == [])
    }

    @Test func everyVersionOfTheManifestCounts() throws {
        let files = [
            "Package.swift":
                #"let package = Package(targets: [.target(name: "A", dependencies: ["B"]), .target(name: "B")])"#,
            "Package@swift-6.1.swift":
                #"let package = Package(targets: [.target(name: "A", dependencies: ["C"]), \#(Self.others)])"#,
        ]
        #expect(try audit(Self.sources + files).findings == [])
    }

    @Test func aLoneTargetMayLieInSource() throws {
        let manifest = #"let package = Package(targets: [.target(name: "Net"), .testTarget(name: "NetTests")])"#
        let found = try modules(of: emptyFiles("Source/Core/a.swift", "Tests/t.swift") + ["Package.swift": manifest])
        #expect(found == ["Net": ["Source/Core/a.swift"], "NetTests": ["Tests/t.swift"]])
    }

    @Test func anUnusedDependencyStandsAtItsLine() throws {
        let manifest = """
            let package = Package(targets: [
                .target(name: "A", dependencies: ["B", "Macros", .product(name: "Log", package: "log"),
                    "C"]),
                \(Self.others), .macro(name: "Macros")])
            """
        let files = swiftModules(["A": "B", "B": "", "C": "", "Macros": ""]) + ["Package.swift": manifest]
        let report = try audit(files, config: "{rules: [{name: 'r', kind: 'unused-dependencies'}]}")
        #expect(report.errorMessages == ["A depends on C, and never imports it"])
        #expect(report.errors.map(\.line) == [3])
    }
}
