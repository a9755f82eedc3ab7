import Foundation
import HNCSupport

/// The folders in which one start of a program may write. Each gets an overlay, whose upper half is in memory.
struct WritableFolders {
    /// The project, the home and the temporary folders; and the programs under `/run`, which would else be hidden.
    struct Places: Sendable {
        let project: String
        /// A folder stands before those inside it.
        let all: [String]

        init(for folder: String) {
            let environment = ProcessInfo.processInfo.environment
            let home = environment["HOME"].map(Paths.absolute)
            // A script may write beside its own folder.
            project = Paths.gitRoot(of: folder).flatMap { $0 == home || $0 == "/" ? nil : $0 } ?? folder
            let temporary = ["/tmp", "/var/tmp", environment["TMPDIR"] ?? "/tmp"].map(Paths.absolute)
            let programs = environment["PATH", default: ""].split(separator: ":").map { Paths.parent(of: String($0)) }
            let wanted = temporary + [home ?? project, project] + programs.filter { $0.hasPrefix("/run/") }
            all = Set(wanted).filter { $0 != "/" && Files.isFolder($0) }.sorted()
        }
    }

    private static let largestCopy = 8 << 20

    /// By their numbers in the layer.
    private(set) var folders: [String] = []
    private(set) var steps: [LayoutStep] = []
    private let project: String
    private let mounts: MountTable

    init(_ places: Places, mounts: MountTable) {
        project = places.project
        self.mounts = mounts
        for place in places.all {
            // Under `/run` and `/dev/shm`, the way to it has just been hidden.
            steps += ReadOnlyRoot.makingFolders(upTo: place)
            add(place)
        }
    }

    /// Where the overlay cannot be made, the folder stays as the read-only root has it.
    private mutating func add(_ folder: String) {
        guard !folders.contains(folder), let entry = FileEntry(folder) else { return }
        let own = "\(ReadOnlyRoot.layer)/\(folders.count)"
        let twin = ReadOnlyRoot.path + folder
        folders.append(folder)
        steps += [.folder(own), .folder(own + "/upper", rights: entry.rights), .folder(own + "/work")]
        func overlay(on lower: String) -> LayoutStep {
            let step = LayoutStep.overlay(on: lower, upper: own + "/upper", work: own + "/work", at: twin)
            return folder == project ? step : step.optional
        }
        guard !mounts.allowsOverlay(on: folder) else {
            if !mounts.canHoldSockets(folder) { steps.append(LayoutStep.bind(folder, to: twin).optional) }
            steps.append(overlay(on: folder))
            return
        }
        let placeholders = copyTopLevel(of: folder, to: own + "/lower")
        steps.append(overlay(on: own + "/lower"))
        for path in placeholders.folders { add(path) }
        steps += placeholders.files.map { LayoutStep.bind($0, to: ReadOnlyRoot.path + $0).optional }
    }

    /// Returns what has only an empty placeholder in the copy.
    private mutating func copyTopLevel(of folder: String, to copy: String) -> (folders: [String], files: [String]) {
        var placeholders: (folders: [String], files: [String]) = ([], [])
        steps.append(.folder(copy))
        for name in mounts.names(in: folder) {
            let original = Paths.join(folder, name)
            let twin = Paths.join(copy, name)
            guard let entry = FileEntry(original) else { continue }
            switch entry.kind {
            case .folder:
                steps.append(.folder(twin, rights: entry.rights))
                placeholders.folders.append(original)
            case .file:
                let bytes = Paths.isInside(folder, project) ? try? Files.read(original, limit: Self.largestCopy) : nil
                steps.append(.file(twin, holding: bytes ?? [], rights: entry.rights))
                if bytes == nil { placeholders.files.append(original) }
            case .link: steps += LayoutStep.copy(ofLink: original, at: twin)
            case .other: continue
            }
        }
        return placeholders
    }
}
