import HNCBytes
import HNCContracts
import HNCSupport

/// A page in the folder of failed pages. If it does not look like HN's, or its name is not its route, a hidden note
/// beside it says what it is.
struct KeptPage {
    private struct Note: Codable {
        static let currentVersion = 1
        static let kind = FileKind("note on a kept page", keys: ["hash", "key"], others: ["version"])

        var version = currentVersion
        /// What the monitor knows its route by.
        let key: String
        let hash: String
    }

    let path: String

    /// Nil for a page that is known by its name.
    var key: String? { note?.key }

    var isOurs: Bool {
        guard Files.hasContent(path) else { return false }
        return FileKind.page.includes(path) || (try? Files.read(path)).map(Self.hash) == note?.hash ?? ""
    }

    var hasItems: Bool { !((try? KeptItems(besidePage: path).read()) ?? [:]).isEmpty }

    func write(_ page: SourcePage, key: String) throws {
        let bytes = page.bytes
        if !isOurs { try FileKind.page.requireRoom(at: path) }
        if key == Paths.stem(of: path), FileKind.page.isShown(by: String(decoding: bytes, as: UTF8.self)) {
            try removeNote()
        } else {
            try Note.kind.write(JSON.text(Note(key: key, hash: Self.hash(of: bytes))).utf8, to: notePath)
        }
        try Files.write(bytes, to: path)
        // The page is worth more than its items, so a file of the user's in their place does not undo it.
        try? KeptItems(besidePage: path).write(from: page)
    }

    func remove() throws {
        guard isOurs else { return }
        try Files.remove(path)
        try KeptItems(besidePage: path).remove()
        try removeNote()
    }

    private func removeNote() throws {
        if Note.kind.includes(notePath) { try Files.remove(notePath) }
    }

    private var notePath: String { Paths.join(Paths.folder(of: path), ".\(Paths.stem(of: path)).json") }

    private var note: Note? { try? JSON.stored(Note.self, at: notePath, version: Note.currentVersion) }

    private static func hash(of bytes: [UInt8]) -> String { String(UInt64(hashing: bytes), radix: 16) }
}
