import HNCSupport

extension Project {
    /// The Swift files of these modules, with those among them that no target has yet. Tests are left out.
    func swiftFiles(in namespaces: Set<Namespace>) -> [FileID] {
        files.indices.filter { namespaces.contains(self.namespaces[$0]) && files[$0].source.isSwift && !isTest($0) }
    }

    /// The modules whose architecture lies in their folders: an app, one that has features, or one with most of the
    /// tree's code.
    var dividedNamespaces: Set<Namespace> {
        let all = swiftFiles(in: Set(namespaces)).filter { files[$0].module != nil }
        let fileCount = Set(all.map { files[$0].index }).count
        let divided = Dictionary(grouping: all) { namespaces[$0] }.filter { namespace, own in
            let layout = FolderLayout(of: own, in: self)
            let isApp = namespace == .loose || module(of: own[0])?.role == .app
            guard isApp || layout.hasFeatures || own.count.isOverHalf(of: fileCount) else { return false }
            return Set(own.map { files[$0].source.folder }).map(layout.part).hasSeveralValues
        }
        return Set(divided.keys)
    }

    /// The files as parts of the layout that their own folders suggest.
    func folderGraph(of files: [FileID]) throws -> FolderGraph {
        try FolderGraph(FolderLayout(of: files, in: self).parts(of: files, in: self), in: self)
    }

    /// True if a folder inside a module is called so, as in `Cart` or `Features/Cart`.
    func hasInnerFolder(called name: String) -> Bool { !innerFolders.folders(called: name).isEmpty }
}

extension Array where Element: Equatable {
    var hasSeveralValues: Bool { contains { $0 != first } }
}
