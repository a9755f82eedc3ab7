import Support

/// Which module owns each file: by the config's patterns, else by manifests, else by folder names.
struct ModuleMap {
    /// Folders whose children are modules, if something imports them by name.
    private static let moduleHolders: Set = ["Features", "Modules", "Packages", "Frameworks", "Libraries"]

    private(set) var modules: [Module] = []
    /// For each file of the tree.
    private(set) var owners: [Int?] = []
    /// The targets of each product.
    private(set) var products: [String: Set<String>] = [:]

    private let projects: [String: String]
    private let importedNames: Set<String>
    private var manifests: [String: Manifest] = [:]
    private var targets: [String: [(target: Manifest.Target, package: String)]] = [:]
    private var numbers: [[String]: Int] = [:]
    private var byFolder: [String: Int?] = [:]

    init(_ tree: SourceTree, configured: [(name: String, files: [Glob])]) {
        projects = tree.projects
        importedNames = Set(tree.files.lazy.flatMap(\.imports).map(\.module)).subtracting(Module.systemNames)
        let folders = tree.files.map { Self.parent(of: $0.path) }
        var populated: Set<String> = [""]
        for folder in folders {
            var folder = folder
            while populated.insert(folder).inserted { folder = Self.parent(of: folder) }
        }
        for (file, folder) in zip(tree.files, folders) {
            if let manifest = file.manifest { add(manifest, in: folder, populated: populated) }
        }
        for (file, folder) in zip(tree.files, folders) {
            if file.isManifest {
                owners.append(nil)
            } else if let match = configured.first(where: { $0.files.contains { $0.matches(file.parts) } }) {
                let base = match.files[0].description.split(separator: "/").prefix { !$0.contains("*") }.joined(
                    separator: "/")
                owners.append(
                    number(
                        Module(name: match.name, folder: base, origin: .config, isTest: Module.isTestName(match.name))))
            } else {
                owners.append(owner(of: file.path, in: folder))
            }
        }
    }

    private static func parent(of path: String) -> String {
        path.utf8.lastIndex(of: UInt8(ascii: "/")).map { String(path[..<$0]) } ?? ""
    }

    private static func normal(_ folder: String, _ path: String) -> String {
        (folder + "/" + path).split(separator: "/").reduce(into: [Substring]()) { parts, part in
            if part == ".." { _ = parts.popLast() } else if part != "." { parts.append(part) }
        }.joined(separator: "/")
    }

    /// The name by which a target is imported.
    static func importName(_ target: String) -> String { String(target.map { $0.isLetter || $0.isNumber ? $0 : "_" }) }

    private mutating func add(_ manifest: Manifest, in package: String, populated: Set<String>) {
        manifests[package] = manifest
        for (product, names) in manifest.products {
            products[product, default: []].formUnion(names.map(Self.importName))
        }
        for target in manifest.targets {
            let bases = (target.isTest ? ["Tests"] : []) + ["Sources", "Source", "src", "srcs", "Plugins"]
            let isAlone = manifest.targets.count { $0.isTest == target.isTest } == 1
            let choices =
                target.path.map { [$0] } ?? bases.map { "\($0)/\(target.name)" } + (isAlone ? bases.prefix(1) : [])
            guard let folder = choices.map({ Self.normal(package, $0) }).first(where: populated.contains) else {
                continue
            }
            targets[folder, default: []].append((target, package))
        }
    }

    private mutating func number(_ module: Module) -> Int {
        if let known = numbers[[module.name, module.folder]] { return known }
        modules.append(module)
        numbers[[module.name, module.folder]] = modules.count - 1
        return modules.count - 1
    }

    private mutating func owner(of path: String, in folder: String) -> Int? {
        if let known = byFolder[folder] { return known }
        var dependsOnFile = false
        var place = folder
        var result: Int?
        search: while true {
            for (target, package) in targets[place] ?? [] {
                func holds(_ entry: String) -> Bool {
                    (path + "/").hasPrefix(Self.normal(place, entry) + "/") || entry == "."
                }
                dependsOnFile = dependsOnFile || !target.excluded.isEmpty || target.sources != nil
                guard !target.excluded.contains(where: holds), target.sources?.contains(where: holds) ?? true else {
                    continue
                }
                let name = Self.importName(target.name)
                result = number(
                    Module(
                        name: name, folder: place, origin: .package, isTest: target.isTest, package: package,
                        declared: target.dependencies))
                break search
            }
            if manifests[place] != nil || projects[place] != nil || place.isEmpty {
                result = conventionalOwner(of: folder, below: place)
                break
            }
            place = Self.parent(of: place)
        }
        if !dependsOnFile { byFolder[folder] = result }
        return result
    }

    /// `top` is the folder of the nearest manifest or Xcode project, or the root.
    private mutating func conventionalOwner(of folder: String, below top: String) -> Int? {
        let parts = folder.dropFirst(top.count).split(separator: "/").map(String.init)
        let isPackageOnly = manifests[top] != nil && projects[top] == nil
        if isPackageOnly, manifests[top]?.isComputed == false { return nil }
        func module(at index: Int, _ origin: Module.Origin) -> Module {
            let path = Self.normal(top, parts[...index].joined(separator: "/"))
            return Module(
                name: parts[index], folder: path, origin: origin,
                isTest: parts[...index].contains(where: Module.isTestName))
        }
        let named = parts.indices.dropFirst().last { index in
            let isImported = importedNames.contains(parts[index])
            // In an Xcode target, `Sources` is often just a folder.
            if parts[index - 1] == "Sources" { return projects[top] == nil || isImported }
            return parts[index - 1] == "Tests" || (Self.moduleHolders.contains(parts[index - 1]) && isImported)
        }
        if let named { return number(module(at: named, .convention)) }
        if isPackageOnly { return nil }
        if let tests = parts.firstIndex(where: Module.isTestName) { return number(module(at: tests, .app)) }
        if parts.isEmpty {
            return projects[top].map { number(Module(name: $0, folder: top, origin: .app, isTest: false)) }
        }
        return number(module(at: 0, .app))
    }
}
