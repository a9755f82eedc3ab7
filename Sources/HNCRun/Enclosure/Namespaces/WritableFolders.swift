import Foundation
import HNCSupport

/// The folders in which a program may write. In each start they get an overlay, whose upper half is in memory.
///
/// A folder with a mount inside can have none. The overlay then lies on a copy of its top level, which all starts share.
struct WritableFolders: Sendable {
    static let largestCopy = 64 << 20
    private static let copyLimit = 192 << 20

    /// The project, the home and the temporary folders; and the programs under `/run`, which would else be hidden. A
    /// folder stands before those inside it.
    let places: [String]
    /// By their numbers in the layer.
    private(set) var folders: [String] = []
    /// For each start.
    private(set) var steps: [LayoutStep] = []
    /// For all starts.
    private(set) var copyingSteps: [LayoutStep] = []
    private let project: String
    private let mounts: MountTable
    /// By place, how many more bytes may be copied. What lies in the temporary folders is other programs'.
    private var room: [(place: String, bytes: Int)]

    init(for folder: String, mounts: MountTable) {
        self.mounts = mounts
        let environment = ProcessInfo.processInfo.environment
        let ownHome = environment["HOME"].map(Paths.absolute)
        // A script may write beside its own folder.
        project = Paths.gitRoot(of: folder).flatMap { $0 == ownHome || $0 == "/" ? nil : $0 } ?? folder
        let home = ownHome ?? project
        room = [(project, Self.copyLimit), (home, Self.copyLimit)]
        let temporary = ["/tmp", "/var/tmp", environment["TMPDIR"] ?? "/tmp"].map(Paths.absolute)
        let programs = environment["PATH", default: ""].split(separator: ":").map { Paths.parent(of: String($0)) }
        let wanted = temporary + [home, project] + programs.filter { $0.hasPrefix("/run/") }
        places = Set(wanted).filter { $0 != "/" && Files.isFolder($0) }.sorted()
        for place in places {
            // Under `/run` and `/dev/shm`, the way to it has just been hidden.
            steps += ReadOnlyRoot.makingFolders(upTo: place)
            add(place)
        }
    }

    /// Where the overlay cannot be made, the folder stays as the read-only root has it.
    private mutating func add(_ folder: String) {
        guard !folders.contains(folder), let entry = FileEntry(folder) else { return }
        let own = "\(ReadOnlyRoot.layer)/\(folders.count)"
        let copy = "\(ReadOnlyRoot.copies)/\(folders.count)"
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
        let placeholders = copyTopLevel(of: folder, to: copy)
        steps.append(overlay(on: copy))
        for path in placeholders.folders { add(path) }
        steps += placeholders.files.map { LayoutStep.bind($0, to: ReadOnlyRoot.path + $0).optional }
    }

    /// Returns what has only an empty placeholder in the copy.
    private mutating func copyTopLevel(of folder: String, to copy: String) -> (folders: [String], files: [String]) {
        var placeholders: (folders: [String], files: [String]) = ([], [])
        copyingSteps.append(.folder(copy))
        let entries = mounts.names(in: folder).compactMap { name in
            FileEntry(Paths.join(folder, name)).map { (name, $0) }
        }
        for (name, entry) in entries.sorted(by: { $0.1.size < $1.1.size }) {
            let original = Paths.join(folder, name)
            let twin = Paths.join(copy, name)
            switch entry.kind {
            case .folder:
                copyingSteps.append(.folder(twin, rights: entry.rights))
                placeholders.folders.append(original)
            case .file where takeRoom(for: original, size: entry.size):
                copyingSteps.append(LayoutStep.copy(original, to: twin, rights: entry.rights).optional)
            case .file:
                copyingSteps.append(.file(twin, rights: entry.rights))
                placeholders.files.append(original)
            case .link: copyingSteps += LayoutStep.copy(ofLink: original, at: twin)
            case .other: continue
            }
        }
        return placeholders
    }

    private mutating func takeRoom(for file: String, size: Int) -> Bool {
        guard let index = room.firstIndex(where: { Paths.isInside(file, $0.place) }),
            size <= min(Self.largestCopy, room[index].bytes)
        else { return false }
        room[index].bytes -= size
        return true
    }
}
