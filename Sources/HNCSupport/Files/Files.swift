import Foundation
import HNCBytes

package enum Files {
    /// The largest file that is read at all.
    package static let sizeLimit = 32 << 20

    /// The system gives up on a chain of links at about this length too.
    private static let linkLimit = 40
    /// Enough to tell the largest file that we write.
    private static let peekLimit = 1 << 28

    /// Reads a file, or standard input for `-`. It stops at the limit, so an endless source costs no more.
    package static func read(_ path: String, limit: Int = sizeLimit, of what: String = "file") throws -> [UInt8] {
        try read(path, limit: limit, of: what, noting: ReadFiles.add)
    }

    /// Reads a file only to see whose it is, which does not make it an input.
    static func peek(_ path: String) throws -> [UInt8] { try read(path, limit: peekLimit, of: "file") { _ in } }

    private static func read(_ path: String, limit: Int, of what: String, noting note: (stat) -> Void) throws -> [UInt8]
    {
        let descriptor = path == "-" ? STDIN_FILENO : SystemPath.with(path) { open($0, O_RDONLY | O_CLOEXEC) }
        guard descriptor >= 0 else { throw InputError(file: path, Platform.lastError) }
        defer { if path != "-" { close(descriptor) } }
        var status = stat()
        fstat(descriptor, &status)
        note(status)
        var tooLarge: InputError { InputError(file: path, "it is over the \(what) size limit of \(limit >> 20) MB") }
        guard status.st_size <= limit else { throw tooLarge }

        var bytes: [UInt8] = []
        var room = status.st_size > 0 ? Int(status.st_size) + 1 : 1 << 16
        while true {
            var received = 0
            let chunk = [UInt8](unsafeUninitializedCapacity: room) { buffer, count in
                received = Foundation.read(descriptor, buffer.baseAddress, room)
                count = max(received, 0)
            }
            if received < 0, errno != EINTR { throw InputError(file: path, Platform.lastError) }
            if bytes.isEmpty { bytes = chunk } else { bytes += chunk }
            guard bytes.count <= limit else { throw tooLarge }
            if received == 0 || (status.st_size > 0 && bytes.count == status.st_size) { return bytes }
            room = 1 << 16
        }
    }

    /// Reads UTF-8 without its byte-order mark, and with LF for CRLF and CR.
    package static func text(_ path: String, limit: Int = sizeLimit, of what: String = "file") throws -> String {
        let bytes = try read(path, limit: limit, of: what)
        let body = bytes.dropFirst(bytes.byteOrderMarkLength)
        guard !body.contains(0), let text = String(utf8: body) else {
            throw InputError(file: path, "it is not UTF-8 text; save it with the UTF-8 encoding")
        }
        return text.withUnixLineEnds
    }

    /// Writes beside the target and renames, so that a crash or a full disk leaves the old file whole. It keeps the
    /// old file's permissions. It asks nobody's leave, so among the user's files write through a `FileKind`.
    package static func write(_ bytes: some Sequence<UInt8>, to path: String) throws {
        if let descriptor = openDescriptor(named: path) {
            guard write(Array(bytes), to: descriptor) else {
                throw InputError(file: path, "cannot write: \(Platform.lastError)")
            }
            return
        }
        let target = Paths.absolute(end(ofLinksAt: path))
        var status = stat()
        // A device or a pipe, such as /dev/null, must not be replaced.
        let exists = SystemPath.with(path) { stat($0, &status) } == 0
        let isStream = exists && status.st_mode & S_IFMT != S_IFREG
        let folder = Paths.folder(of: target)
        let scratch = Paths.join(folder, ".\(UUID().uuidString).tmp")
        if !exists { try? Scratch.makeFolders(folder) }
        defer { Scratch.remove(scratch) }
        let descriptor = isStream ? openToAppend(path) : Scratch.make(scratch) { openToAppend(scratch) }
        guard descriptor >= 0 else { throw InputError(file: path, "cannot write: \(Platform.lastError)") }
        defer { close(descriptor) }
        if exists, !isStream {
            // Only root may give a file away, and some file systems have no modes. Neither is worth the write.
            _ = fchown(descriptor, status.st_uid, status.st_gid)
            fchmod(descriptor, status.st_mode & 0o7777)
        }
        guard write(Array(bytes), to: descriptor),
            isStream || (fsync(descriptor) == 0 && move(scratch, to: target))
        else {
            throw InputError(file: path, "cannot write: \(Platform.lastError)")
        }
    }

    private static func openToAppend(_ path: String) -> Int32 {
        SystemPath.with(path) { open($0, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0o666) }
    }

    /// The number of one of our own streams, such as 1 for `/dev/stdout`. The shell may have led it into any file.
    static func openDescriptor(named path: String) -> Int32? {
        if ["/dev/fd", "/proc/self/fd"].contains(Paths.parent(of: path)) { return Int32(Paths.name(of: path)) }
        return ["/dev/stdout": STDOUT_FILENO, "/dev/stderr": STDERR_FILENO][path]
    }

    /// A link to a file that is not there yet is the user's, and must stay a link.
    private static func end(ofLinksAt path: String) -> String {
        var end = path
        for _ in 0..<linkLimit where !exists(end) {
            guard let next = try? FileManager.default.destinationOfSymbolicLink(atPath: end) else { break }
            end = Paths.join(Paths.folder(of: end), next)
        }
        return end
    }

    private static func move(_ path: String, to target: String) -> Bool {
        SystemPath.with(path) { old in SystemPath.with(target) { rename(old, $0) } } == 0
    }

    /// The files below a folder that are named like those which `write` leaves if it is killed before it can rename.
    package static func leftovers(in folder: String) -> [String] {
        let paths = (try? FileManager.default.subpathsOfDirectory(atPath: folder)) ?? []
        return paths.sorted().map { Paths.join(folder, $0) }.filter { path in
            let name = Paths.name(of: path)
            return name.hasPrefix(".") && name.hasSuffix(".tmp")
                && UUID(uuidString: String(name.dropFirst().dropLast(4))) != nil
        }
    }

    package static func append(_ text: String, to path: String) throws {
        let descriptor = openToAppend(path)
        defer { close(descriptor) }
        guard descriptor >= 0, write(Array(text.utf8), to: descriptor) else {
            throw InputError(file: path, "cannot write: \(Platform.lastError)")
        }
    }

    @discardableResult
    package static func write(_ bytes: [UInt8], to descriptor: Int32) -> Bool {
        var rest = bytes[...]
        while !rest.isEmpty {
            let written = rest.withUnsafeBytes { Foundation.write(descriptor, $0.baseAddress, $0.count) }
            if written < 0, errno != EINTR { return false }
            rest = rest.dropFirst(max(written, 0))
        }
        return true
    }

    package static func remove(_ path: String) throws {
        guard SystemPath.with(path, unlink) == 0 else {
            throw InputError(file: path, "cannot remove: \(Platform.lastError)")
        }
    }

    package static func removeIfEmpty(folder: String) { _ = SystemPath.with(folder, rmdir) }

    package static func exists(_ path: String) -> Bool { SystemPath.with(path) { access($0, F_OK) } == 0 }

    /// True for a regular file that holds something.
    package static func hasContent(_ path: String) -> Bool {
        var status = stat()
        return SystemPath.with(path) { stat($0, &status) } == 0 && status.st_mode & S_IFMT == S_IFREG
            && status.st_size > 0
    }

    /// Root may write any file, and a mode without a right to write still says that nobody should.
    package static func isReadOnly(_ path: String) -> Bool {
        var status = stat()
        return SystemPath.with(path) { name in
            stat(name, &status) != 0 || status.st_mode & 0o222 == 0 || access(name, W_OK) != 0
        }
    }

    /// True for a symbolic link, even one that leads nowhere.
    package static func isLink(_ path: String) -> Bool {
        var status = stat()
        return SystemPath.with(path) { lstat($0, &status) } == 0 && status.st_mode & S_IFMT == S_IFLNK
    }

    /// True for a folder such as `/tmp`, in which all users keep files.
    static func isSharedFolder(_ path: String) -> Bool {
        var status = stat()
        return SystemPath.with(path) { stat($0, &status) } == 0 && status.st_mode & 0o1002 == 0o1002
    }

    package static func isFolder(_ path: String) -> Bool {
        var status = stat()
        return SystemPath.with(path) { stat($0, &status) } == 0 && status.st_mode & S_IFMT == S_IFDIR
    }
}

extension String {
    /// With LF for CRLF and CR.
    var withUnixLineEnds: String {
        guard utf8.contains(.carriageReturn) else { return self }
        return replacingOccurrences(of: "\r\n?", with: "\n", options: .regularExpression)
    }
}
