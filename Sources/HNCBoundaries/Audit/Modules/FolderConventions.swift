import HNCSupport

/// Modules guessed from the names of folders, for files that no manifest accounts for.
struct FolderConventions: ModuleSource {
    /// Folders whose children are modules, if something imports them by name.
    private static let moduleHolders: Set = ["Features", "Modules", "Packages", "Frameworks", "Libraries"]

    private let importedNames: Set<String>
    private let manifestsByFolder: [String: [Manifest]]
    /// Its projects lie side by side, and none is above the files between them.
    private let isTuistWorkspace: Bool
    private var guessesByFolder: [String: Module?] = [:]

    init(_ tree: SourceTree, manifests: [Manifest]) {
        importedNames = tree.importedNames.subtracting(Frameworks.likeFolders)
        manifestsByFolder = Dictionary(grouping: manifests, by: \.folder)
        let tuist = manifests.filter { $0.origin == .tuist }
        isTuistWorkspace = !tuist.isEmpty && tuist.allSatisfy { $0.gap == nil }
    }

    mutating func owners(of file: SourceTree.File) -> [Module] {
        guard var guess = guess(for: file) else { return [] }
        let nearest =
            Paths.upwards(from: file.folder).lazy.compactMap { [self] folder in manifestsByFolder[folder] }.first
            ?? []
        guess.manifest = nearest.first { $0.gap != nil }?.path
        guard guess.manifest == nil, !nearest.isEmpty || isTuistWorkspace else { return [guess] }
        // Beside a project that was read whole, only a module that is built by other means, such as a pod, is left.
        return guess.origin == .convention && importedNames.contains(guess.name) ? [guess] : []
    }

    /// What the file's module would be if no project were read.
    mutating func guess(for file: SourceTree.File) -> Module? {
        if let known = guessesByFolder[file.folder] { return known }
        let guess = guess(forFolder: file.folder)
        guessesByFolder[file.folder] = guess
        return guess
    }

    private func guess(forFolder folder: String) -> Module? {
        let top =
            Paths.upwards(from: folder).first { place in
                manifestsByFolder[place]?.contains { $0.origin != .tuist } ?? false
            } ?? ""
        let project = manifestsByFolder[top]?.last { $0.origin == .xcode }
        let packages = manifestsByFolder[top, default: []].filter { $0.origin == .package }
        let isPackageOnly = !packages.isEmpty && project == nil
        if isPackageOnly, packages.allSatisfy({ $0.gap == nil && !$0.targets.isEmpty }) {
            return nil
        }

        let parts = folder.dropFirst(top.count).split(separator: "/").map(String.init)
        func module(at index: Int, _ origin: Module.Origin) -> Module {
            let folder = Paths.resolve(parts[...index].joined(separator: "/"), in: top)
            let isTest = parts[...index].contains(where: TestCode.isTargetName)
            return Module(name: parts[index], folder: folder, origin: origin, role: isTest ? .test : .library)
        }
        let named = parts.indices.dropFirst().last { index in
            isModule(parts[index], in: parts[index - 1], isInProject: project != nil)
        }
        if let named { return module(at: named, .convention) }
        if isPackageOnly { return nil }
        if let tests = parts.firstIndex(where: TestCode.isTargetName) { return module(at: tests, .topFolder) }
        guard parts.isEmpty else { return module(at: 0, .topFolder) }
        return project.map { project in
            Module(name: Paths.stem(of: project.path), folder: top, origin: .topFolder, role: .library)
        }
    }

    private func isModule(_ name: String, in holder: String, isInProject: Bool) -> Bool {
        switch holder {
        case "Tests": true
        // In an Xcode target, `Sources` is often just a folder.
        case "Sources": !isInProject || importedNames.contains(name)
        default: Self.moduleHolders.contains(holder) && importedNames.contains(name)
        }
    }
}
