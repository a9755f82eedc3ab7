import Foundation

/// Lists the files below a folder. It follows links, and enters each real folder once, which ends link loops.
package struct FolderWalk {
    private let root: String
    private let enters: (_ folder: String, _ name: String) -> Bool
    private let keeps: (String) -> Bool
    private let unreadable: (InputError) throws -> Void
    private var visited: Set<[UInt64]> = []
    private var files: [String] = []
    private var pending = [""]
    private var linkedFolders: [String] = []

    /// Paths relative to `root`, in byte order. Hidden entries are left out.
    /// `unreadable` is told of each folder below the root that cannot be listed.
    package static func files(
        under root: String, entering enters: @escaping (_ folder: String, _ name: String) -> Bool,
        named keeps: @escaping (String) -> Bool,
        unreadable: @escaping (InputError) throws -> Void = { throw $0 }
    ) throws -> [String] {
        var walk = FolderWalk(root: root, enters: enters, keeps: keeps, unreadable: unreadable)
        // Links come last, so that a file is known by its real path where it has one.
        while let folder = walk.pending.popLast() ?? walk.linkedFolders.popLast() { try walk.list(folder) }
        return walk.files.sorted()
    }

    /// The saved pages that a path stands for: itself, or the HTML files below it.
    package static func pages(at path: String) throws -> [String] {
        guard Files.isFolder(path) else { return [path] }
        return try files(under: path, entering: holdsPages, named: isPage).map { Paths.join(path, $0) }
    }

    /// The same for several paths. A folder without a page is an error.
    package static func pages(at paths: [String]) throws -> [String] {
        try paths.flatMap { path in
            let files = try pages(at: path)
            guard !files.isEmpty else { throw InputError(file: path, "the folder holds no .html files") }
            return files
        }
    }

    /// A browser keeps a saved page's frames and images in a folder named `…_files`.
    package static func holdsPages(parent: String, name: String) -> Bool { !name.hasSuffix("_files") }

    package static func isPage(_ name: String) -> Bool {
        [".html", ".htm"].contains(where: name.lowercased().hasSuffix)
    }

    private init(
        root: String, enters: @escaping (String, String) -> Bool, keeps: @escaping (String) -> Bool,
        unreadable: @escaping (InputError) throws -> Void
    ) {
        self.root = root
        self.enters = enters
        self.keeps = keeps
        self.unreadable = unreadable
    }

    private mutating func list(_ folder: String) throws {
        let path = Paths.join(root, folder.isEmpty ? "." : folder)
        guard let stream = SystemPath.with(path, { opendir($0) }) else {
            let error = InputError(file: path, Platform.lastError)
            guard !folder.isEmpty else { throw error }
            return try unreadable(error)
        }
        defer { closedir(stream) }
        var status = stat()
        fstat(dirfd(stream), &status)
        guard visited.insert([UInt64(truncatingIfNeeded: status.st_dev), UInt64(status.st_ino)]).inserted else {
            return
        }
        while let entry = readdir(stream) {
            let rawName = (UnsafeRawPointer(entry) + Self.nameOffset).assumingMemoryBound(to: CChar.self)
            guard rawName.pointee != UInt8(ascii: ".") else { continue }
            let name = SystemPath.name(rawName)
            var isFolder = entry.pointee.d_type == DT_DIR
            let isDirect = isFolder || entry.pointee.d_type == DT_REG
            if !isDirect {
                guard fstatat(dirfd(stream), rawName, &status, 0) == 0 else { continue }
                isFolder = status.st_mode & S_IFMT == S_IFDIR
                guard isFolder || status.st_mode & S_IFMT == S_IFREG else { continue }
            }
            guard isFolder ? enters(folder, name) : keeps(name) else { continue }
            let child = folder.isEmpty ? name : folder + "/" + name
            if !isFolder {
                files.append(child)
            } else if isDirect {
                pending.append(child)
            } else {
                linkedFolders.append(child)
            }
        }
    }

    private static let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
}
