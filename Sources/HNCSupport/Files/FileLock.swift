import Foundation

/// Makes other runs wait. The system lets go of it when this one ends, however it ends, and it leaves no file behind.
package struct FileLock {
    private let descriptor: Int32

    /// Waits for the lock on a folder, which is made if need be.
    package init(folder: String) throws {
        try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
        descriptor = open(folder, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw InputError(file: folder, "cannot write: \(Platform.lastError)") }
        // A file system without locks is no reason to stop.
        while flock(descriptor, LOCK_EX) != 0, errno == EINTR {}
    }

    /// Does `work` under the lock on a folder. It must not lock that folder again.
    package static func holding<Output>(folder: String, _ work: () throws -> Output) throws -> Output {
        let lock = try FileLock(folder: folder)
        defer { lock.release() }
        return try work()
    }

    /// For reading a file, changing it and writing it back. The lock is its folder's, since a write replaces the file.
    package static func editing<Output>(_ path: String, _ work: () throws -> Output) throws -> Output {
        try holding(folder: Paths.folder(of: Paths.absolute(path)), work)
    }

    package func release() { close(descriptor) }
}
