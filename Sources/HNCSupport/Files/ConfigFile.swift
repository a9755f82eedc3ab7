/// Finds and opens a project's `hncontract.json`.
package enum ConfigFile {
    package static let name = "hncontract.json"
    private static let currentVersion = 1
    private static let sizeLimit = 1 << 20

    /// The nearest one in this folder or above it, up to the root of its repository. The path is absolute only if
    /// `folder` is.
    package static func find(from folder: String) -> String? {
        if Files.exists(Paths.join(folder, name)) { return Paths.join(folder, name) }
        let start = Paths.absolute(folder)
        let root = Paths.gitRoot(of: start) ?? "/"
        let above = sequence(first: start) { $0 == root ? nil : Paths.folder(of: $0) }.dropFirst()
        // A config names programs to start, and anybody can leave one in /tmp.
        let found = above.prefix { !Files.isSharedFolder($0) }.first { Files.exists(Paths.join($0, name)) }
        return found.map { Paths.join(folder.hasPrefix("/") ? $0 : Paths.relative($0, to: "."), name) }
    }

    /// Reads it by `open`, whose errors get the file's name.
    package static func read<Value>(_ path: String, by open: (JSON, _ folder: String) throws -> Value) throws -> Value {
        let json = try JSON(file: path, limit: sizeLimit, of: "config")
        if let version = json["version"] { try JSON.requireVersion(version.integer, atMost: currentVersion, in: path) }
        do {
            return try open(json, Paths.folder(of: path))
        } catch {
            throw InputError(file: path, "\(error)")
        }
    }
}
