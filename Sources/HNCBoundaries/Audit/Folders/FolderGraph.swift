import HNCSupport

/// Which folders use which, by the types and the extensions' members that their files name. It is to folders what the
/// `ImportGraph` is to modules.
final class FolderGraph {
    struct Link {
        let from: String
        let to: String
        /// At least one.
        let uses: [Use]

        var use: Use { uses[0] }
    }

    /// A name that may lead from one folder into some others.
    struct AmbiguousLink {
        let from: String
        let to: Set<String>
        let use: AmbiguousUse
    }

    let folderOfFile: PerFile<String?>
    /// In the order of their paths.
    let folders: [String]
    let names: FolderNames
    private(set) var ambiguousLinks: [AmbiguousLink] = []
    /// By the folder that they leave.
    private(set) var links: [String: [Link]] = [:]
    private var searches: [String: ShortestPaths<String, Link>] = [:]

    /// - Parameters:
    ///   - folderOfFile: Nil for a file that is left out.
    ///   - project: The tree.
    /// - Throws: If a file cannot be read.
    init(_ folderOfFile: PerFile<String?>, in project: Project) throws {
        self.folderOfFile = folderOfFile
        let files = Dictionary(grouping: project.files.indices) { folderOfFile[$0] }
        let paths = files.keys.compactMap(\.self).sorted()
        folders = paths
        names = FolderNames(paths)
        // Numbers compare faster than paths, and a tree has many uses.
        var numbers = project.files.each { _ in Int?.none }
        for (number, path) in paths.enumerated() {
            for file in files[path, default: []] { numbers[file] = number }
        }
        let index = try project.types()
        for (own, path) in paths.enumerated() {
            let found = files[path, default: []].map { index.uses(in: $0) { numbers[$0] != nil && numbers[$0] != own } }
            let usesByFolder = Dictionary(grouping: found.lazy.flatMap(\.certain)) { numbers[$0.declaringFile] ?? own }
            for (other, used) in usesByFolder.sorted(by: { $0.key < $1.key }) {
                links[path, default: []].append(Link(from: path, to: paths[other], uses: used))
            }
            ambiguousLinks += found.flatMap(\.ambiguous).map { use in
                AmbiguousLink(from: path, to: Set(use.candidates.compactMap { folderOfFile[$0] }), use: use)
            }
        }
    }

    /// The shortest way from one folder to another. Nil if there is none.
    func chain(from start: String, to end: String) -> [Link]? {
        let search = searches[start] ?? ShortestPaths(from: links[start] ?? [], node: \.to) { links[$0] ?? [] }
        searches[start] = search
        return search.paths[end].map { search.links(backFrom: $0).reversed() }
    }

    /// The shortest cycle that starts with a link. Nil if it is on none.
    func cycle(through link: Link) -> [Link]? { chain(from: link.to, to: link.from).map { [link] + $0 } }

    /// Where a folder is on the disk. It may go by a pattern's name.
    func commonFolder(of folder: String, in project: Project) -> String {
        if project.tree.isPopulated(folder) { return FolderNames.path(of: folder) }
        let paths = project.files.indices.filter { folderOfFile[$0] == folder }.map { project.files[$0].path }
        return FolderNames.path(of: Paths.commonFolder(of: Set(paths)) ?? "")
    }

    /// As in `Cart → Shop → Cart`.
    func text(of chain: [Link]) -> String {
        (chain.prefix(1).map(\.from) + chain.map(\.to)).map { names[$0] }.joined(separator: " → ")
    }
}
