import Foundation
import HNCFiles

/// What a path is, without following a link.
struct FileEntry: Hashable {
    enum Kind { case file, folder, link, other }

    let kind: Kind
    let size: Int
    private let modified: Date?

    init?(_ path: String) {
        guard let attributes = try? FileManager.default.attributesOfItem(atPath: path) else { return nil }
        let kinds: [FileAttributeType: Kind] = [.typeRegular: .file, .typeDirectory: .folder, .typeSymbolicLink: .link]
        kind = (attributes[.type] as? FileAttributeType).flatMap { type in kinds[type] } ?? .other
        size = (attributes[.size] as? NSNumber)?.intValue ?? 0
        modified = attributes[.modificationDate] as? Date
    }
}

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
                if entry.kind == .folder, !isCache, Glob.parts(of: child).count < depthLimit { pending.append(child) }
            }
        }
        return files
    }
}
