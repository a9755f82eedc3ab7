import Foundation
import HNCSupport

/// What is mounted where, outside the enclosure.
struct MountTable: Sendable {
    /// Nothing can listen in these, and the kernel makes no overlay on some of them.
    private static let typesWithoutSockets: Set = ["vfat", "exfat", "msdos", "squashfs", "erofs", "iso9660"]
    private static let escapes = [("\\040", " "), ("\\011", "\t"), ("\\012", "\n"), ("\\134", "\\")]

    private var types: [String: String] = [:]
    /// For each folder that has a mount inside, the names in it that lead to one.
    private var waysToMounts: [String: Set<String>] = [:]

    init() {
        let table = String(decoding: (try? Files.read("/proc/self/mountinfo")) ?? [], as: UTF8.self)
        for fields in table.lines.map({ $0.split(separator: " ") }) {
            guard let written = fields.dropFirst(4).first,
                let type = fields.drop(while: { $0 != "-" }).dropFirst().first
            else { continue }
            let point = Self.escapes.reduce(String(written)) { $0.replacing(literal: $1.0, with: $1.1) }
            types[point] = String(type)
            for path in Paths.upwards(from: point) where !path.isEmpty && path != "/" {
                waysToMounts[Paths.folder(of: path), default: []].insert(Paths.name(of: path))
            }
        }
    }

    /// The kernel lets nobody but root make an overlay on a folder with a mount inside. And a look into a folder that
    /// is mounted on demand would set that off.
    func allowsOverlay(on folder: String) -> Bool { waysToMounts[folder] == nil && types[folder] != "autofs" }

    func canHoldSockets(_ folder: String) -> Bool { !Self.typesWithoutSockets.contains(types[folder] ?? "") }

    /// Of a folder that cannot be listed, those that lead to a mount.
    func names(in folder: String) -> [String] {
        let listed = types[folder] == "autofs" ? nil : try? FileManager.default.contentsOfDirectory(atPath: folder)
        return (waysToMounts[folder] ?? []).union(listed ?? []).sorted()
    }
}
