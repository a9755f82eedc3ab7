import Findings
import HNCBytes
import HNCContracts
import HNCSupport

/// What a scan says of the tree as a whole: what it did not judge, and what a repair would leave behind.
struct ScanNotices {
    private static let skipped = RuleID.scan.member("skipped", "Some code was not judged")
    private static let shownCount = 5

    let listing: SourceListing
    let files: [ReadFile]
    let reviews: [FileReview]

    var all: [Finding] {
        let ignoreFiles = listing.unreadIgnoreFiles.map { file in
            Finding(
                .scanUnread, .note, file: file, "git does not run here, so the files that this ignores were read too")
        }
        let folders = listing.unreadableFolders.map { Finding(.scanUnread, .warning, "not read: \($0)") }
        return ignoreFiles + folders + [oldFixtures, passedOver, walks].compactMap(\.self)
    }

    private var passedOver: Finding? {
        let paths = listing.skippedFolders + files.filter(\.isMinified).map(\.entry.path)
        guard !paths.isEmpty else { return nil }
        let message = "not read, as a build's output or other people's code: \(listed(paths, first: Self.shownCount))"
        return Finding(
            Self.skipped, .note, message, details: [Finding.Detail("try", OwnCommand.line("scan", [paths[0]]))])
    }

    private var walks: Finding? {
        let places = reviews.compactMap { review in review.firstWalk.map { "\(review.file.path):\($0)" } }
        guard !places.isEmpty else { return nil }
        let message =
            "reading cannot judge code that goes from element to element by position: \(listed(places, first: Self.shownCount))"
        let isSwift = reviews.allSatisfy { $0.firstWalk == nil || $0.file.path.hasSuffix(".swift") }
        let way = isSwift ? "a \"test\" entry in the config runs it" : OwnCommand.line("run", program: ["COMMAND"])
        return Finding(Self.skipped, .note, message, details: [Finding.Detail(isSwift ? "note" : "try", way)])
    }

    private var oldFixtures: Finding? {
        let dead = reviews.flatMap(\.items).filter { !$0.changes.isEmpty }
        let goneNames = dead.flatMap { item in
            Set(item.finding.subject?.words ?? []).subtracting(
                item.finding.suggestion?.words ?? item.finding.subject?.words ?? [])
        }
        let holders = files.filter { $0.isFixture && !$0.ownNames.written.isDisjoint(with: goneNames) }
            .filter { !FixtureStore.isRetired(pageAt: $0.entry.path) }
        guard let first = holders.first else { return nil }
        let names = Set(holders.flatMap(\.ownNames.written)).intersection(goneNames).sorted()
        var finding = Finding(
            .scan.member("fixture", "A test holds markup that Hacker News no longer has"), .warning,
            file: first.entry.path,
            "it holds the old markup (\(listed(names))), so a test on it passes while the real site fails; record it again, or accept the new pages"
        )
        finding.alsoIn = holders.dropFirst().map(\.entry.path)
        return finding
    }
}
