import Foundation
import HNCSpawn

/// One step in laying out an enclosure's files.
struct LayoutStep: Sendable {
    // As in <sys/mount.h>, which other systems lack.
    private static let recursiveBindFlags: UInt = 0x1000 | 0x4000
    private static let plainFlags: UInt = 0x2 | 0x4 | 0x8

    private var action = HNC_MOUNT
    private var source: String?
    private let target: String
    private var type: String?
    private var options: String?
    private var flags: UInt = 0
    private var rights = FileRights(mode: 0o755)
    private var bytes: [UInt8] = []
    private var isOptional = false

    static func folder(_ path: String, rights: FileRights = FileRights(mode: 0o755)) -> LayoutStep {
        LayoutStep(action: HNC_MAKE_FOLDER, target: path, rights: rights)
    }

    static func file(_ path: String, holding bytes: [UInt8] = [], rights: FileRights = FileRights(mode: 0o644))
        -> LayoutStep
    {
        LayoutStep(action: HNC_MAKE_FILE, target: path, rights: rights, bytes: bytes)
    }

    static func copy(_ source: String, to path: String, rights: FileRights) -> LayoutStep {
        LayoutStep(action: HNC_COPY_FILE, source: source, target: path, rights: rights)
    }

    static func link(_ path: String, to destination: String) -> LayoutStep {
        LayoutStep(action: HNC_MAKE_LINK, source: destination, target: path)
    }

    static func readOnly(_ path: String) -> LayoutStep { LayoutStep(action: HNC_MAKE_READ_ONLY, target: path) }

    static func enter(_ path: String) -> LayoutStep { LayoutStep(action: HNC_ENTER, target: path) }

    static func memory(at path: String, mode: Int = 0o755) -> LayoutStep {
        let options = "size=\(Enclosure.writtenBytesLimit),mode=\(String(mode, radix: 8))"
        return LayoutStep(source: "tmpfs", target: path, type: "tmpfs", options: options)
    }

    /// It is read-only if its source is.
    static func bind(_ source: String, to target: String) -> LayoutStep {
        LayoutStep(source: source, target: target, flags: recursiveBindFlags)
    }

    /// - Parameter empty: An empty folder, since the kernel wants two layers.
    static func readOnlyOverlay(on lower: String, empty: String, at target: String) -> LayoutStep {
        LayoutStep(source: "overlay", target: target, type: "overlay", options: "lowerdir=\(escaped(lower)):\(empty)")
    }

    static func overlay(on lower: String, upper: String, work: String, at target: String) -> LayoutStep {
        let options = "lowerdir=\(escaped(lower)),upperdir=\(upper),workdir=\(work),userxattr"
        return LayoutStep(source: "overlay", target: target, type: "overlay", options: options)
    }

    static func processes(at path: String) -> LayoutStep {
        LayoutStep(source: "proc", target: path, type: "proc", flags: plainFlags)
    }

    static func terminals(at path: String) -> LayoutStep {
        LayoutStep(source: "devpts", target: path, type: "devpts", options: "ptmxmode=666")
    }

    var optional: LayoutStep {
        var step = self
        step.isOptional = true
        return step
    }

    /// Completes "could not …".
    var purpose: String {
        switch action {
        case HNC_MOUNT: "mount \(type ?? source ?? "") \(options.map { "(\($0)) " } ?? "")at \(target)"
        case HNC_MAKE_READ_ONLY: "make the files read-only, which takes Linux 5.12"
        case HNC_ENTER: "make \(target) the root"
        default: "make \(target)"
        }
    }

    static func withCSteps<Result>(_ steps: [LayoutStep], _ body: (UnsafeBufferPointer<HNCStep>) -> Result) -> Result {
        let copies = steps.map { $0.copyForC() }
        defer {
            for step in copies {
                for text in [step.source, step.target, step.type, step.options] { free(text) }
                step.bytes?.deallocate()
            }
        }
        return copies.withUnsafeBufferPointer(body)
    }

    private func copyForC() -> HNCStep {
        func copy(_ text: String?) -> UnsafeMutablePointer<CChar>? { text.flatMap { strdup($0) } }
        let content = UnsafeMutablePointer<UInt8>.allocate(capacity: bytes.count)
        content.initialize(from: bytes, count: bytes.count)
        return HNCStep(
            action: Int32(action), source: copy(source), target: copy(target), type: copy(type), options: copy(options),
            flags: flags, mode: rights.mode, user: rights.user, group: rights.group, bytes: content,
            byte_count: bytes.count, is_optional: isOptional ? 1 : 0)
    }

    private static func escaped(_ path: String) -> String {
        path.map { ",:\\".contains($0) ? "\\\($0)" : "\($0)" }.joined()
    }
}
