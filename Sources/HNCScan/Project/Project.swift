import HNCBytes
import HNCSupport

/// The whole project around the scanned paths, since its templates and its tests may lie outside them.
///
/// Each part is read when the first dead selector asks for it.
struct Project: Sendable {
    /// What its files write, by who uses them.
    struct Names: Sendable {
        /// For each name, a file that may give it to elements.
        var own: [String: String] = [:]
        /// See `ReadFile.relinkedNames`.
        var relinked: Set<String> = []
        /// Those in the markup of tests and saved pages.
        var ofTests: Set<String> = []
        /// See `UnlistedPages.arePacked`.
        var hasPackedPages = false
    }

    private struct Contents: Sendable {
        let entries: [SourceListing.Entry]
        var names: Names
        /// The absolute paths of the scripts and styles that an extension's manifest gives to other sites too.
        let sharedScripts: Set<String>
        let scriptCount: Int
    }

    private static let manifests = [
        ".git", "hncontract.json", "package.json", "Package.swift", "pyproject.toml", "go.mod", "Cargo.toml", "Gemfile",
        "composer.json", "pom.xml", "pubspec.yaml",
    ]
    static let readmes = ["README.md", "readme.md", "README", "README.rst"]

    /// By scanned path.
    private let roots: [String: String]
    /// By root, the patterns that its `.gitattributes` calls generated.
    private let generatedPatterns: [String: [Glob]]
    private let contents: Lazy<Contents>
    private let lazySearchedNames: Lazy<Set<String>>
    /// By a file's name without its extension, whether one of that name goes to parents.
    private let parentWalks: Lazy<[String: Lazy<Bool>]>

    init(around paths: [String], entries: [SourceListing.Entry], files: [ReadFile], names: MarkupNames) {
        let roots = Dictionary(paths.map { ($0, Self.root(of: $0)) }) { first, _ in first }
        self.roots = roots
        generatedPatterns = Dictionary(
            uniqueKeysWithValues: Set(roots.values).map { ($0, Self.generatedPatterns(in: $0)) })
        let contents = Lazy {
            let wider = Set(roots.values).subtracting(paths.map(Paths.absolute)).sorted()
            let scanned = wider.isEmpty ? [] : Set(entries.map { Paths.absolute($0.path) })
            let others = wider.flatMap { (try? SourceListing(of: [$0]).entries) ?? [] }.filter {
                !scanned.contains($0.path)
            }
            let read = (try? Parallel.map(others) { ReadFile($0, names: names) }) ?? []
            var contents = Self.contents(of: entries + others, files: files + read.compactMap(\.self))
            let unlisted = UnlistedPages(in: Set(roots.values), besides: contents.entries, among: names)
            contents.names.ofTests.formUnion(unlisted.names)
            contents.names.hasPackedPages = unlisted.arePacked
            return contents
        }
        self.contents = contents
        lazySearchedNames = Lazy { Self.searchedNames(in: contents.value.entries) }
        parentWalks = Lazy {
            let byStem = Dictionary(grouping: contents.value.entries.filter(Self.isCode)) { Paths.stem(of: $0.path) }
            return byStem.mapValues { namesakes in
                Lazy { namesakes.contains { (try? SourceFile($0)).map(ParentWalks.areIn) ?? false } }
            }
        }
    }

    var names: Names { contents.value.names }

    /// See `SearchedNames`.
    var searchedNames: Set<String> { lazySearchedNames.value }

    /// True if no second script could read a global variable of the first.
    var hasOneScript: Bool { contents.value.scriptCount <= 1 }

    /// - Parameter name: Of a file, as an import gives it.
    func goesToParents(in name: String) -> Bool { parentWalks.value[name]?.value ?? false }

    func runsOnOtherSites(_ file: SourceFile) -> Bool {
        contents.value.sharedScripts.contains(Paths.absolute(file.path))
    }

    /// From the project's folder.
    func path(of file: SourceFile) -> String { Paths.relative(file.path, to: roots[file.entry.root] ?? ".") }

    func declaresGenerated(_ file: SourceFile) -> Bool {
        let parts = Glob.parts(of: path(of: file))
        return generatedPatterns[roots[file.entry.root] ?? "", default: []].contains { $0.matches(parts) }
    }

    /// The nearest folder with a repository or a manifest, or else with a README, or else the path's own.
    private static func root(of path: String) -> String {
        let absolute = Paths.absolute(path)
        let shared = ["", "/", "/tmp", "/var/tmp", Paths.absolute(Platform.home)]
        let start = Files.isFolder(absolute) ? absolute : Paths.parent(of: absolute)
        let folders = Array(Paths.upwards(from: start).prefix { !shared.contains($0) })
        let marked = [manifests, readmes].lazy.compactMap { marks in
            folders.first { folder in marks.contains { Files.exists(Paths.join(folder, $0)) } }
        }
        return marked.first ?? folders.first ?? absolute
    }

    private static func generatedPatterns(in root: String) -> [Glob] {
        let lines = ((try? Files.text(Paths.join(root, ".gitattributes"))) ?? "").lines
        return lines.map { $0.split(whereSeparator: \.isWhitespace) }.compactMap { fields in
            guard fields.contains("linguist-generated") || fields.contains("linguist-generated=true") else {
                return nil
            }
            return Glob(path: (fields[0].contains("/") ? "" : "**/") + fields[0])
        }
    }

    private static func contents(of entries: [SourceListing.Entry], files: [ReadFile]) -> Contents {
        var names = Names()
        for file in files {
            if file.isFixture {
                names.ofTests.formUnion(file.ownNames.written)
            } else {
                names.relinked.formUnion(file.relinkedNames)
                for name in file.ownNames.mentioned where names.own[name] == nil { names.own[name] = file.entry.path }
            }
        }
        let manifests = entries.map(\.path).filter { Paths.name(of: $0).hasPrefix("manifest") && $0.hasSuffix(".json") }
        return Contents(
            entries: entries, names: names, sharedScripts: Set(manifests.flatMap(sharedScripts(inManifest:))),
            scriptCount: entries.count { $0.language.family == .javaScript })
    }

    private static func sharedScripts(inManifest path: String) -> [String] {
        func texts(_ list: JSON?) -> [String] { list?.array?.compactMap(\.string) ?? [] }
        func isOtherSite(_ pattern: String) -> Bool {
            pattern == "<all_urls>"
                || pattern.split(separator: "://").dropFirst().contains { OtherSites.host(in: $0) != nil }
        }
        let scripts = (try? JSON(file: path))?["content_scripts"]?.array ?? []
        return scripts.filter { texts($0["matches"]).contains(where: isOtherSite) }
            .flatMap { texts($0["js"]) + texts($0["css"]) }
            .map { Paths.absolute(Paths.folder(of: path) + "/" + $0) }
    }

    private static func isCode(_ entry: SourceListing.Entry) -> Bool {
        ![.data, .style].contains(entry.language.family) && !entry.language.isUnknown
    }

    private static func searchedNames(in entries: [SourceListing.Entry]) -> Set<String> {
        let code = entries.filter(isCode)
        return Parallel.reduce(code.count, into: Set<String>()) { index in
            (try? SourceFile(code[index])).map { SearchedNames.all(in: $0.bytes) } ?? []
        } consume: { all, names in
            all.formUnion(names)
        }
    }
}
