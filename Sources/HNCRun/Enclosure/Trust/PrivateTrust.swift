import Foundation
import HNCSupport

/// Stand-ins for the lists of authorities that programs keep for themselves: Chromium's, and the bundles of packages such
/// as certifi. They take time to make and to find, so only a program that has refused our certificate gets them.
struct PrivateTrust: Sendable {
    private static let bundleName = "cacert.pem"
    private static let folderLimit = 10_000

    /// By absolute path.
    let replacedFiles: [String: [UInt8]]
    /// By absolute path, with their files by name.
    let replacedFolders: [String: [String: [UInt8]]]

    /// - Parameters:
    ///   - trust: Our authority.
    ///   - words: The program's command.
    ///   - folder: Where it runs.
    ///   - scratch: A folder of ours.
    init(of trust: Trust, for words: [String], in folder: String, scratch: String) {
        let bundles = Self.bundles(under: Self.places(for: words, in: folder))
        replacedFiles = Dictionary(bundles.map { ($0, trust.authority) }) { first, _ in first }
        // Without NSS there is no Chromium either.
        let database = try? NSSDatabase.files(trusting: trust.certificate, in: scratch + "/nssdb")
        replacedFolders = database.map { [Paths.join(Paths.absolute(Platform.home), NSSDatabase.place): $0] } ?? [:]
    }

    /// Where Python may find its packages, the likeliest first.
    private static func places(for words: [String], in folder: String) -> [String] {
        let environment = ProcessInfo.processInfo.environment
        func folders(in variable: String) -> [String] {
            environment[variable, default: ""].split(separator: ":").map { Paths.join(folder, String($0)) }
        }
        let programs = folders(in: "PATH") + words.prefix(1).map { Paths.folder(of: Paths.join(folder, $0)) }
        let prefixes = programs.map(Paths.parent) + ["/usr", "/usr/local"]
        let libraries = prefixes.flatMap { [$0 + "/lib", $0 + "/lib64"] }.flatMap { library in
            names(in: library).filter { $0.hasPrefix("python") }.map { Paths.join(library, $0) }
        }
        let project = Paths.gitRoot(of: folder) ?? folder
        return (folders(in: "PYTHONPATH") + libraries + [folder, project, Platform.home]).map(Paths.absolute)
    }

    /// Breadth first, and through a limited number of folders for each place.
    private static func bundles(under places: [String]) -> [String] {
        var bundles: [String] = []
        var seen: Set<String> = []
        for place in places {
            var pending = [place][...]
            let limit = seen.count + folderLimit
            while let folder = pending.popFirst(), seen.count < limit {
                guard seen.insert(folder).inserted else { continue }
                let names = names(in: folder)
                if names.contains(bundleName) { bundles.append(Paths.join(folder, bundleName)) }
                // An installed package has its bundle at its top.
                guard !Paths.folder(of: folder).hasSuffix("-packages") else { continue }
                pending += names.filter { $0 != ".git" && !ForeignFolders.isCertain($0) }.map { Paths.join(folder, $0) }
                    .filter { Files.isFolder($0) && !Files.isLink($0) }
            }
        }
        return bundles
    }

    private static func names(in folder: String) -> [String] {
        (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    }
}
