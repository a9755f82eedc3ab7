import HNCSupport

/// Reads an `.xcodeproj` in either of its formats.
enum XcodeProjects: ProjectReader {
    /// What Tuist has generated may be out of date, and says nothing more.
    static func manifests(in tree: SourceTree, after known: [Manifest]) -> [Manifest] {
        let readWhole = Set(known.filter { $0.origin == .tuist && $0.gap == nil }.map(\.folder))
        return tree.xcodeProjects.filter { !readWhole.contains($0.folder) }
    }

    /// - Parameters:
    ///   - path: The `.xcodeproj` folder, relative to the root.
    ///   - root: The tree's root.
    /// - Returns: Its targets, or none and the reason.
    static func manifest(at path: String, root: String) -> Manifest {
        var manifest = Manifest(path: path, origin: .xcode)
        let json = Paths.join(root, path + "/project.xcproj")
        let plist = Paths.join(root, path + "/project.pbxproj")
        do {
            var targets: [Manifest.Target] = []
            if Files.hasContent(json) {
                targets = try XcprojReader(JSON(file: json), folder: manifest.folder, root: root).targets
            } else if Files.hasContent(plist) {
                targets = try PbxprojReader(Files.read(plist, of: "project"), folder: manifest.folder, root: root)
                    .targets
            } else {
                manifest.gap = "it holds no project.pbxproj or project.xcproj"
                manifest.isBlank = true
            }
            for target in targets { manifest.add(target) }
        } catch {
            manifest.gap = "\(error)"
            manifest.isDamaged = true
        }
        return manifest
    }

    /// The values that an `.xcconfig` itself gives a setting. One that is not there, as a generated one, gives none.
    static func settings(_ key: String, inConfiguration path: String) -> [String] {
        ((try? Files.text(path)) ?? "").lines.compactMap { line in
            guard line.contains(literal: key), let entry = line.wholeMatch(of: /\s*(\w+)\s*=\s*(.+?)\s*(?:\/\/.*)?/)
            else { return nil }
            return entry.1 == key ? String(entry.2) : nil
        }
    }
}

extension Manifest.Target {
    /// A target of Xcode, without its files.
    /// - Parameters:
    ///   - name: Its name.
    ///   - productType: Such as `com.apple.product-type.application`, or the last part of that.
    ///   - productFile: The path of what it builds. An `.xcconfig` may name the product, which then shows only here.
    ///   - own: The values of one of its build settings, in all configurations.
    ///   - project: The same for its project.
    init(
        name: String, productType: String, productFile: String?, settings own: (String) -> [String],
        projectSettings project: (String) -> [String]
    ) {
        func plain(_ values: [String]) -> [String] { values.filter { !$0.contains("$") } }
        self.init(name: name, role: Module.Role(product: productType))
        hasAllDependencies = false
        let moduleNames = plain(own("PRODUCT_MODULE_NAME"))
        let productNames = plain(own("PRODUCT_NAME")) + [productFile.map(Paths.stem) ?? name, name]
        importNames = Set(moduleNames.isEmpty ? productNames.map(Module.importName) : moduleNames)
        let isolation = "SWIFT_DEFAULT_ACTOR_ISOLATION"
        isMainActor = plain(own(isolation) + project(isolation)).first == "MainActor"
    }
}

extension Manifest.Sources {
    /// A file or a folder that an exception gives to a target.
    static func given(_ path: String) -> Self {
        TreeListing.isSource(path) ? .file(path) : .folder(path, excluding: [])
    }
}
