import Foundation
import HNCFiles
import HNCText

/// Reads the targets of an Xcode project, with the files that each compiles.
struct XcodeReader {
    private typealias Object = [String: Any]

    /// The files that a synchronised folder treats differently for one target.
    private struct Exceptions {
        let folder: String
        let paths: [String]
    }

    private let objects: Object
    private let project: Object
    /// Of each file and group inside the tree.
    private var paths: [String: String] = [:]
    /// By the id of their target, or of its build phase.
    private var exceptions: [String: [Exceptions]] = [:]

    /// - Parameters:
    ///   - path: The `.xcodeproj` folder, relative to the root.
    ///   - root: The tree's root.
    /// - Returns: Its targets, or none and the reason.
    static func manifest(at path: String, root: String) -> Manifest {
        var manifest = Manifest(path: path, origin: .xcode)
        let file = Paths.join(root, path + "/project.pbxproj")
        do {
            let bytes = Files.exists(file) ? try Files.read(file, of: "project") : []
            guard !bytes.isEmpty else {
                return Manifest(path: path, origin: .xcode, gap: "it holds no project.pbxproj")
            }
            for target in try XcodeReader(bytes, folder: manifest.folder).targets { manifest.add(target) }
        } catch {
            manifest.gap = "\(error)"
            manifest.isDamaged = true
        }
        return manifest
    }

    private init(_ bytes: [UInt8], folder: String) throws {
        let list = try? PropertyListSerialization.propertyList(from: Data(bytes), format: nil) as? Object
        guard let objects = list?["objects"] as? Object, let id = list?["rootObject"] as? String,
            let project = objects[id] as? Object
        else { throw InputError("its project.pbxproj is no property list with a project; look for a merge conflict") }
        self.objects = objects
        self.project = project
        place(project["mainGroup"], in: Paths.resolve(project["projectDirPath"] as? String ?? "", in: folder))
    }

    private func object(_ id: Any?) -> Object? { (id as? String).flatMap { id in objects[id] as? Object } }

    private func texts(_ list: Any?) -> [String] { list as? [String] ?? [] }

    private mutating func place(_ mainGroup: Any?, in home: String) {
        var pending = (mainGroup as? String).map { id in [(id: id, parent: home)] } ?? []
        var seen: Set<String> = []
        while let (id, parent) = pending.popLast() {
            guard seen.insert(id).inserted, let entry = object(id) else { continue }
            let anchor = entry["sourceTree"] as? String ?? "<group>"
            // Anything else is a product, a part of the SDK or a path of one machine.
            guard anchor == "<group>" || anchor == "SOURCE_ROOT" else { continue }
            let path = Paths.resolve(entry["path"] as? String ?? "", in: anchor == "<group>" ? parent : home)
            paths[id] = path
            pending += texts(entry["children"]).map { child in (child, path) }
            for set in texts(entry["exceptions"]).compactMap(object) {
                guard let owner = (set["target"] ?? set["buildPhase"]) as? String else { continue }
                let listed = texts(set["membershipExceptions"]).map { name in Paths.resolve(name, in: path) }
                exceptions[owner, default: []].append(Exceptions(folder: id, paths: listed))
            }
        }
    }

    private var targets: [Manifest.Target] {
        texts(project["targets"]).compactMap { id in
            guard let entry = object(id), entry["isa"] as? String == "PBXNativeTarget",
                let name = entry["name"] as? String
            else { return nil }
            var target = Manifest.Target(name: name, role: Module.Role(product: entry["productType"] as? String ?? ""))
            target.sources = listedFiles(of: entry) + synchronisedFiles(of: entry, id: id)
            target.hasAllDependencies = false
            target.importNames = importNames(of: entry, named: name)
            let isolation = "SWIFT_DEFAULT_ACTOR_ISOLATION"
            target.isMainActor =
                (settings(isolation, of: entry) + settings(isolation, of: project)).first == "MainActor"
            return target
        }
    }

    private func listedFiles(of target: Object) -> [Manifest.Sources] {
        texts(target["buildPhases"]).flatMap { id -> [Manifest.Sources] in
            guard let phase = object(id), phase["isa"] as? String == "PBXSourcesBuildPhase" else { return [] }
            let listed = texts(phase["files"]).compactMap { file in
                (object(file)?["fileRef"] as? String).flatMap { reference in paths[reference] }
            }
            let added = exceptions[id, default: []].flatMap(\.paths)
            return (listed + added).filter { path in path.hasSuffix(".swift") }.map(Manifest.Sources.file)
        }
    }

    /// An exception takes a file away from a target that has the folder, and gives it to one that has not.
    private func synchronisedFiles(of target: Object, id: String) -> [Manifest.Sources] {
        let folders = texts(target["fileSystemSynchronizedGroups"])
        let own = folders.compactMap { folder -> Manifest.Sources? in
            guard let path = paths[folder] else { return nil }
            let taken = exceptions[id, default: []].filter { set in set.folder == folder }.flatMap(\.paths)
            // Xcode copies these whole, as resources.
            let copied = texts(object(folder)?["explicitFolders"]).map { name in Paths.resolve(name, in: path) }
            return .folder(path, excluding: taken + copied)
        }
        let given = exceptions[id, default: []].filter { set in !folders.contains(set.folder) }.flatMap(\.paths)
        return own + given.map { path in path.hasSuffix(".swift") ? .file(path) : .folder(path, excluding: []) }
    }

    /// An `.xcconfig` may name the product, which then shows only in the name of the product's file.
    private func importNames(of target: Object, named name: String) -> Set<String> {
        let moduleNames = settings("PRODUCT_MODULE_NAME", of: target)
        guard moduleNames.isEmpty else { return Set(moduleNames) }
        let product = (object(target["productReference"])?["path"] as? String).map(Paths.stem)
        return Set((settings("PRODUCT_NAME", of: target) + [product ?? name, name]).map(Module.importName))
    }

    /// A setting's value in each configuration that gives it without variables.
    private func settings(_ key: String, of owner: Object) -> [String] {
        let configurations = texts(object(owner["buildConfigurationList"])?["buildConfigurations"])
        let values = configurations.compactMap { id in (object(id)?["buildSettings"] as? Object)?[key] as? String }
        return values.filter { value in !value.contains("$") }
    }
}

extension XcodeReader: ProjectReader {
    /// What Tuist has generated may be out of date, and says nothing more.
    static func manifests(in tree: SourceTree, after known: [Manifest]) -> [Manifest] {
        let readWhole = Set(known.filter { project in project.origin == .tuist && project.gap == nil }.map(\.folder))
        return tree.xcodeProjects.filter { project in !readWhole.contains(project.folder) }
    }
}
