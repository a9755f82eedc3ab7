import HNCContracts
import HNCSupport

/// The pages that passed in the run that kept others. A change need not reach every route, and once it is accepted these
/// must go on passing.
package struct PassedPages {
    private let folder: String

    /// Hidden, so that `check` and `record` of the failed pages pass over it.
    package init(besideFailedPagesIn folder: String) { self.folder = Paths.join(folder, ".passed") }

    package var paths: [String] {
        let files = Files.isFolder(folder) ? (try? FolderWalk.pages(at: folder)) ?? [] : []
        return files.filter { KeptPage(path: $0).isOurs }
    }

    /// They only spare a second `accept`, so a failure to write them is no finding.
    func replace(with pages: [SourcePage]) {
        for path in paths { try? Files.remove(path) }
        for page in pages { try? FileKind.page.write(page.bytes, to: Paths.join(folder, page.name + ".html")) }
    }
}
