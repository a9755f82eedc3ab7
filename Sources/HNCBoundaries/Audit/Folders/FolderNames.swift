import HNCSupport

/// Calls each of some folders by as little of its path as tells it from the others: `Cart`, or `Cart/Views`.
struct FolderNames {
    static let root = "."

    private let folders: Set<String>
    private var foldersByEnding: [String: [String]] = [:]
    private let reserved: Set<String>

    /// - Parameters:
    ///   - folders: From the root, which is the empty path.
    ///   - reserved: Names that stand for something else.
    init(_ folders: some Sequence<String>, avoiding reserved: Set<String> = []) {
        self.folders = Set(folders)
        self.reserved = reserved
        for folder in self.folders.sorted() {
            for ending in Self.endings(of: folder) { foldersByEnding[ending, default: []].append(folder) }
        }
    }

    subscript(folder: String) -> String {
        Self.endings(of: folder).first { foldersByEnding[$0] == [folder] && !reserved.contains($0) }
            ?? Self.path(of: folder)
    }

    /// A whole path means that folder alone.
    func folders(called name: String) -> [String] {
        let path = Paths.resolve(name, in: "")
        return folders.contains(path) ? [path] : foldersByEnding[path, default: []]
    }

    /// As a config has it.
    static func path(of folder: String) -> String { folder.isEmpty ? root : folder }

    private static func endings(of folder: String) -> [String] {
        let names = folder.split(separator: "/")
        return names.indices.reversed().map { names[$0...].joined(separator: "/") }
    }
}
