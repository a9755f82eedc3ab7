import Foundation
import HNCSystem
import HNCText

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

    package func release() { close(descriptor) }
}
