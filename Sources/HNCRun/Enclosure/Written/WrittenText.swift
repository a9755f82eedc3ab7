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
    /// Unpacked, and for a table JSON Lines. Nil if it could not be read.
    package let bytes: [UInt8]?
    /// False if it goes on past the limit.
    var isWhole = true

    static func all(in files: [WrittenFile], scratch: String) -> [WrittenText] {
        var room = readLimit
        let own = files.filter { !(sqliteCompanions + ["-shm"]).contains(where: $0.path.hasSuffix) }
        let ordered = own.sorted { ($0.entry.size, $0.path) < ($1.entry.size, $1.path) }
        return ordered.flatMap { file -> [WrittenText] in
            guard room > 0, let texts = try? texts(of: file, limit: room, scratch: scratch) else {
                return [WrittenText(path: file.path, table: nil, bytes: nil)]
            }
            room -= texts.map { $0.bytes?.count ?? 0 }.reduce(0, +)
            return texts
        }
    }

    /// What was there before is left out, since the values of a real page may stand in it.
    private static func texts(of file: WrittenFile, limit: Int, scratch: String) throws -> [WrittenText] {
        let new = try content(at: file.location)
        let old = FileEntry(file.path)?.kind == .file ? (try? content(at: file.path)) ?? Data() : Data()
        guard new.starts(with: sqliteHeader) else {
            let added = new.prefix(old.count) == old ? new.dropFirst(old.count) : new
            return [
                WrittenText(
                    path: file.path, table: nil, bytes: Array(added.prefix(limit)), isWhole: added.count <= limit)
            ]
        }
        let oldTables = (try? tables(in: old, at: file.path, scratch: scratch)) ?? [:]
        return try tables(in: new, at: file.location, scratch: scratch).sorted { $0.key < $1.key }.map { name, rows in
            let known = Set(oldTables[name] ?? [])
            let added = rows.filter { !known.contains($0) }.map { $0 + "\n" }.joined().utf8
            return WrittenText(
                path: file.path, table: name, bytes: Array(added.prefix(limit)), isWhole: added.count <= limit)
        }
    }

    private static func content(at path: String) throws -> Data {
        let stored = try Data(contentsOf: URL(fileURLWithPath: path), options: .alwaysMapped)
        return stored.starts(with: GzipFile.header) ? try GzipFile.content(at: path, limit: 2 * readLimit) : stored
    }

    /// It reads a copy, since SQLite writes beside a file that it opens.
    private static func tables(in database: Data, at path: String, scratch: String) throws -> [String: [String]] {
        guard database.starts(with: sqliteHeader) else { return [:] }
        let folder = "\(scratch)/\(UUID().uuidString)"
        try Scratch.makeFolders(folder)
        defer { try? FileManager.default.removeItem(atPath: folder) }
        try database.write(to: URL(fileURLWithPath: folder + "/copy"))
        for ending in sqliteCompanions where Files.exists(path + ending) {
            try FileManager.default.copyItem(atPath: path + ending, toPath: folder + "/copy" + ending)
        }
        return try SQLiteFile.tables(at: folder + "/copy")
    }
}
