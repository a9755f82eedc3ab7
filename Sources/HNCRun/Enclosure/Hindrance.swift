import HNCBytes

/// A limit of the enclosure, which a program has met. It is known by the words in which the system refuses.
struct Hindrance: Sendable, Equatable, CustomStringConvertible {
    static let fullDisk = Hindrance(
        ["no space left on device", "disk is full", "enospc"],
        forbidding: "write more than \(Enclosure.writtenBytesLimit >> 20) MB")
    static let takenPort = Hindrance(
        ["address already in use", "eaddrinuse"],
        forbidding: "listen on port 443 of every address, or on a port for mail")

    private static let all = [
        fullDisk,
        Hindrance(
            ["read-only file system", "readonly database"],
            forbidding: "write outside its project, the home and the temporary folders, "
                + "or to a file of over \(WritableFolders.largestCopy >> 20) MB that lies beside a mount"),
        Hindrance(
            ["cross-device link"], forbidding: "rename a folder that was there before, or move a file between mounts"),
        Hindrance(["value too large for defined data type"], forbidding: "change a file of another user or group"),
        Hindrance(["resource busy"], forbidding: "remove a folder that lies beside a mount"),
        takenPort,
        Hindrance(
            [
                "connection refused", "econnrefused", "network is unreachable", "enetunreach", ".s.pgsql",
                "mysql server", "mysqld.sock",
            ],
            forbidding: "reach a server of yours. A database server stays yours to start: "
                + "start it within the command, as \"A database\" in docs/run.md shows"),
    ]

    let description: String
    private let errors: [String]

    private init(_ errors: [String], forbidding deed: String) {
        self.errors = errors
        description = "the enclosure lets no program \(deed)"
    }

    /// Nil if the text tells of none.
    init?(namedIn bytes: [UInt8]) {
        let text = bytes.map(\.lowercased)
        guard let found = Self.all.first(where: { $0.errors.contains(where: text.contains(literal:)) }) else {
            return nil
        }
        self = found
    }
}
