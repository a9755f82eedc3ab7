import Foundation
import HNCBytes

/// The temporary files and folders that exist now, so that a signal can remove them.
package enum Scratch {
    /// A thread may still be filling a folder that is being removed.
    private static let removalAttempts = 100
    private static let paths = Locked<Set<String>>([])

    /// Lends `work` a new folder that only this user can read, and then removes it.
    package static func withFolder<Output>(_ work: (_ folder: String) throws -> Output) throws -> Output {
        let folder = FileManager.default.temporaryDirectory.appending(path: "hncontract-\(UUID().uuidString)").path
        defer { remove(folder) }
        guard make(folder, by: { mkdir(folder, 0o700) }) == 0 else {
            throw InputError(file: folder, "cannot write: \(Platform.lastError)")
        }
        return try work(folder)
    }

    /// Makes a folder with those above it. It waits for `removeAll`, or it could bring a removed folder back.
    package static func makeFolders(_ path: String) throws {
        try paths.withLock { _ in
            try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
        }
    }

    /// Removes everything and ends the process. No thread can make more in the meantime.
    package static func removeAll(andExitWith code: Int32) -> Never {
        paths.withLock { paths -> Never in
            for path in paths {
                for _ in 0..<removalAttempts where Files.exists(path) {
                    try? FileManager.default.removeItem(atPath: path)
                }
            }
            _exit(code)
        }
    }

    /// Returns what the system call `create` does.
    static func make(_ path: String, by create: () -> Int32) -> Int32 {
        paths.withLock { paths in
            paths.insert(path)
            return create()
        }
    }

    static func remove(_ path: String) {
        try? FileManager.default.removeItem(atPath: path)
        paths.withLock { _ = $0.remove(path) }
    }
}
