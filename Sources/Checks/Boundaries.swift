import Findings
import HNCBoundaries
import HNCContracts
import HNCSupport

/// Holds a Swift tree to its architecture rules, as `hncontract boundaries check` does. It builds nothing.
///
/// ```swift
/// @Test func theArchitectureHolds() throws {
///     try Boundaries(root: "/path/to/App", preset: "clean").check().recordIssues()
/// }
/// ```
public struct Boundaries: Sendable {
    package private(set) var architecture: Architecture
    package let root: String

    /// - Parameters:
    ///   - root: The tree. With none, the config's `root`.
    ///   - configFile: With none, the nearest `hncontract.json` in the root or above it is read.
    ///   - preset: A preset's name, such as "clean". It replaces the config's layers and rules.
    ///   - evaluatingManifests: Asks SwiftPM about each package, which runs its manifest.
    /// - Throws: A ``CheckerError`` if the config is not valid, or there is no such preset.
    public init(
        root: String? = nil, configFile: String? = nil, preset: String? = nil, evaluatingManifests: Bool = false
    ) throws {
        architecture = try CheckerError.wrapping {
            let preset = try preset.map { try Preset(named: $0, for: "preset") }
            return try Self.config(at: configFile, root: root, preset: preset).architecture
        }
        architecture.evaluatesManifests = evaluatingManifests
        self.root = root ?? architecture.root
    }

    /// - Parameters:
    ///   - paths: With any, only what stands in these files and folders is reported.
    ///   - baselineFile: The known violations. With none, the config's, or the root's if there is one.
    /// - Returns: A report with one check for each rule that compared something.
    /// - Throws: A ``CheckerError`` if there is no Swift file, or a rule of the config matches none.
    public func check(paths: [String] = [], baselineFile: String? = nil) throws -> Report {
        try CheckerError.wrappingReport {
            let path = baselineFile ?? architecture.baseline ?? (Files.exists(defaultBaseline) ? defaultBaseline : nil)
            let baseline = try path.map { (try Baseline(file: $0), $0) }
            return try audit().report(baseline: baseline, only: paths)
        }
    }

    package var defaultBaseline: String { Paths.join(root, Baseline.defaultName) }

    package func audit() throws -> Audit { try Audit(architecture, root: root) }

    package func project() throws -> Project { try Project(architecture, root: root) }

    private static func config(at path: String?, root: String?, preset: Preset?) throws -> Config {
        guard path == nil, let root else { return try Config(path: path, preset: preset) }
        if let own = ConfigFile.find(from: root) { return try Config(path: own, preset: preset) }
        // The current folder's config says nothing about a tree elsewhere.
        let isHere = Paths.isInside(Paths.absolute(root), Paths.absolute("."))
        return isHere ? try Config(path: nil, preset: preset) : try Config([:], folder: root, preset: preset)
    }
}
