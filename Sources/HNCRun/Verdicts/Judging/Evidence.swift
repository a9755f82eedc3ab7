import Findings
import HNCSupport
import HNParser

/// Asks whether a run in which nothing is wrong has shown enough to pass.
struct Evidence {
    /// A program may complain of a few things, such as a link that it cannot follow.
    private static let fewestErrors = 3

    private let run: Observation
    private let wording: RunWording

    init(of run: Observation, wording: RunWording) {
        self.run = run
        self.wording = wording
    }

    /// Each makes the verdict inconclusive.
    var gaps: [Finding] {
        var others = [unansweredPages, unreadFiles, emptyStores, complaints].compactMap(\.self)
        if !others.isEmpty { others[0].add("limit", run.ending.hindrance?.description) }
        return [fewValues].compactMap(\.self) + others
    }

    private var fewValues: Finding? {
        let cells = run.values.cells
        if cells.allSatisfy({ $0.field.form == .id }) { return wording.idle(run, because: "yields only ids") }
        guard cells.count == 1, !cells.contains(where: \.field.isAnchor) else { return nil }
        return wording.idle(run, because: "yields only one of our values, and no title")
    }

    /// A file such as a sitemap may be missing. So may one page of a kind, as when a link is wrong for a job.
    private var unansweredPages: Finding? {
        let answered = Set(run.visits.routes.map(\.path))
        let unanswered = run.visits.unknown.filter { target in
            let path = Route(typed: target).path
            return !answered.contains(path) && (path.contains("/") || !path.contains("."))
                && !path.hasPrefix(".well-known")
        }
        guard !unanswered.isEmpty else { return nil }
        var finding = wording.idle(
            "asks for pages that the site answers with 404, so what it does with them is unknown")
        finding.add("asked", RunWording.list(unanswered))
        return finding
    }

    private var unreadFiles: Finding? {
        guard let names = RunWording.list(run.ending.unread) else { return nil }
        var finding = wording.idle("writes \(names), which hncontract cannot read")
        finding.add(
            "next",
            "let it write JSON, CSV, SQLite or text when it is judged, and at most \(WrittenText.readLimit >> 20) MB")
        return finding
    }

    /// Its text may be only lines of progress. The rows of a real page may be stored already.
    private var emptyStores: Finding? {
        guard !run.values.hasStructure, run.visits.realPages.isEmpty,
            let names = RunWording.list(run.ending.emptyStores)
        else { return nil }
        return wording.idle("prints some of our values, but stores no row in \(names)")
    }

    /// Lines of progress beside an error for each row do not show that the rows were read. Records do, and so does
    /// a message or a page.
    private var complaints: Finding? {
        let errors = run.values.errors
        let hasPublished = run.values.publishedPlaces.contains { run.values.results[$0] != nil }
        guard !run.values.hasStructure, !hasPublished, errors.count >= Self.fewestErrors,
            errors.count.isHalfOrMore(of: run.values.rows.count)
        else { return nil }
        var finding = wording.idle(
            "prints \(counted(errors.count, "error")) for \(counted(run.values.rows.count, "row"))")
        finding.add("output", Secrets.masking(quote: errors[0].trimmed).clipped(to: 400))
        return finding
    }
}
