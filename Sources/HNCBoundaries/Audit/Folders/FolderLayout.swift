import HNCSupport

/// How modules are divided into the folders that rules, cycles and the graph treat as parts.
///
/// In `App/Features/Cart/Views`, the folders `App` and `Features` are divided, and `Cart` is the part. The files that
/// lie directly in a divided folder are a part too.
struct FolderLayout {
    /// Each folder in one of these is a feature, whatever it has inside.
    private static let featureHolders: Set = ["Features", "Feature", "Modules", "Scenes", "Screens"]
    private static let wrappers: Set = ["Sources", "Source", "Classes", "Presentation"]

    /// True if some folder is named for holding features.
    private(set) var hasFeatures = false
    private var divided: Set<String> = []

    /// The layout that the files' own folders suggest.
    init(of files: [FileID], in project: Project) {
        for neighbours in Dictionary(grouping: files, by: { project.namespaces[$0] }).values {
            let tree = FolderTree(neighbours.map { project.files[$0].source.folder })
            divide(tree.top, in: tree)
            divided.formUnion(Paths.upwards(from: tree.top))
        }
    }

    /// The layout in which these folders are parts.
    init(parts: some Sequence<String>) { add(parts: parts) }

    mutating func add(parts: some Sequence<String>) {
        divided.formUnion(Paths.folders(holding: parts.map(Paths.parent)))
    }

    func part(holding folder: String) -> String { Paths.topmost(around: folder, outside: divided) ?? folder }

    func isDivided(_ folder: String) -> Bool { divided.contains(folder) }

    /// The part of each of these files.
    func parts(of files: [FileID], in project: Project) -> PerFile<String?> {
        var known: [String: String] = [:]
        var parts = project.files.each { _ in String?.none }
        for file in files {
            let folder = project.files[file].source.folder
            if known[folder] == nil { known[folder] = part(holding: folder) }
            parts[file] = known[folder]
        }
        return parts
    }

    private mutating func divide(_ folder: String, in tree: FolderTree) {
        let children = tree.children(of: folder)
        guard !children.isEmpty else { return }
        let name = Paths.name(of: folder)
        let isMain = tree.holdsMostFiles(folder)
        let isNamedForFeatures = Self.featureHolders.contains(name)
        hasFeatures = hasFeatures || isNamedForFeatures
        if isNamedForFeatures || isMain || Self.wrappers.contains(name) || tree.areAlike(children) {
            divided.formUnion(Paths.upwards(from: folder))
        }
        guard !isNamedForFeatures, isMain || !tree.areAlike(children) else { return }
        for child in children { divide(child, in: tree) }
    }
}

/// The folders of one module.
private struct FolderTree {
    /// The deepest folder that has all its files.
    let top: String
    private let fileCount: Int
    private var fileCounts: [String: Int] = [:]
    private var subfolders: [String: [String]] = [:]

    /// - Parameter folders: That of each file.
    init(_ folders: [String]) {
        fileCount = folders.count
        let direct = Dictionary(folders.map { ($0, 1) }, uniquingKeysWith: +)
        for (folder, count) in direct {
            for place in Paths.upwards(from: folder) {
                if fileCounts[place] == nil, !place.isEmpty {
                    subfolders[Paths.parent(of: place), default: []].append(place)
                }
                fileCounts[place, default: 0] += count
            }
        }
        top = Paths.commonFolder(of: Set(direct.keys.map { Paths.resolve("_", in: $0) })) ?? ""
    }

    func children(of folder: String) -> [String] { subfolders[folder, default: []] }

    func holdsMostFiles(_ folder: String) -> Bool { fileCounts[folder, default: 0].isOverHalf(of: fileCount) }

    /// Features are built alike: two of them have a folder of the same name, such as `Views`.
    func areAlike(_ folders: [String]) -> Bool {
        let names = folders.flatMap(children).map(Paths.name)
        return Set(names).count < names.count
    }
}
