import Foundation
import HNCProcesses
import HNCSupport
import HNMarkup
import Testing

@testable import HNCBoundaries
@testable import TestHelpers

/// Holds the evaluator to `swift package dump-package`. `MANIFEST_ROUNDS` makes the run longer.
struct SwiftPMAgreementTests {
    static let rounds = ProcessInfo.processInfo.environment["MANIFEST_ROUNDS"].flatMap { text in Int(text) } ?? 1
    static let casesInRound = 120
    static let start =
        "// swift-tools-version: 5.9\nimport PackageDescription\n" + ManifestGenerator.declarations
        + "let package = Package(name: \"P\")\n"

    @Test func aManifestIsReadAsSwiftPMReadsItOrIsCalledUnread() throws {
        for seed in 0..<Self.rounds {
            var generator = ManifestGenerator(random: SeededRandom(seed: seed))
            let cases = (0..<Self.casesInRound).map { _ in generator.code() }
            let wholes = zip(cases, try dumped(cases)).count { code, truth in isReadWhole(code, as: truth) }
            // An evaluator that called everything unread would agree too.
            #expect(wholes > Self.casesInRound / 4)
        }
    }

    func isReadWhole(_ code: String, as truth: [String: Set<String>]) -> Bool {
        var manifest = Manifest(path: "Package.swift", origin: .package)
        SwiftTokens.of((Self.start + code).bytes) { tokens in
            PackageReader(ScriptParser.parse(tokens)).read(into: &manifest) { _ in true }
        }
        if manifest.gap == nil { #expect(Set(manifest.targets.map(\.name)) == Set(truth.keys), "\(code)") }
        for target in manifest.targets {
            let (read, expected) = (Set(target.dependencies.map(\.name)), truth[target.name] ?? [])
            // Two targets of one name are no valid package, and only one of them may have been read.
            let isExact = target.hasAllDependencies && (manifest.gap == nil || !target.name.hasPrefix("N"))
            #expect(isExact ? read == expected : read.isSubset(of: expected), "\(target.name) of\n\(code)")
        }
        return manifest.gap == nil && manifest.targets.allSatisfy(\.hasAllDependencies)
    }

    /// The dependencies of each target of each case. One manifest holds them all, since SwiftPM is slow to start.
    func dumped(_ cases: [String]) throws -> [[String: Set<String>]] {
        let blocks = cases.enumerated().map { number, code in "do {\n\(code)keep(\(number))\n}\n" }
        let keep = #"""
            var all: [Target] = []
            func keep(_ number: Int) {
                for target in package.targets {
                    all.append(.target(name: "\(number)-\(all.count)-\(target.name)", dependencies: target.dependencies))
                }
            }

            """#
        let sandbox = try Sandbox(["Package.swift": Self.start + keep + blocks.joined() + "package.targets = all\n"])
        let dump = Subprocess(["swift", "package", "dump-package"], folder: sandbox.path, timeout: 600)
        defer { withExtendedLifetime(sandbox) {} }
        let targets: [JSON]
        do {
            targets = try JSON(parsing: dump.run())["targets"]?.array ?? []
        } catch let failure as Subprocess.Failure {
            throw InputError(failure.errorOutput.lines.filter { $0.contains("error") }.joined(separator: "\n"))
        }
        var found = [[String: Set<String>]](repeating: [:], count: cases.count)
        for target in targets {
            let parts = try #require(target["name"]?.string).split(separator: "-")
            let names = target["dependencies"]?.array?.compactMap { one in one["byName"]?.array?.first?.string }
            found[try #require(Int(parts[0]))][String(parts[2]), default: []].formUnion(names ?? [])
        }
        return found
    }
}
