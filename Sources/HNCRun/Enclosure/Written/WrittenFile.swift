import Foundation
import HNCSupport

/// A file that a program has written.
struct WrittenFile: Hashable {
    /// What runtimes and build tools keep for themselves.
    private static let caches: Set = ["__pycache__", ".cache", ".git", ".npm", ".gradle", ".m2", ".cargo", ".scrapy"]
    /// How the names begin of what browsers and Java leave in the temporary folders and the home.
    private static let leftovers = [
        "hsperfdata_", "org.chromium.", ".org.chromium.", "com.google.Chrome", ".com.google.Chrome", "Crash Reports",
        "playwright_", "puppeteer_dev_",
    ]
    /// A folder with one of these is a browser's profile, which remembers the pages, or a database server's own.
    private static let foreignMarks: Set = ["Local State", "Local Storage", "DevToolsActivePort", "PG_VERSION"]
    private static let countLimit = 10_000
    private static let depthLimit = 50

    /// Where the program takes it to be.
    let path: String
    /// Where it is.
    let location: String
    let entry: FileEntry

    static func all(in location: String, standingFor folder: String) -> [WrittenFile] {
        var files: [WrittenFile] = []
        var pending = [""]
        while let inner = pending.popLast(), files.count < countLimit {
            let names = (try? FileManager.default.contentsOfDirectory(atPath: location + inner)) ?? []
            guard inner.isEmpty || foreignMarks.isDisjoint(with: names) else { continue }
            for name in names where !leftovers.contains(where: name.hasPrefix) {
                let child = inner + "/" + name
                guard let entry = FileEntry(location + child) else { continue }
                if entry.kind == .file {
                    files.append(WrittenFile(path: folder + child, location: location + child, entry: entry))
                }
                let isCache = caches.contains(name) || ForeignFolders.isCertain(name)
                if entry.kind == .folder, !isCache, child.split(separator: "/").count < depthLimit {
                    pending.append(child)
                }
            }
        }
        return files
    }
}
