import HNCContracts
import HNCSupport
import HNMarkup
import HNParser

/// The same pages in each of HN's markups, oldest first. Content never varies, so only a change can stop a selector.
struct MarkupHistory: Sendable {
    /// What leads from one markup to the next.
    enum Change: Sendable {
        case known(MarkupChange)
        /// One that the history lacks, and a real page shows.
        case seen(Loss, on: ObservedPage)
        /// Whatever tells a real page from its twin, or else from an accepted page of its route.
        case shown(on: RealPage, hasTwin: Bool)
    }

    /// The change at a position leads from the version at that position to the next.
    private(set) var changes: [Change]
    /// The most telling page comes first.
    private(set) var pages: [VersionedPage]

    init(changes: [Change], pages: [VersionedPage]) {
        self.changes = changes
        self.pages = pages
    }

    init(upTo markup: Markup) throws {
        let markups = markup.versions
        changes = markups.compactMap(\.lastChange).map(Change.known)
        pages = try Parallel.map(SampleSite.compactSamples) { sample in
            let versioned = VersionedPage(
                kind: sample.name, pages: markups.map { Array(sample.html(in: $0).utf8) })
            // Every scan needs these trees, and here they are built on all cores.
            for version in versioned.versions { _ = try version.document(.plain) }
            return versioned
        }
    }

    /// The classes and ids of one version, in lower case.
    func names(at version: Int) -> Set<String> {
        pages.reduce(into: []) { names, versioned in names.formUnion(versioned.versions[version].names) }
    }

    /// Goes on to the markup that lacks what the pages have lost.
    func extended(by observedPages: [ObservedPage]) -> MarkupHistory {
        var extended = self
        for (loss, observed) in observedPages.lostHooks {
            extended.changes.append(.seen(loss, on: observed))
            extended.pages = extended.pages.map { $0.followed(by: loss.applied(to: $0.now.bytes) ?? $0.now.bytes) }
        }
        return extended
    }
}
