import Foundation
import HNCProcesses
import HNCSupport

/// Lists the source files that are a project's own.
struct SourceListing {
    /// A file to read.
    struct Entry: Sendable {
        let path: String
        /// From the folder that was named. What lies above that says nothing about the file.
        let innerPath: String
        let language: Language
        /// The folder or file that was named.
        let root: String

        var isNamed: Bool { root == path }
    }

    /// What a build writes, and what we store.
    private static let generatedEndings = [
        ".min.js", "-min.js", ".min.css", ".bundle.js", "-lock.json", ".golden.json", ".meta.json", ".output.json",
        "hncontract.json", "profile.json",
    ]
    private static let secondsForGit = 60.0

    private(set) var entries: [Entry] = []
    /// The folders whose names suggest, and do not prove, that they hold a build or other people's code.
    private(set) var skippedFolders: [String] = []
    private(set) var unreadableFolders: [String] = []
    /// The `.gitignore` files that were not applied, for want of git.
    private(set) var unreadIgnoreFiles: [String] = []

    /// A file that is named is read even if git ignores it.
    init(of paths: [String]) throws {
        for path in paths {
            guard Files.isFolder(path) else {
                entries.append(try Self.entry(forFile: path))
                continue
            }
            let ignored = Self.ignoredPaths(in: path)
            if ignored == nil { unreadIgnoreFiles.append(Paths.join(path, ".gitignore")) }
            try addEntries(in: path, without: ignored ?? [])
        }
    }

    private mutating func addEntries(in path: String, without ignored: Set<String>) throws {
        var skipped: [String] = []
        var unreadable: [String] = []
        func enters(_ folder: String, _ name: String) -> Bool {
            let inner = Paths.join(folder, name)
            guard !ignored.contains(inner + "/"), !ForeignFolders.isCertain(name),
                FolderWalk.holdsPages(parent: folder, name: name)
            else { return false }
            if ForeignFolders.isLikely(name) { skipped.append(Paths.join(path, inner)) }
            return !ForeignFolders.isLikely(name)
        }
        let files = try FolderWalk.files(
            under: path, entering: enters, named: { !Self.generatedEndings.contains(where: $0.hasSuffix) },
            unreadable: { unreadable.append("\($0)") })
        entries += files.compactMap { file in
            guard let language = Language.of(file: file), !ignored.contains(file) else { return nil }
            return Entry(path: Paths.join(path, file), innerPath: file, language: language, root: path)
        }
        skippedFolders += skipped.sorted()
        unreadableFolders += unreadable.sorted()
    }

    private static func entry(forFile path: String) throws -> Entry {
        guard Files.exists(path) else { throw InputError(file: path, Platform.lastError) }
        return Entry(
            path: path, innerPath: Paths.name(of: path), language: Language.of(file: path) ?? .unknown, root: path)
    }

    /// Relative to the folder. A folder's path ends in a slash. Nil if git is needed and does not run.
    private static func ignoredPaths(in folder: String) -> Set<String>? {
        if let paths = try? askGit(in: folder, options: []) { return paths }
        guard Files.exists(Paths.join(folder, ".gitignore")) else { return [] }
        // An archive has the file and no repository, so git is lent an empty one.
        return try? Scratch.withFolder { scratch in
            _ = try Subprocess(["git", "init", "--quiet", "--bare", scratch], timeout: secondsForGit).run()
            return try askGit(in: folder, options: ["--git-dir", scratch, "--work-tree", "."])
        }
    }

    private static func askGit(in folder: String, options: [String]) throws -> Set<String> {
        // A repository's own config could name a program to run as the monitor.
        let git = ["git", "-c", "core.fsmonitor=false"] + options
        let listing = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]
        let output = try Subprocess(git + listing, folder: folder, timeout: secondsForGit).run()
        return Set(output.split(separator: 0).map { String(decoding: $0, as: UTF8.self) })
    }
}
