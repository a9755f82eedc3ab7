import HNCSupport

/// Reads a `project.xcproj`, the JSON5 of Xcode 27.2, in which each file and folder names its targets.
struct XcprojReader {
    private static let sourcePhases = ["compile-sources", "headers"]

    private let project: JSON
    private let declared: [JSON]
    /// The folder that holds the project.
    private let home: String
    private let root: String
    /// By the name of their target.
    private var sources: [String: [Manifest.Sources]] = [:]

    init(_ project: JSON, folder: String, root: String) throws {
        guard project["files"]?.array != nil || project["targets"]?.array != nil else {
            throw InputError("its project.xcproj has neither \"files\" nor \"targets\"")
        }
        self.project = project
        home = folder
        self.root = root
        declared = project["targets"]?.array ?? []
        for entry in project["files"]?.array ?? [] { add(entry, in: folder) }
        if let stray = Set(sources.keys).subtracting(declared.compactMap { $0["name"]?.string }).min() {
            throw InputError("its project.xcproj gives files to \"\(stray)\", which is none of its targets")
        }
    }

    var targets: [Manifest.Target] {
        declared.compactMap { entry in
            guard let name = entry["name"]?.string, entry["kind"]?.string ?? "native" == "native" else { return nil }
            var target = Manifest.Target(
                name: name, productType: (entry["product-type"] ?? entry["full-product-type"])?.string ?? "",
                productFile: entry["product"]?.string.flatMap { $0.hasPrefix("id:") ? nil : $0 },
                settings: { settings($0, of: entry) },
                projectSettings: { settings($0, of: project) })
            target.sources = sources[name] ?? []
            return target
        }
    }

    private mutating func add(_ entry: JSON, in parent: String?) {
        let path = place(entry["path"]?.string ?? "", in: parent)
        for child in entry["children"]?.array ?? [] { add(child, in: path) }
        guard let path else { return }
        if entry["kind"]?.string == "folder" { return add(folder: entry, at: path) }
        guard TreeListing.isSource(path) else { return }
        for membership in entry["target-membership"]?.array ?? [] {
            if let name = target(compiling: membership["build-phase"] ?? membership) {
                sources[name, default: []].append(.file(path))
            }
        }
    }

    private mutating func add(folder entry: JSON, at path: String) {
        func paths(_ list: JSON?) -> [String] {
            (list?.array ?? []).compactMap(\.string).map { Paths.resolve($0, in: path) }
        }
        var taken: [String: [String]] = [:]
        for exception in entry["membership-exceptions"]?.array ?? [] {
            guard let name = exception["target"]?.string ?? exception["build-phase"].flatMap(target) else { continue }
            taken[name, default: []] += paths(exception["exclusions"])
            sources[name, default: []] += paths(exception["inclusions"]).map(Manifest.Sources.given)
        }
        // Xcode copies these whole, as resources.
        let copied = paths(entry["opaque-folders"])
        for name in (entry["target-membership"]?.array ?? []).compactMap(\.string) {
            sources[name, default: []].append(.folder(path, excluding: copied + taken[name, default: []]))
        }
    }

    /// Nil for a product, a part of the SDK or a path of one machine.
    private func place(_ written: String, in parent: String?) -> String? {
        if written.hasPrefix("<PROJECT>/") {
            return Paths.resolve(String(written.trimmingPrefix("<PROJECT>/")), in: home)
        }
        guard let parent, !["<", "/", "~"].contains(where: written.hasPrefix) else { return nil }
        return Paths.resolve(written.replacing("\\<", with: "<"), in: parent)
    }

    /// A build phase is named as in `App/compile-sources`, or by its id.
    private func target(compiling phase: JSON) -> String? {
        let parts = phase.array?.compactMap { ($0["name"] ?? $0).string }
        guard let reference = phase.string ?? parts?.joined(separator: "/") else { return nil }
        let owner = declared.first { target in
            let prefixes = Self.sourcePhases.map { "\(target["name"]?.string ?? "")/\($0)" }
            let ids = (target["build-phases"]?.array ?? []).filter { one in
                Self.sourcePhases.contains(one["kind"]?.string ?? "")
            }.compactMap { $0["id"]?.string }
            return prefixes.contains(where: reference.hasPrefix) || ids.contains { reference == "id:" + $0 }
        }
        return owner?["name"]?.string
            ?? reference.wholeMatch(of: /(.*)\/compile-sources/).map { String($0.1) }
    }

    /// A key may end in conditions, as in `PRODUCT_NAME[config=Debug]`.
    private func settings(_ key: String, of owner: JSON) -> [String] {
        let files = (owner["specialized-configurations"]?.array ?? []).compactMap { $0["file"]?.string }
        let own = (owner["build-settings"]?.object ?? [:]).filter { name, _ in name == key || name.hasPrefix(key + "[")
        }
        .sorted { $0.key < $1.key }.compactMap(\.value.string)
        guard own.isEmpty else { return own }
        return files.flatMap { file in
            XcodeProjects.settings(key, inConfiguration: Paths.join(root, Paths.resolve(file, in: home)))
        }
    }
}
