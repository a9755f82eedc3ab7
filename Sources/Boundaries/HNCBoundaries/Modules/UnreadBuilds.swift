import HNCFiles
import HNCProjects

/// The files that define modules and that we could not read. While there are any, no check of the tree passes.
struct UnreadBuilds {
    /// Those of our own formats.
    private(set) var manifests: [Manifest] = []
    private(set) var buildFiles: [BuildFile] = []
    /// What the config's `modules` could say in their place.
    private var proposed: [String: Set<String>] = [:]

    init(_ tree: SourceTree, manifests all: [Manifest], map: ModuleMap) throws {
        let (loose, placed) = (
            map.files.filter { file in file.isGuessed(in: map) }, map.files.filter { file in !file.isGuessed(in: map) }
        )
        guard !loose.isEmpty else { return }
        let known = Paths.folders(holding: placed.map(\.source.folder))
        let manifestsByFolder = Dictionary(grouping: all.filter { one in !one.isBlank }, by: \.folder)
        let buildFilesByFolder = Dictionary(grouping: try tree.buildFiles(), by: \.folder)
        var (blamed, seen): (Set<String>, Set<String>) = ([], [])
        for file in loose where seen.insert(file.source.folder).inserted {
            let folder = file.source.folder
            let nearest = Paths.upwards(from: folder).first { place in
                buildFilesByFolder[place] != nil || manifestsByFolder[place] != nil
            }
            guard let nearest else { continue }
            let (ours, others) = (manifestsByFolder[nearest] ?? [], buildFilesByFolder[nearest] ?? [])
            let guess = file.module.map { id in map.modules[id] } ?? file.guess
            let isTest = guess?.isTest ?? folder.split(separator: "/").contains(where: TestCode.isTargetName)
            let unread = ours.filter { one in one.gap != nil && !one.isDamaged }
            // Beside a project that was read, another build system most often builds the same modules again.
            let hasProject = ours.contains { one in one.gap == nil && !one.targets.isEmpty }
            let mentions = others.compactMap { other in
                other.mentionedFolder(around: folder).map { place in (other, place) }
            }
            let mentioning = mentions.filter { _, place in !known.contains(place) }
                .max { left, right in left.1.count < right.1.count }?.0
            let isApart = !known.contains(folder) && !isTest
            if let other = mentioning ?? (hasProject ? nil : others.first), unread.isEmpty {
                propose(file, isTest: isTest, by: other, guess: guess)
                if !isTest { blamed.insert(other.path) }
            } else if !unread.isEmpty, !hasProject || isApart {
                propose(guess?.name ?? Paths.name(of: folder), guess?.folder ?? folder)
                if !isTest { blamed.formUnion(unread.map(\.path)) }
            }
        }
        manifests = all.filter { manifest in blamed.contains(manifest.path) }
        buildFiles = buildFilesByFolder.values.joined().filter { file in blamed.contains(file.path) }
            .sorted { left, right in left.path < right.path }
    }

    var paths: [String] { manifests.map(\.path) + buildFiles.map(\.path) }

    /// The value of `modules` in a config. Nil if every file that defines modules was read.
    var proposal: JSON? {
        guard !paths.isEmpty else { return nil }
        return try? JSON(encoding: proposed.mapValues { folders in folders.sorted() })
    }

    private mutating func propose(_ file: ModuleFile, isTest: Bool, by build: BuildFile, guess: Module?) {
        let mentioned = build.mentionedFolder(around: file.source.folder)
        guard mentioned != nil || !build.folder.isEmpty else {
            return propose(guess?.name ?? Paths.name(of: file.source.folder), guess?.folder ?? file.source.folder)
        }
        let testFolder = Paths.upwards(from: file.source.folder).first { place in
            isTest && TestCode.isTargetName(place) && Paths.isInside(place, build.folder)
        }
        let folder = testFolder ?? mentioned ?? build.folder
        let name = build.moduleName(for: folder) ?? Paths.name(of: build.folder.isEmpty ? folder : build.folder)
        propose(isTest && !TestCode.isTargetName(name) ? name + "Tests" : name, folder)
    }

    private mutating func propose(_ name: String, _ folder: String) {
        // Without a slash, a pattern would match a folder of that name at any depth.
        proposed[name.isEmpty ? "App" : name, default: []].insert(folder.isEmpty ? "./*.swift" : folder + "/**")
    }
}

extension ModuleFile {
    fileprivate func isGuessed(in map: ModuleMap) -> Bool { module.map { id in map.modules[id].isGuessed } ?? true }
}
