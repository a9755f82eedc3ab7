import Foundation

/// Finds files as a Mac does, where names that differ only in case are one name. It lists each folder once.
package struct Spellings {
    /// By folder, each name under its folded form.
    private var listings: [String: [String: String]] = [:]

    package init() {}

    /// The same for all names that are one name.
    package static func folded(_ name: String) -> String { name.lowercased() }

    /// The path as it is spelt on the disk. Nil if no spelling of it is there.
    package mutating func existing(_ path: String) -> String? {
        guard !Files.exists(path) else { return path }
        guard case let parent = Paths.folder(of: path), parent != path, let folder = existing(parent) else {
            return nil
        }
        if listings[folder] == nil {
            let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
            listings[folder] = Dictionary(names.map { (Self.folded($0), $0) }, uniquingKeysWith: min)
        }
        return listings[folder]?[Self.folded(Paths.name(of: path))].map { Paths.join(folder, $0) }
    }
}
