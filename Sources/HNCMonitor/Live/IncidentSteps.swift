import HNCContracts
import HNCSupport

/// Words the commands that lead from the pages that a run has kept to a green suite.
package struct IncidentSteps: Sendable {
    /// A page that failed twice.
    struct Kept {
        let path: String
        let page: SourcePage

        /// False for the wrong page, and for one of which neither we nor the API know anything.
        var canBeAccepted: Bool {
            guard let model = page.model else { return !page.apiItems.isEmpty }
            return page.request?.mismatch(model) == nil
        }
    }

    // What the config declares.
    package var scansSource = false
    package var runsPrograms = false
    package var hasScrapers = false
    package var hasOutputSnapshots = false

    package init() {}

    /// Empty if there is nothing to accept.
    func lines(for kept: [Kept], pins: [PinnedPage]) -> [String] {
        let fit = kept.filter(\.canBeAccepted)
        guard !fit.isEmpty else { return [] }
        var lines: [String] = []
        var accept = isAllOfFolder(fit) ? [FailedPages.folder] : fit.map(\.path)
        let hasWitness = fit.contains { !TrueItems(of: $0.page, pins: pins).witnesses.isEmpty }
        let isMisread = fit.contains { !$0.page.objections.isEmpty }
        if isMisread, hasWitness {
            // Only `accept` finds out how much can be learned. To give up most of a page is the user's decision.
            lines.append(
                "# If this refuses, write a \"reading\" for the fields that it names, or add --force to stop judging them."
            )
        } else if isMisread {
            lines.append(
                "# There are no true values to learn from, so what hncontract cannot read is no longer judged.")
            accept.append("--force")
        }
        lines.append(OwnCommand.line("accept", accept))
        if runsPrograms { lines.append(OwnCommand.line("run --fix")) }
        if scansSource { lines.append(OwnCommand.line("scan --fix")) }
        if hasScrapers || runsPrograms || scansSource {
            lines.append("# Mend by hand what is left. The check says how, and then passes.")
        }
        if hasOutputSnapshots { lines += ["snapshots update", "snapshots prune"].map { OwnCommand.line($0) } }
        return lines + [OwnCommand.line("check")]
    }

    /// The folder may also hold a wrong page, or that of a route which this run has not seen.
    private func isAllOfFolder(_ pages: [Kept]) -> Bool {
        Set((try? FolderWalk.pages(at: FailedPages.folder)) ?? []) == Set(pages.map(\.path))
    }
}
