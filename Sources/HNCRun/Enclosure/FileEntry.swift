import Foundation

/// What a path is, without following a link.
struct FileEntry: Hashable {
    enum Kind { case file, folder, link, other }

    let kind: Kind
    let size: Int
    let rights: FileRights
    private let modified: Date?

    init?(_ path: String) {
        guard let attributes = try? FileManager.default.attributesOfItem(atPath: path) else { return nil }
        func number(_ key: FileAttributeKey) -> NSNumber { attributes[key] as? NSNumber ?? 0 }
        let kinds: [FileAttributeType: Kind] = [.typeRegular: .file, .typeDirectory: .folder, .typeSymbolicLink: .link]
        kind = (attributes[.type] as? FileAttributeType).flatMap { kinds[$0] } ?? .other
        size = number(.size).intValue
        rights = FileRights(
            mode: number(.posixPermissions).uint32Value, user: number(.ownerAccountID).uint32Value,
            group: number(.groupOwnerAccountID).uint32Value)
        modified = attributes[.modificationDate] as? Date
    }
}

/// Whose a file is, and who may use it.
struct FileRights: Hashable, Sendable {
    let mode: UInt32
    var user = geteuid()
    var group = getegid()
}
