import HNCSupport

/// Reads a database with the system's SQLite.
struct SQLiteFile {
    /// The newest of each table.
    private static let rowLimit = 20_000
    private static let hasRow: Int32 = 100

    private let sqlite: SystemLibrary
    private let database: Int

    /// Each table's rows, one a line, as `column: value, column: value`.
    static func tables(at path: String) throws -> [String: [String]] {
        let sqlite = try SystemLibrary(["libsqlite3.so.0", "libsqlite3.dylib"], package: "libsqlite3-0")
        var database = 0
        withUnsafeMutablePointer(to: &database) { database in
            path.withAddress { path in _ = sqlite("sqlite3_open", path, Int(bitPattern: database)) }
        }
        defer { sqlite("sqlite3_close", database) }
        let file = SQLiteFile(sqlite: sqlite, database: database)
        guard let names = file.rows("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'")
        else {
            throw InputError(file: path, "SQLite cannot read it")
        }
        return Dictionary(names.joined().map { _, name in (name, file.lines(of: name)) }) { first, _ in first }
    }

    private func lines(of table: String) -> [String] {
        let all = "SELECT * FROM \"\(table.replacing(literal: "\"", with: "\"\""))\""
        // A table may have no rowid.
        let found =
            rows("\(all) ORDER BY rowid DESC LIMIT \(Self.rowLimit)")?.reversed()
            ?? rows("\(all) LIMIT \(Self.rowLimit)")
        return (found ?? []).map { row in
            row.map { column, value in "\(column): \(value.printable)" }.joined(separator: ", ")
        }
    }

    /// Nil if SQLite does not take the query.
    private func rows(_ query: String) -> [[(column: String, value: String)]]? {
        var statement = 0
        withUnsafeMutablePointer(to: &statement) { statement in
            query.withAddress { query in
                _ = sqlite("sqlite3_prepare_v2", database, query, -1, Int(bitPattern: statement), 0)
            }
        }
        guard statement != 0 else { return nil }
        defer { sqlite("sqlite3_finalize", statement) }
        let columns = (0..<Int(sqlite.integer("sqlite3_column_count", statement))).map { column in
            text(at: sqlite("sqlite3_column_name", statement, column))
        }
        var rows: [[(column: String, value: String)]] = []
        while sqlite.integer("sqlite3_step", statement) == Self.hasRow {
            rows.append(
                columns.enumerated().map { column, name in
                    (name, text(at: sqlite("sqlite3_column_text", statement, column)))
                })
        }
        return rows
    }

    private func text(at address: Int) -> String {
        UnsafePointer<CChar>(bitPattern: address).map(String.init(cString:)) ?? ""
    }
}
