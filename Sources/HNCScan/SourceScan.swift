import Findings
import HNCSupport
import HNMarkup

/// Finds the literals in source code that HN's changes have stopped from matching.
package struct SourceScan: Sendable {
    /// True if the user has said that the code is about HN, as by putting it in the config.
    private let isDeclared: Bool
    private let markup: Markup
    private let observedPages: [ObservedPage]
    private let trial: PageTrial
    private let preparation: Lazy<Result<(MarkupHistory, MarkupNames), any Error>>

    /// With no pages, the markup of `now` stands for today. With some, what they have lost since then counts too.
    package init(now: ObservedPages, isDeclared: Bool = false) {
        markup = now.markup
        observedPages = now.all
        trial = now.trial
        self.isDeclared = isDeclared
        preparation = Lazy { [observedPages] in
            Result {
                let history = try now.history.value.get().extended(by: observedPages)
                return (history, try MarkupNames(of: history))
            }
        }
    }

    /// - Parameters:
    ///   - paths: Files and folders.
    ///   - progress: Is told how many files have been read, and of how many.
    /// - Returns: The findings and the repairs.
    /// - Throws: If a path cannot be listed.
    package func run(on paths: [String], progress: @Sendable (Int, Int) -> Void = { _, _ in }) throws -> ScanResult {
        // The one waits for the disk and for git, and the other for the processor.
        let listing = try Parallel.alongside {
            _ = preparation.value
        } work: {
            try SourceListing(of: paths)
        }
        let entries = listing.entries
        let (history, names) = try preparation.value.get()
        let files = Parallel.reduce(entries.count, into: (done: 0, kept: [ReadFile]())) { index in
            ReadFile(entries[index], names: names)
        } consume: { state, file in
            if let file { state.kept.append(file) }
            state.done += 1
            progress(state.done, entries.count)
        }.kept
        let reviews = try review(
            files, in: Project(around: paths, entries: entries, files: files, names: names), under: paths, history,
            names)
        return ScanResult(
            paths: paths, fileCount: entries.count, reviews: reviews, unread: files.flatMap(\.problems),
            notices: ScanNotices(listing: listing, files: files, reviews: reviews).all,
            pageOptions: Self.options(for: observedPages))
    }

    /// What a later scan must be given to know what these pages have lost.
    private static func options(for pages: [ObservedPage]) -> [String] {
        let changed = pages.filter { !$0.losses.isEmpty }
        return changed.contains(where: \.isLive) ? ["--live"] : changed.flatMap { ["--page", $0.name] }
    }

    private func review(
        _ all: [ReadFile], in project: Project, under paths: [String], _ history: MarkupHistory, _ names: MarkupNames
    ) throws
        -> [FileReview]
    {
        // A file that a link leads to is reported and mended once. Hard links part when one is written, so each counts.
        var seen: Set<String> = []
        let files = all.filter { file in
            let words = file.uses.lazy.flatMap(\.literal.text.words)
            return !file.uses.isEmpty && (file.namesSite || words.contains(where: names.isDistinctive))
                && seen.insert(Paths.absolute(file.entry.path)).inserted
        }
        let diagnoses = try diagnoses(for: files, history, names)
        let selectors = files.map { file in
            file.uses.filter { diagnoses[$0.literal]?.isRelevant(to: $0, in: file) ?? false }
                .sorted { $0.mapped.position < $1.mapped.position }
        }
        let evidence = try Parallel.map(Array(files.indices)) { index in
            Evidence(of: files[index], selectors: selectors[index], names: names)
        }
        let facts = ProjectFacts(of: all, under: paths, evidence: evidence, names: names, isDeclared: isDeclared)
        let wording = ScanWording(markup: markup, observedPages: observedPages)
        let context = FileReview.Context(
            diagnoses: diagnoses, names: names, project: project, isProjectAboutSite: facts.isAboutSite,
            wording: wording)
        let reviews = try Parallel.map(Array(files.indices)) { index -> FileReview? in
            var own = evidence[index]
            own.add(facts)
            guard let source = files[index].source, !selectors[index].isEmpty, own.allowsWarning(in: facts) else {
                return nil
            }
            return try FileReview(files[index], source: source, uses: selectors[index], evidence: own, in: context)
        }
        return reviews.compactMap(\.self)
    }

    private func diagnoses(for files: [ReadFile], _ history: MarkupHistory, _ names: MarkupNames) throws
        -> [SelectorLiteral: Diagnosis]
    {
        let literals = Array(Set(files.lazy.flatMap(\.uses).map(\.literal)))
        let judged = try Parallel.map(literals) { literal in
            Diagnosis(of: literal, in: history, names: names, observedPages: observedPages, trial: trial)
        }
        return Dictionary(uniqueKeysWithValues: zip(literals, judged))
    }
}
