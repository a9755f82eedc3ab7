import Foundation
import HNCSupport

/// Reads the targets of a `project.pbxproj`, with the files that each compiles.
struct PbxprojReader {
    private typealias Object = [String: Any]

    /// The files that a synchronised folder treats differently for one target.
    private struct Exceptions {
        let folder: String
        let paths: [String]
    }

    private static let sourcePhases = ["PBXSourcesBuildPhase", "PBXHeadersBuildPhase"]

    private let objects: Object
    private let project: Object
    private let root: String
    /// Of each file and group inside the tree.
    private var paths: [String: String] = [:]
    /// By the id of their target, or of its build phase.
    private var exceptions: [String: [Exceptions]] = [:]

    init(_ bytes: [UInt8], folder: String, root: String) throws {
        let list = try? PropertyListSerialization.propertyList(from: Data(bytes), format: nil) as? Object
        guard let objects = list?["objects"] as? Object, let id = list?["rootObject"] as? String,
            let project = objects[id] as? Object
        else { throw InputError("its project.pbxproj is no property list with a project; look for a merge conflict") }
        self.objects = objects
        self.project = project
        self.root = root
        place(project["mainGroup"], in: Paths.resolve(project["projectDirPath"] as? String ?? "", in: folder))
    }

    private func object(_ id: Any?) -> Object? { (id as? String).flatMap { objects[$0] as? Object } }

    private func texts(_ list: Any?) -> [String] { list as? [String] ?? [] }

    private mutating func place(_ mainGroup: Any?, in home: String) {
        var pending = (mainGroup as? String).map { [(id: $0, parent: home)] } ?? []
        var seen: Set<String> = []
        while let (id, parent) = pending.popLast() {
            guard seen.insert(id).inserted, let entry = object(id) else { continue }
            let anchor = entry["sourceTree"] as? String ?? "<group>"
            // Anything else is a product, a part of the SDK or a path of one machine.
            guard anchor == "<group>" || anchor == "SOURCE_ROOT" else { continue }
            let path = Paths.resolve(entry["path"] as? String ?? "", in: anchor == "<group>" ? parent : home)
            paths[id] = path
            pending += texts(entry["children"]).map { ($0, path) }
            for set in texts(entry["exceptions"]).compactMap(object) {
                guard let owner = (set["target"] ?? set["buildPhase"]) as? String else { continue }
                let listed = texts(set["membershipExceptions"]).map { Paths.resolve($0, in: path) }
                exceptions[owner, default: []].append(Exceptions(folder: id, paths: listed))
            }
        }
    }

    var targets: [Manifest.Target] {
        texts(project["targets"]).compactMap { id in
            guard let entry = object(id), entry["isa"] as? String == "PBXNativeTarget",
                let name = entry["name"] as? String
            else { return nil }
            var target = Manifest.Target(
                name: name, productType: entry["productType"] as? String ?? "",
                productFile: object(entry["productReference"])?["path"] as? String,
                settings: { settings($0, of: entry) }, projectSettings: { settings($0, of: project) })
            target.sources = listedFiles(of: entry) + synchronisedFiles(of: entry, id: id)
            return target
        }
    }

    private func listedFiles(of target: Object) -> [Manifest.Sources] {
        texts(target["buildPhases"]).flatMap { id -> [Manifest.Sources] in
            guard let phase = object(id), Self.sourcePhases.contains(phase["isa"] as? String ?? "") else { return [] }
            let listed = texts(phase["files"]).compactMap { file in
                (object(file)?["fileRef"] as? String).flatMap { paths[$0] }
            }
            let added = exceptions[id, default: []].flatMap(\.paths)
            return (listed + added).filter(TreeListing.isSource).map(Manifest.Sources.file)
        }
    }

    /// An exception takes a file away from a target that has the folder, and gives it to one that has not.
    private func synchronisedFiles(of target: Object, id: String) -> [Manifest.Sources] {
        let folders = texts(target["fileSystemSynchronizedGroups"])
        let own = folders.compactMap { folder -> Manifest.Sources? in
            guard let path = paths[folder] else { return nil }
            let taken = exceptions[id, default: []].filter { $0.folder == folder }.flatMap(\.paths)
            // Xcode copies these whole, as resources.
            let copied = texts(object(folder)?["explicitFolders"]).map { Paths.resolve($0, in: path) }
            return .folder(path, excluding: taken + copied)
        }
        let given = exceptions[id, default: []].filter { !folders.contains($0.folder) }.flatMap(\.paths)
        return own + given.map(Manifest.Sources.given)
    }

    /// A setting's value in each configuration.
    private func settings(_ key: String, of owner: Object) -> [String] {
        let configurations = texts(object(owner["buildConfigurationList"])?["buildConfigurations"])
        return configurations.compactMap(object).flatMap { configuration -> [String] in
            if let own = (configuration["buildSettings"] as? Object)?[key] as? String { return [own] }
            let reference =
                configuration["baseConfigurationReference"] ?? configuration["baseConfigurationReferenceAnchor"]
            guard let base = (reference as? String).flatMap({ paths[$0] }) else { return [] }
            let file = Paths.resolve(configuration["baseConfigurationReferenceRelativePath"] as? String ?? "", in: base)
            return XcodeProjects.settings(key, inConfiguration: Paths.join(root, file))
        }
    }
}
