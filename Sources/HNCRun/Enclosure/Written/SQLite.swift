/// The functions of the system's SQLite that reading a table needs.
struct SQLite {
    /// A database or a statement.
    typealias Handle = OpaquePointer?
    typealias Text = UnsafePointer<CChar>

    /// What `step` returns while there is a row.
    static let hasRow: CInt = 100

    let open: @convention(c) (Text, UnsafeMutablePointer<Handle>) -> CInt
    let close: @convention(c) (Handle) -> CInt
    let prepare: @convention(c) (Handle, Text, CInt, UnsafeMutablePointer<Handle>, UnsafeMutablePointer<Text?>?) -> CInt
    let step: @convention(c) (Handle) -> CInt
    let finalize: @convention(c) (Handle) -> CInt
    let columnCount: @convention(c) (Handle) -> CInt
    let columnName: @convention(c) (Handle, CInt) -> Text?
    let columnText: @convention(c) (Handle, CInt) -> Text?

    init() throws(SystemLibrary.Missing) {
        let library = try SystemLibrary(["libsqlite3.so.0", "libsqlite3.dylib"], package: "libsqlite3-0")
        open = try library.function("sqlite3_open")
        close = try library.function("sqlite3_close")
        prepare = try library.function("sqlite3_prepare_v2")
        step = try library.function("sqlite3_step")
        finalize = try library.function("sqlite3_finalize")
        columnCount = try library.function("sqlite3_column_count")
        columnName = try library.function("sqlite3_column_name")
        columnText = try library.function("sqlite3_column_text")
    }
}
