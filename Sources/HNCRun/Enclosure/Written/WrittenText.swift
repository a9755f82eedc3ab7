import Foundation
import HNCSupport

/// What a program has added to one file, or to one table of a SQLite file.
package struct WrittenText: Sendable {
    /// Of all files together. The smallest are read first.
    static let readLimit = 32 << 20
    private static let sqliteHeader = Data("SQLite format 3\0".utf8)
    private static let sqliteCompanions = ["-wal", "-journal"]

    /// Absolute.
    package let path: String
    package let table: String?
    /// Nil if it could not be read, or is past the limit.
    package let bytes: [UInt8]?

    static func all(in files: [WrittenFile], scratch: String) -> [WrittenText] {
        var room = readLimit
        let own = files.filter { !(sqliteCompanions + ["-shm"]).contains(where: $0.path.hasSuffix) }
        let ordered = own.sorted { ($0.entry.size, $0.path) < ($1.entry.size, $1.path) }
        return ordered.flatMap { file -> [WrittenText] in
            guard room > 0, let texts = try? texts(of: file, limit: room, scratch: scratch) else {
                return [WrittenText(path: file.path, table: nil, bytes: nil)]
            }
            room -= texts.map { $0.bytes?.count ?? 0 }.reduce(0, +)
            return texts.filter { $0.bytes != [] }
        }
    }

    /// What was there before is left out, since the values of a real page may stand in it.
    private static func texts(of file: WrittenFile, limit: Int, scratch: String) throws -> [WrittenText] {
        let new = try Data(contentsOf: URL(fileURLWithPath: file.location))
        let hadFile = FileEntry(file.path)?.kind == .file
        guard new.starts(with: sqliteHeader) else {
            let old = (hadFile ? try? Data(contentsOf: URL(fileURLWithPath: file.path)) : nil) ?? Data()
            let added = new.prefix(old.count) == old ? new.dropFirst(old.count) : new
            return [WrittenText(path: file.path, table: nil, bytes: Array(added.suffix(limit)))]
        }
        let old = (hadFile ? try? tables(of: file.path, scratch: scratch) : nil) ?? [:]
        return try tables(of: file.location, scratch: scratch).map { name, rows in
            let known = Set(old[name] ?? [])
            let added = rows.filter { !known.contains($0) }.joined(separator: "\n")
            return WrittenText(path: file.path, table: name, bytes: Array(added.utf8.suffix(limit)))
        }
    }

    /// It reads a copy, since SQLite writes beside a file that it opens.
    private static func tables(of path: String, scratch: String) throws -> [String: [String]] {
        let folder = "\(scratch)/\(UUID().uuidString)"
        try Scratch.makeFolders(folder)
        defer { try? FileManager.default.removeItem(atPath: folder) }
        for ending in [""] + sqliteCompanions where Files.exists(path + ending) {
            try FileManager.default.copyItem(atPath: path + ending, toPath: folder + "/copy" + ending)
        }
        return try SQLiteFile.tables(at: folder + "/copy")
    }
}
