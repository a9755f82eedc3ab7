/// Modules guessed from the names of folders, for files that no manifest accounts for.
struct FolderConventions: ModuleSource {
    /// Folders whose children are modules, if something imports them by name.
    private static let moduleHolders: Set = ["Features", "Modules", "Packages", "Frameworks", "Libraries"]

    private let tree: SourceTree
    private let importedNames: Set<String>
    private var ownersByFolder: [String: Module?] = [:]

    init(_ tree: SourceTree) {
        self.tree = tree
        importedNames = Set(tree.files.lazy.flatMap(\.imports).map(\.module)).subtracting(Module.systemNames)
    }

    mutating func owner(of file: SourceTree.File) -> Module? {
        if let known = ownersByFolder[file.folder] { return known }
        let owner = owner(ofFolder: file.folder)
        ownersByFolder[file.folder] = owner
        return owner
    }

    private func owner(ofFolder folder: String) -> Module? {
        let top = tree.top(of: folder)
        let project = tree.projects[top]
        let isPackageOnly = tree.manifests[top] != nil && project == nil
        if isPackageOnly, tree.manifests[top]?.isComputed == false { return nil }

        let parts = folder.dropFirst(top.count).split(separator: "/").map(String.init)
        func module(at index: Int, _ origin: Module.Origin) -> Module {
            let folder = TreePath.resolve(parts[...index].joined(separator: "/"), in: top)
            let isTest = parts[...index].contains(where: Module.isTestName)
            return Module(name: parts[index], folder: folder, origin: origin, isTest: isTest)
        }
        let named = parts.indices.dropFirst().last { index in
            isModule(parts[index], in: parts[index - 1], isInProject: project != nil)
        }
        if let named { return module(at: named, .convention) }
        if isPackageOnly { return nil }
        if let tests = parts.firstIndex(where: Module.isTestName) { return module(at: tests, .app) }
        guard parts.isEmpty else { return module(at: 0, .app) }
        return project.map { name in Module(name: name, folder: top, origin: .app, isTest: false) }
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
