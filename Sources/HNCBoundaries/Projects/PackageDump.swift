import Foundation
import HNCProcesses
import HNCSupport

/// What `swift package dump-package` says about a package. That runs the manifest.
struct PackageDump {
    private static let timeout = 300.0

    private let json: JSON

    init(folder: String) throws {
        let output: [UInt8]
        do {
            // SwiftPM would leave a `.build` folder in the user's tree.
            output = try Scratch.withFolder { scratch in
                let command = ["swift", "package", "--scratch-path", scratch, "dump-package"]
                return try Subprocess(command, folder: folder, timeout: Self.timeout).run()
            }
        } catch let error as Subprocess.Failure {
            let cause = error.errorOutput.lines.last { $0.contains("error") }
            throw InputError(
                "swift package dump-package \(error)" + (cause.map { ": \($0.clipped(to: 300))" } ?? ""))
        }
        json = try JSON(parsing: output)
    }

    /// - Parameter followed: The same manifest as we read it, which knows the lines.
    func manifest(replacing followed: Manifest, isPopulated: (String) -> Bool) -> Manifest {
        var manifest = Manifest(path: followed.path, origin: .package)
        let known = Dictionary(followed.targets.map { ($0.name, $0) }) { first, _ in first }
        var targets: [PackageTarget] = []
        for entry in json["targets"]?.array ?? [] {
            guard let name = entry["name"]?.string, let type = entry["type"]?.string else { continue }
            if type == "system" || type == "binary" {
                manifest.prebuiltTargets.append(.init(name: name, path: entry["path"]?.string))
            } else {
                targets.append(Self.target(entry, named: name, type: type, followed: known[name]))
            }
        }
        manifest.add(targets, isPopulated: isPopulated)
        for product in json["products"]?.array ?? [] {
            guard let name = product["name"]?.string else { continue }
            manifest.products[name] = Set(Self.texts(product["targets"]) ?? [])
        }
        return manifest
    }

    private static func target(_ json: JSON, named name: String, type: String, followed: Manifest.Target?)
        -> PackageTarget
    {
        var target = Manifest.Target(name: name, role: type == "test" ? .test : .library)
        // SwiftPM tells only what this machine gets. The other sides of a condition are declared too.
        target.dependencies = followed?.dependencies ?? []
        let knownNames = Set(target.dependencies.map(\.name))
        let dumped = (json["dependencies"]?.array ?? []).compactMap(dependency)
        target.dependencies += dumped.filter { !knownNames.contains($0.name) }
        target.isMainActor = followed?.isMainActor ?? false
        target.aliases = followed?.aliases ?? [:]
        target.isTool = type != "regular" && type != "test"
        let resources = (json["resources"]?.array ?? []).compactMap { $0["path"]?.string }
        return PackageTarget(
            target: target, paths: json["path"]?.string.map { [$0] } ?? [],
            excluded: (texts(json["exclude"]) ?? []) + resources, sources: texts(json["sources"]),
            isPlugin: type == "plugin")
    }

    /// From an object such as `{"byName": ["Core", null]}` or `{"product": ["NIO", "swift-nio", null, null]}`.
    private static func dependency(_ json: JSON) -> Manifest.Dependency? {
        guard let parts = json.object?.values.first?.array, let name = parts.first?.string else { return nil }
        let aliases = json["product"]?.array?.dropFirst(2).first?.object?.values.compactMap(\.string)
        return Manifest.Dependency(name: name, package: parts.dropFirst().first?.string, aliases: aliases ?? [])
    }

    private static func texts(_ json: JSON?) -> [String]? { json?.array?.compactMap(\.string) }
}
