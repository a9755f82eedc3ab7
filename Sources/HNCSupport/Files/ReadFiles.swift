import Foundation
import HNCBytes

/// Remembers which files this process has read, under any name, so that no report is written over one.
package enum ReadFiles {
    private struct Identity: Hashable {
        let device: UInt64
        let inode: UInt64

        init(_ status: stat) {
            device = UInt64(truncatingIfNeeded: status.st_dev)
            inode = UInt64(status.st_ino)
        }
    }

    private static let identities = Locked<Set<Identity>>([])

    static func add(_ status: stat) {
        guard status.st_mode & S_IFMT == S_IFREG else { return }
        identities.withLock { $0.insert(Identity(status)) }
    }

    package static func contains(_ path: String) -> Bool {
        var status = stat()
        guard SystemPath.with(path, { stat($0, &status) }) == 0 else { return false }
        return identities.withLock { [status] identities in identities.contains(Identity(status)) }
    }
}
