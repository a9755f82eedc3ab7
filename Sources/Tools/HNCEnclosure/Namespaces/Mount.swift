import Foundation
import HNCSpawn

/// One step in laying out an enclosure's files.
struct Mount: Sendable {
    // As in <sys/mount.h>, which other systems lack.
    private static let (bindFlag, moveFlag, recursiveFlag) = (UInt(0x1000), UInt(0x2000), UInt(0x4000))
    private static let plainFlags = UInt(0x2 | 0x4 | 0x8)

    /// Nil makes a folder.
    private var source: String?
    let target: String
    private var type: String?
    private var options: String?
    private var flags: UInt = 0
    private var isOptional = false

    static func folder(_ path: String) -> Mount { Mount(target: path, isOptional: true) }

    static func memory(at path: String, bytes: Int) -> Mount {
        Mount(source: "tmpfs", target: path, type: "tmpfs", options: "size=\(bytes)")
    }

    /// It stays read-only, as its source is.
    static func bind(_ source: String, to target: String) -> Mount {
        Mount(source: source, target: target, flags: bindFlag | recursiveFlag)
    }

    static func move(_ source: String, to target: String) -> Mount {
        Mount(source: source, target: target, flags: moveFlag)
    }

    static func overlay(on lower: String, upper: String, work: String, at target: String) -> Mount {
        let escaped = lower.map { sign in ",:\\".contains(sign) ? "\\\(sign)" : "\(sign)" }.joined()
        let options = "lowerdir=\(escaped),upperdir=\(upper),workdir=\(work),userxattr"
        return Mount(source: "overlay", target: target, type: "overlay", options: options)
    }

    static let processes = Mount(source: "proc", target: "/proc", type: "proc", flags: plainFlags)

    var optional: Mount {
        var mount = self
        mount.isOptional = true
        return mount
    }

    /// Completes "could not …".
    var purpose: String { "mount \(type ?? source ?? "") \(options.map { text in "(\(text)) " } ?? "")at \(target)" }

    static func withCMounts<Result>(_ mounts: [Mount], _ body: ([HNCMount]) -> Result) -> Result {
        func copy(_ text: String?) -> UnsafeMutablePointer<CChar>? { text.flatMap { text in strdup(text) } }
        let copies = mounts.map { mount in
            HNCMount(
                source: copy(mount.source), target: copy(mount.target), type: copy(mount.type),
                options: copy(mount.options),
                flags: mount.flags, is_optional: mount.isOptional ? 1 : 0)
        }
        defer {
            for mount in copies { for text in [mount.source, mount.target, mount.type, mount.options] { free(text) } }
        }
        return body(copies)
    }
}
