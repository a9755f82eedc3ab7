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
        let targets = (json["targets"]?.array ?? []).compactMap { Self.target($0, known: known) }
        manifest.add(targets, isPopulated: isPopulated)
        for product in json["products"]?.array ?? [] {
            guard let name = product["name"]?.string else { continue }
            manifest.products[name] = Set(Self.texts(product["targets"]) ?? [])
        }
        return manifest
    }

    private static func target(_ json: JSON, known: [String: Manifest.Target]) -> PackageTarget? {
        guard let name = json["name"]?.string, let type = json["type"]?.string, type != "system", type != "binary"
        else {
            return nil
        }
        var target = Manifest.Target(name: name, role: type == "test" ? .test : .library)
        // Each is an object such as `{"byName": ["Core", null]}`.
        let names = (json["dependencies"]?.array ?? []).compactMap { dependency in
            dependency.object?.values.first?.array?.first?.string
        }
        // SwiftPM tells only what this machine gets. The other sides of a condition are declared too.
        target.dependencies = known[name]?.dependencies ?? []
        let added = Set(names).subtracting(target.dependencies.map(\.name)).sorted()
        target.dependencies += added.map { Manifest.Dependency(name: $0, position: SourcePosition()) }
        target.isMainActor = known[name]?.isMainActor ?? false
        target.isTool = type != "regular" && type != "test"
        let resources = (json["resources"]?.array ?? []).compactMap { $0["path"]?.string }
        return PackageTarget(
            target: target, paths: json["path"]?.string.map { [$0] } ?? [],
            excluded: (texts(json["exclude"]) ?? []) + resources, sources: texts(json["sources"]),
            isPlugin: type == "plugin")
    }

    private static func texts(_ json: JSON?) -> [String]? { json?.array?.compactMap(\.string) }
}
