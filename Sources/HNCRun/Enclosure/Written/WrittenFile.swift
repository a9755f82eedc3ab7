import Foundation
import HNCSupport

/// A file that a program has written.
struct WrittenFile: Hashable {
    /// What runtimes and build tools keep for themselves.
    private static let caches: Set = ["__pycache__", ".cache", ".git", ".npm", ".gradle", ".m2", ".cargo", ".scrapy"]
    private static let countLimit = 10_000
    private static let depthLimit = 50

    /// Where the program takes it to be.
    let path: String
    /// Where it is.
    let location: String
    let entry: FileEntry

    static func all(in location: String, standingFor folder: String) -> [WrittenFile] {
        var files: [WrittenFile] = []
        var pending = [""]
        while let inner = pending.popLast(), files.count < countLimit {
            for name in (try? FileManager.default.contentsOfDirectory(atPath: location + inner)) ?? [] {
                let child = inner + "/" + name
                guard let entry = FileEntry(location + child) else { continue }
                if entry.kind == .file {
                    files.append(WrittenFile(path: folder + child, location: location + child, entry: entry))
                }
                let isCache = caches.contains(name) || ForeignFolders.isCertain(name) || name.hasPrefix("hsperfdata_")
                if entry.kind == .folder, !isCache, child.split(separator: "/").count < depthLimit {
                    pending.append(child)
                }
            }
        }
        return files
    }
}
