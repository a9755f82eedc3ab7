import Foundation
import HNCSupport

/// A stand-in for the machine's files, which is laid out once for all starts of a program.
///
/// A read-only mount stops neither a connection to a socket file nor a write to a named pipe. But seen through an
/// overlay they are other files, at which nobody listens. So every folder is seen through one.
struct ReadOnlyRoot {
    /// Everything is put together here, while the originals can still be reached.
    private static let stage = "/proc"
    static let path = stage + "/root"
    /// For the file system that takes what one start writes.
    static let layer = stage + "/layer"
    /// For copies of folders that can have no overlay.
    static let copies = stage + "/copies"
    private static let empty = stage + "/empty"
    /// These are not the machine's own.
    private static let ownFolders = ["/dev", "/dev/pts", "/dev/shm", "/proc", "/run", "/sys"]
    /// No printer, serial port or disk is among them.
    private static let devices = ["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom", "/dev/tty"]
    private static let deviceLinks = [
        "/dev/fd": "/proc/self/fd", "/dev/stdin": "/proc/self/fd/0", "/dev/stdout": "/proc/self/fd/1",
        "/dev/stderr": "/proc/self/fd/2", "/dev/ptmx": "pts/ptmx",
    ]

    private(set) var steps: [LayoutStep]
    private let mounts: MountTable

    init(_ mounts: MountTable, under writable: WritableFolders) {
        self.mounts = mounts
        steps = [.memory(at: Self.stage)] + [Self.path, Self.layer, Self.copies, Self.empty].map { .folder($0) }
        steps.append(.memory(at: Self.path))
        addOwnFolders()
        addEntries(of: "/")
        // They must be there, even inside a folder that cannot be listed.
        steps += writable.places.flatMap(Self.makingFolders(upTo:))
        steps += writable.copyingSteps
        steps.append(.readOnly("/"))
    }

    static func makingFolders(upTo folder: String) -> [LayoutStep] {
        Paths.upwards(from: folder).reversed().map { LayoutStep.folder(path + $0).optional }
    }

    private mutating func addOwnFolders() {
        steps += Self.ownFolders.map { .folder(Self.path + $0) }
        steps.append(LayoutStep.bind("/sys", to: Self.path + "/sys").optional)
        for device in Self.devices { addFile(device) }
        steps += Self.deviceLinks.map { name, destination in .link(Self.path + name, to: destination) }
    }

    /// A socket, a pipe or a device among them is left out.
    private mutating func addEntries(of folder: String) {
        for original in mounts.names(in: folder).map({ Paths.join(folder, $0) }) {
            guard !Self.ownFolders.contains(original), let entry = FileEntry(original) else { continue }
            switch entry.kind {
            case .folder: addFolder(original, rights: entry.rights)
            case .file: addFile(original)
            case .link: steps += LayoutStep.copy(ofLink: original, at: Self.path + original)
            case .other: continue
            }
        }
    }

    /// One that cannot have an overlay stays empty.
    private mutating func addFolder(_ original: String, rights: FileRights) {
        let twin = Self.path + original
        steps.append(.folder(twin, rights: rights))
        if !mounts.allowsOverlay(on: original) {
            addEntries(of: original)
        } else if mounts.canHoldSockets(original) {
            steps.append(LayoutStep.readOnlyOverlay(on: original, empty: Self.empty, at: twin).optional)
        } else {
            steps.append(LayoutStep.bind(original, to: twin).optional)
        }
    }

    private mutating func addFile(_ original: String) {
        steps += [.file(Self.path + original), LayoutStep.bind(original, to: Self.path + original).optional]
    }
}

extension LayoutStep {
    /// None if the link has gone.
    static func copy(ofLink original: String, at path: String) -> [LayoutStep] {
        guard let destination = try? FileManager.default.destinationOfSymbolicLink(atPath: original) else { return [] }
        return [.link(path, to: destination)]
    }
}
