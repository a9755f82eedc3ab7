import Foundation
import HNCText
import Synchronization

/// The files in which a project keeps its secrets: `.env`, `.env.local`, `prod.env` and the like.
package enum DotEnv {
    private static let sizeLimit = 1 << 20
    private static let exampleEndings = ["example", "sample", "template", "dist"]
    private static let searchedFolders = Mutex<Set<String>>([])

    /// Tells `Secrets` of those that a program could load.
    /// - Parameters:
    ///   - folder: Where it runs.
    ///   - words: Its command line, which may name a script in another folder, or such a file itself.
    package static func learn(near folder: String, words: [String] = []) {
        let named = words.compactMap { $0.split(separator: "=").last }.map { Paths.join(folder, String($0)) }
        for path in [folder] + named.filter(Files.exists) {
            let start = Paths.absolute(Files.isFolder(path) ? path : Paths.folder(of: path))
            guard searchedFolders.withLock({ $0.insert(start).inserted }) else { continue }
            let beside = Set([start, Paths.gitRoot(of: start) ?? start]).flatMap(files(in:))
            // Libraries look for the plain name in every folder above.
            let above = Paths.upwards(from: start).map { $0 + "/.env" }
            for file in Set(beside + above) where Files.hasContent(file) {
                Secrets.add(dotEnv: String(decoding: (try? Files.read(file, limit: sizeLimit)) ?? [], as: UTF8.self))
            }
        }
    }

    private static func files(in folder: String) -> [String] {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
        return names.filter { name in
            (name.hasPrefix(".env") || name.hasSuffix(".env")) && !exampleEndings.contains { name.contains($0) }
        }.map { Paths.join(folder, $0) }
    }
}
