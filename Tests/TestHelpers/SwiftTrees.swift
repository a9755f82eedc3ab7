import Findings
import HNCSupport

@testable import HNCBoundaries

/// A tree with one file for each module, which imports the modules named after it.
func swiftModules(_ imports: [String: String]) -> [String: String] {
    var files: [String: String] = [:]
    for (module, names) in imports {
        files[swiftFile(of: module)] = names.split(separator: " ").map { name in "import \(name)\n" }.joined()
    }
    return files
}

/// A module's only file. A path stands for itself.
func swiftFile(of module: String) -> String {
    module.contains("/") ? module : "Sources/\(module)/Code.swift"
}

/// Empty files.
func emptyFiles(_ paths: String...) -> [String: String] {
    Dictionary(uniqueKeysWithValues: paths.map { path in (path, "") })
}

/// The files of both. Those on the right win.
func + (left: [String: String], right: [String: String]) -> [String: String] { left.merging(right) { _, new in new } }

func audit(_ files: [String: String], config: String = "{}", preset: Preset? = nil) throws -> Report {
    let sandbox = try Sandbox(files)
    let architecture = try Architecture(
        Settings(JSON(parsing: config.utf8), keys: Architecture.keys), folder: sandbox.path, preset: preset)
    return try withExtendedLifetime(sandbox) { try Audit(architecture, root: sandbox.path).report() }
}

/// The files of each module of a tree.
func modules(of files: [String: String]) throws -> [String: [String]] {
    let sandbox = try Sandbox(files)
    let project = try withExtendedLifetime(sandbox) {
        try Project(Architecture(nil, folder: sandbox.path), root: sandbox.path)
    }
    let listed = try JSON(parsing: JSON.text(ModuleList(project)).utf8)["modules"]?.array ?? []
    let pairs = listed.map { module in
        (module["name"]?.string ?? "", module["files"]?.array?.compactMap(\.string) ?? [])
    }
    return Dictionary(pairs, uniquingKeysWith: +)
}

extension Report {
    var errorMessages: [String] { errors.map(\.message) }

    func messages(of rule: String) -> [String] { findings.filter { finding in finding.rule == rule }.map(\.message) }
}
