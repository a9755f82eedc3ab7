import Foundation
import HNCFiles
import HNCText

/// The folders in which a program may write: each gets an overlay, whose upper half is in memory. All else is read-only.
struct Overlays: Sendable {
    /// The overlays are made here, while every original can still be reached, and then moved into place. The real
    /// `/proc` is mounted over it last.
    static let stage = "/proc"
    private static let largestCopy = 8 << 20

    /// By their numbers on the stage.
    private(set) var folders: [String] = []
    /// To be made first.
    private(set) var staging: [Mount] = []
    /// To be made once `/run` is hidden.
    private(set) var placing: [Mount] = []
    private let project: String
    private let scratch: String
    private let mountPoints: Set<String>

    /// The project, the home and the temporary folders; and the programs under `/run`, which would else be hidden.
    init(for folder: String, scratch: String) throws {
        let environment = ProcessInfo.processInfo.environment
        let home = environment["HOME"].map(Paths.absolute)
        // A script may write beside its own folder.
        project = Paths.gitRoot(of: folder).flatMap { top in top == home || top == "/" ? nil : top } ?? folder
        self.scratch = scratch
        mountPoints = Self.mountPoints()
        let temporary = ["/tmp", "/var/tmp", environment["TMPDIR"] ?? "/tmp"].map(Paths.absolute)
        let programs = environment["PATH", default: ""].split(separator: ":").map { entry in
            Paths.parent(of: String(entry))
        }
        let all = Set(temporary + [home ?? project, project] + programs.filter { entry in entry.hasPrefix("/run/") })
        // A folder sorts before those inside it, and so is placed before them.
        for place in all.sorted() where place != "/" && Files.isFolder(place) { try add(place) }
    }

    private mutating func add(_ folder: String) throws {
        guard !folders.contains(folder) else { return }
        let own = "\(Self.stage)/\(folders.count)"
        folders.append(folder)
        // The kernel makes no overlay on a folder that has mounts inside it. A copy of its top level stands in for it.
        let hasMounts = mountPoints.contains { point in point != folder && Paths.isInside(point, folder) }
        let lower = hasMounts ? "\(scratch)/tops/\(folders.count)" : folder
        let overlay = Mount.overlay(on: lower, upper: own + "/upper", work: own + "/work", at: own + "/root")
        staging += ["", "/upper", "/work", "/root"].map { name in .folder(own + name) }
        // Where the overlay cannot be made, the read-only original under it is moved in its place.
        staging += [Mount.bind(folder, to: own + "/root").optional, folder == project ? overlay : overlay.optional]
        placing += Paths.upwards(from: folder).filter { place in !place.isEmpty }.reversed().map(Mount.folder)
        placing.append(
            folder == project ? .move(own + "/root", to: folder) : Mount.move(own + "/root", to: folder).optional)
        if hasMounts { try copyTopLevel(of: folder, to: lower, original: own + "/root") }
    }

    private mutating func copyTopLevel(of folder: String, to copy: String, original: String) throws {
        let manager = FileManager.default
        try manager.createDirectory(atPath: copy, withIntermediateDirectories: true)
        for name in ((try? manager.contentsOfDirectory(atPath: folder)) ?? []).sorted() {
            let (path, twin) = (Paths.join(folder, name), Paths.join(copy, name))
            guard let entry = FileEntry(path) else { continue }
            switch entry.kind {
            case .folder:
                try manager.createDirectory(atPath: twin, withIntermediateDirectories: true)
                try add(path)
            case .link:
                try? manager.copyItem(atPath: path, toPath: twin)
            case .file:
                // A hidden file may hold secrets, which must not be copied.
                let isCopied = Paths.isInside(folder, project) && !name.hasPrefix(".") && entry.size <= Self.largestCopy
                if isCopied, (try? manager.copyItem(atPath: path, toPath: twin)) != nil { continue }
                try Files.write([], to: twin)
                placing.append(Mount.bind(Paths.join(original, name), to: path).optional)
            case .other:
                continue
            }
        }
    }

    private static func mountPoints() -> Set<String> {
        let table = (try? Files.read("/proc/self/mountinfo")).map { bytes in String(decoding: bytes, as: UTF8.self) }
        let escapes = [("\\040", " "), ("\\011", "\t"), ("\\012", "\n"), ("\\134", "\\")]
        return Set(
            (table ?? "").lines.compactMap { line in line.split(separator: " ").dropFirst(4).first }.map { point in
                escapes.reduce(String(point)) { point, escape in point.replacing(literal: escape.0, with: escape.1) }
            })
    }
}
