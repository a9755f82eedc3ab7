import Findings
import HNCFiles
import HNCSystem
import HNMarkup

/// Finds the literals in source code that HN's changes have stopped from matching.
package struct SourceScan: Sendable {
    /// What reading one file gave.
    private struct Reading: Sendable {
        var file: SourceFile?
        var uses: [SelectorUse] = []
        var namesSite = false
        var problem: Finding?
    }

    private let markup: Markup
    private let observedPages: [ObservedPage]
    private let preparation: Lazy<Result<(MarkupHistory, MarkupNames), any Error>>

    /// With no pages, the markup of `now` stands for today. With some, what they have lost since then counts too.
    package init(now: ObservedPages) {
        markup = now.markup
        observedPages = now.all
        preparation = Lazy { [markup, observedPages] in
            Result {
                let history = try MarkupHistory(upTo: markup).extended(by: observedPages)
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
        let (history, markupNames) = try preparation.value.get()
        let readings = Parallel.reduce(entries.count, into: (done: 0, kept: [Reading]())) { index in
            read(entries[index], markupNames)
        } consume: { state, reading in
            if reading.file != nil || reading.problem != nil { state.kept.append(reading) }
            state.done += 1
            progress(state.done, entries.count)
        }.kept
        let reviews = try review(Self.withoutLinks(readings), history)
        return ScanResult(
            paths: paths, fileCount: entries.count, reviews: reviews, unread: readings.compactMap(\.problem),
            unreadIgnoreFiles: listing.unreadIgnoreFiles)
    }

    private func read(_ entry: SourceListing.Entry, _ markupNames: MarkupNames) -> Reading {
        let file: SourceFile
        do {
            file = try SourceFile(entry)
        } catch {
            let cause = "\(error)".dropFirst(entry.path.count + ": ".count)
            return Reading(problem: Finding(.scanUnread, .warning, file: entry.path, "it was not read: \(cause)"))
        }
        let isNamedForSite = markupNames.namesSite(Array(entry.innerPath.utf8))
        guard isNamedForSite || markupNames.mayConcern(file.bytes) else { return Reading() }
        let finder = SelectorFinder(file.bytes, in: entry.language, markupNames: markupNames)
        var reading = Reading()
        if let start = finder.unclosed, markupNames.mayConcern(Array(file.bytes[start...])) {
            let position = file.position(of: start)
            let message = "this string or comment is never closed, so the rest of the file was not read"
            reading.problem = Finding(
                .scanUnread, .warning, file: file.path, line: position.line, column: position.column, message)
        }
        guard !finder.uses.isEmpty else { return reading }
        (reading.file, reading.uses) = (file, finder.uses)
        reading.namesSite = isNamedForSite || markupNames.namesSite(file.bytes)
        return reading
    }

    /// A file that has two paths is reported and mended once.
    private static func withoutLinks(_ readings: [Reading]) -> [Reading] {
        var seen: Set<Files.Identity?> = []
        return readings.filter { reading in
            reading.file.map { file in seen.insert(Files.identity(of: file.path)).inserted } ?? false
        }
    }

    private func review(_ readings: [Reading], _ history: MarkupHistory) throws -> [FileReview] {
        let concerned = readings.filter { reading in reading.namesSite || reading.uses.contains(where: \.isDistinctive)
        }
        let literals = Array(Set(concerned.lazy.flatMap(\.uses).map(\.literal)))
        let judged = try Parallel.map(literals) { literal in
            Diagnosis(of: literal, in: history, observedPages: observedPages)
        }
        let diagnoses = Dictionary(uniqueKeysWithValues: zip(literals, judged))
        let wording = ScanWording(history, markup: markup, observedPages: observedPages)
        let reviews = try Parallel.map(concerned) { reading in
            try reading.file.map { file in
                try FileReview(
                    file, uses: reading.uses, namesSite: reading.namesSite, diagnoses: diagnoses, wording: wording)
            }
        }
        return reviews.compactMap(\.self).filter { review in !review.uses.isEmpty }
    }
}
