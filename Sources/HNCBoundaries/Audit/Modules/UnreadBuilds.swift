import HNCSupport

/// The files that define modules and that we could not read. While there are any, no check of the tree passes.
struct UnreadBuilds {
    /// A folder whose files no manifest accounts for.
    private struct LooseFolder {
        let path: String
        /// What its name suggests.
        let guess: Module?
        let isSwift: Bool

        var isTest: Bool { guess?.isTest ?? path.split(separator: "/").contains(where: TestCode.isTargetName) }
    }

    /// The systems whose Objective-C targets are modules.
    private static let modularSystems = ["CocoaPods", "Bazel", "Buck"]
    private static let plainFolders = ["Sources", "Source", "Classes", "src"]

    /// Those of our own formats.
    private(set) var manifests: [Manifest] = []
    private(set) var buildFiles: [BuildFile] = []
    /// What the config's `modules` could say in their place.
    private var proposed: [String: Set<String>] = [:]
    /// The folders that hold, at any depth, a file whose module is known.
    private let known: Set<String>

    init(_ tree: SourceTree, manifests all: [Manifest], map: ModuleMap) throws {
        let placed = map.files.filter { file in file.module.map { !map.modules[$0].isGuessed } ?? false }
        known = Paths.folders(holding: placed.map(\.source.folder))
        let loose = Self.looseFolders(in: tree, map: map, besides: Set(placed.map(\.index)))
        guard !loose.isEmpty else { return }
        let manifestsByFolder = Dictionary(grouping: all.filter { !$0.isBlank }, by: \.folder)
        let buildFilesByFolder = Dictionary(grouping: try tree.buildFiles(), by: \.folder)
        var blamed: Set<String> = []
        for folder in loose {
            let nearest = Paths.upwards(from: folder.path).first { place in
                buildFilesByFolder[place] != nil || manifestsByFolder[place] != nil
            }
            guard let nearest else { continue }
            let paths = account(for: folder, by: manifestsByFolder[nearest] ?? [], buildFilesByFolder[nearest] ?? [])
            if !folder.isTest { blamed.formUnion(paths) }
        }
        manifests = all.filter { blamed.contains($0.path) }
        buildFiles = buildFilesByFolder.values.joined()
            .filter { blamed.contains($0.path) && $0.system != BuildFile.xcodeGen }
            .sorted { $0.path < $1.path }
    }

    var paths: [String] { manifests.map(\.path) + buildFiles.map(\.path) }

    /// The value of `modules` in a config. Nil if every file that defines modules was read.
    var proposal: JSON? {
        guard !paths.isEmpty else { return nil }
        return try? JSON(encoding: proposed.mapValues { $0.sorted() })
    }

    private static func looseFolders(in tree: SourceTree, map: ModuleMap, besides placed: Set<Int>) -> [LooseFolder] {
        let swift = map.files.filter { !placed.contains($0.index) }.map { file in
            LooseFolder(
                path: file.source.folder, guess: file.module.map { map.modules[$0] } ?? file.guess, isSwift: true)
        }
        let objectiveC = tree.files.enumerated().filter { index, file in
            file.path.hasSuffix(".m") && !placed.contains(index)
        }
        .map { _, file in LooseFolder(path: file.folder, guess: nil, isSwift: false) }
        var seen: Set<String> = []
        return (swift + objectiveC).filter { seen.insert($0.path).inserted }
    }

    /// Proposes a module for the folder if one of these files may define it, and returns those that may.
    private mutating func account(for folder: LooseFolder, by ours: [Manifest], _ others: [BuildFile]) -> [String] {
        let unread = ours.filter { $0.gap != nil && !$0.isDamaged }.map(\.path)
        // Beside a project that was read, another build system most often builds the same modules again.
        let hasProject = ours.contains { $0.gap == nil && !$0.targets.isEmpty }
        guard unread.isEmpty else {
            guard folder.isSwift, !hasProject || !known.contains(folder.path) else { return [] }
            propose(folder, by: others.first { unread.contains($0.path) })
            return unread
        }
        let fitting = others.filter { other in
            folder.isSwift ? other.system != BuildFile.xcodeGen : Self.modularSystems.contains(other.system)
        }
        let mentions = fitting.compactMap { other in
            other.mentionedFolder(around: folder.path).map { (other, $0) }
        }
        let nearest = mentions.filter { _, place in !known.contains(place) }.max { left, right in
            left.1.count < right.1.count
        }
        guard let other = nearest?.0 ?? (hasProject ? nil : fitting.first) else { return [] }
        propose(folder, by: other)
        return [other.path]
    }

    private mutating func propose(_ loose: LooseFolder, by build: BuildFile?) {
        let mentioned = build?.mentionedFolder(around: loose.path)
        guard let build, mentioned != nil || (!build.folder.isEmpty && build.system != BuildFile.xcodeGen) else {
            return propose(loose.guess?.name ?? Paths.name(of: loose.path), loose.guess?.folder ?? loose.path)
        }
        let testFolder = Paths.upwards(from: loose.path).first { place in
            loose.isTest && TestCode.isTargetName(place) && Paths.isInside(place, build.folder)
        }
        let folder = testFolder ?? mentioned ?? build.folder
        let ownName = Paths.upwards(from: folder).map(Paths.name).first { !Self.plainFolders.contains($0) }
        let name = build.moduleName(for: folder) ?? ownName ?? ""
        propose(loose.isTest && !TestCode.isTargetName(name) ? name + "Tests" : name, folder)
    }

    private mutating func propose(_ name: String, _ folder: String) {
        // Without a slash, a pattern would match a folder of that name at any depth.
        proposed[name.isEmpty ? "App" : name, default: []].insert(folder.isEmpty ? "./*.swift" : folder + "/**")
    }
}
