import HNCBytes
import HNCSupport

/// The saved pages of a project that `scan` does not read: those that git ignores, and compressed ones. Its code may
/// be meant for them.
struct UnlistedPages {
    /// The pages of an archive are much alike.
    private static let sampleSize = 20
    private static let packedEndings = [".gz", ".bz2", ".xz", ".zst", ".warc"]

    /// The names in their markup.
    private(set) var names: Set<String> = []
    /// True if some are packed, and so may hold any markup.
    private(set) var arePacked = false

    /// - Parameters:
    ///   - roots: The project's folders, by their absolute paths.
    ///   - listed: The files that have been read.
    ///   - markupNames: What to look for.
    init(in roots: Set<String>, besides listed: [SourceListing.Entry], among markupNames: MarkupNames) {
        let known = Set(listed.map(\.path).filter(FolderWalk.isPage).map(Paths.absolute))
        for root in roots.sorted() {
            let files = try? FolderWalk.files(
                under: root, entering: { _, name in !ForeignFolders.isLikely(name) },
                named: { FolderWalk.isPage($0) || Self.isPacked($0) }, unreadable: { _ in })
            let unlisted = (files ?? []).filter { !known.contains(Paths.join(root, $0)) }
            if unlisted.contains(where: Self.mayBePackedPage) { arePacked = true }
            for file in unlisted.filter(FolderWalk.isPage).prefix(Self.sampleSize) {
                let bytes = (try? Files.read(Paths.join(root, file))) ?? []
                names.formUnion(OwnNames(in: bytes, of: .unknown, parts: OwnNames.Parts(), among: markupNames).written)
            }
        }
    }

    private static func isPacked(_ name: String) -> Bool { packedEndings.contains(where: name.hasSuffix) }

    private static func mayBePackedPage(_ path: String) -> Bool {
        isPacked(path) && (path.contains(anyOf: [".htm", ".warc"]) || FileOrigin.isFixture(path))
    }
}
