import Foundation
import HNCBytes

/// The files in which a project keeps its secrets: `.env`, `.env.local`, `prod.env` and the like.
package enum DotEnv {
    private static let sizeLimit = 1 << 20
    /// The nearest are searched first, and a program may run in a folder as large as the home.
    private static let folderLimit = 500
    private static let exampleWords = ["example", "sample", "template", "dist"]
    private static let learnedFiles = Locked<Set<String>>([])

    /// Tells `Secrets` of those in a folder, at the root of its repository and above it.
    package static func learn(near folder: String) {
        let start = Paths.absolute(folder)
        learn(in: start)
        if let root = Paths.gitRoot(of: start), root != start { learn(in: root) }
        // Libraries look for the plain name in every folder above.
        for place in Paths.upwards(from: start) { learn(file: place + "/.env") }
    }

    /// Tells `Secrets` of all that a program could load, which may lie anywhere in its project.
    /// - Parameters:
    ///   - words: Its command line, which may name a script in another folder, or such a file itself.
    ///   - folder: Where it runs.
    package static func learn(for words: [String], in folder: String) {
        let named = words.compactMap { $0.split(separator: "=").last }.map { Paths.join(folder, String($0)) }
        for path in [folder] + named.filter(Files.exists) {
            learn(near: Files.isFolder(path) ? path : Paths.folder(of: path))
        }
        var queue: ArraySlice = [Paths.absolute(folder)]
        for _ in 0..<folderLimit {
            guard let place = queue.popFirst() else { return }
            let own = learn(in: place).filter { !$0.hasPrefix(".") && !ForeignFolders.isLikely($0) }
            queue += own.map { Paths.join(place, $0) }.filter(Files.isFolder)
        }
    }

    /// Returns all the names in the folder.
    @discardableResult
    private static func learn(in folder: String) -> [String] {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
        for name in names where name.hasPrefix(".env") || name.hasSuffix(".env") {
            if !exampleWords.contains(where: name.contains) { learn(file: Paths.join(folder, name)) }
        }
        return names
    }

    private static func learn(file: String) {
        // Another thread must not go on before the file is known.
        learnedFiles.withLock { learned in
            guard Files.hasContent(file), learned.insert(file).inserted else { return }
            Secrets.add(dotEnv: String(decoding: (try? Files.read(file, limit: sizeLimit)) ?? [], as: UTF8.self))
        }
    }
}
