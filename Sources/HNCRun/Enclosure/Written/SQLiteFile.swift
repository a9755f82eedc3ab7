import HNCSupport

/// Reads a database with the system's SQLite.
struct SQLiteFile {
    /// The newest of each table.
    private static let rowLimit = 20_000

    private let sqlite: SQLite
    private let database: SQLite.Handle

    /// Each table's rows, each as a line of JSON.
    static func tables(at path: String) throws -> [String: [String]] {
        let sqlite = try SQLite()
        var database: SQLite.Handle = nil
        // A failure shows in the first query.
        _ = sqlite.open(path, &database)
        defer { _ = sqlite.close(database) }
        let file = SQLiteFile(sqlite: sqlite, database: database)
        guard let names = file.rows("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'")
        else {
            throw InputError(file: path, "SQLite cannot read it")
        }
        return Dictionary(names.joined().map { _, name in (name ?? "", file.lines(of: name ?? "")) }) { first, _ in
            first
        }
    }

    private func lines(of table: String) -> [String] {
        let all = "SELECT * FROM \"\(table.replacing(literal: "\"", with: "\"\""))\""
        // A table may have no rowid.
        let found =
            rows("\(all) ORDER BY rowid DESC LIMIT \(Self.rowLimit)")?.reversed()
            ?? rows("\(all) LIMIT \(Self.rowLimit)")
        return (found ?? []).compactMap { row in
            try? JSON.text(Dictionary(row.map { ($0.column, $0.value) }) { first, _ in first }, pretty: false)
        }
    }

    /// Nil if SQLite does not take the query.
    private func rows(_ query: String) -> [[(column: String, value: String?)]]? {
        var statement: SQLite.Handle = nil
        guard sqlite.prepare(database, query, -1, &statement, nil) == 0, let statement else { return nil }
        defer { _ = sqlite.finalize(statement) }
        let columns = 0..<sqlite.columnCount(statement)
        let names = columns.map { text(sqlite.columnName(statement, $0)) ?? "" }
        var rows: [[(column: String, value: String?)]] = []
        while sqlite.step(statement) == SQLite.hasRow {
            rows.append(zip(names, columns).map { name, column in (name, text(sqlite.columnText(statement, column))) })
        }
        return rows
    }

    private func text(_ pointer: SQLite.Text?) -> String? { pointer.map(String.init(cString:)) }
}
