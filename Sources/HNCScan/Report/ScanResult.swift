import Findings
import HNCSupport

/// What a scan found, as checks or as patches.
package struct ScanResult: Sendable {
    /// A literal that HN's changes have stopped from matching.
    package struct DeadLiteral: Sendable {
        package let finding: Finding
        /// The positions in the history of the changes that it died of. One past its end is a change that a real page shows.
        package let changes: [Int]
        fileprivate let review: Int
        fileprivate var repair: Repair?
        /// True if `scan --fix` writes its repair, and false if that is only a suggestion.
        package let isMendable: Bool

        /// Also true for a suggestion.
        package var hasRepair: Bool { repair != nil }
        /// That of its file, if it has a repair.
        package var origin: FileOrigin? { repair?.origin }
        /// Its file, line and column.
        package var place: String { "\(finding.file ?? ""):\(finding.line ?? 0):\(finding.column ?? 0)" }
        /// What to report once it is mended.
        package var fixed: Finding { ScanResult.fixed(finding, by: repair) }

        /// The same, with a repair that goes on working in the old markup if the code can take one.
        package var keepingOldSelector: DeadLiteral {
            var copy = self
            if let both = repair?.keepingOld { copy.repair?.spelling = both }
            return copy
        }
    }

    let paths: [String]
    let fileCount: Int
    /// The files that seek something in HN's markup.
    let reviews: [FileReview]
    /// The files that could not be read, or not to their end.
    let unread: [Check]
    /// What was not judged, and what a repair would leave behind.
    let notices: [Finding]
    /// What `scan` must be given to see the changes that this scan saw.
    let pageOptions: [String]
    /// By path, why a patch was not written. Nil until `fix`.
    var failures: [String: String]?

    /// True if there was nothing to judge.
    package var isEmpty: Bool { reviews.isEmpty }

    /// The files in which a dead selector would be an error. The one with the most selectors comes first.
    var filesAboutSite: [String] {
        reviews.filter(\.evidence.allowsError).sorted { $0.uses.count > $1.uses.count }.map(\.file.path)
    }

    package var emptiness: String {
        let causes = (unread.flatMap(\.findings) + notices).prefix(3).map { finding in
            "; " + [finding.file, finding.message].compactMap(\.self).joined(separator: ": ")
        }
        return "found no HN selector in \(counted(fileCount, "source file")) under \(listed(paths))\(causes.joined()). "
            + "To judge code that has none, run it: \(OwnCommand.line("run", program: ["COMMAND"]))"
    }

    package var deadLiterals: [DeadLiteral] {
        reviews.enumerated().flatMap { position, review in
            review.items.filter { !$0.changes.isEmpty }.map { item in
                DeadLiteral(
                    finding: item.finding, changes: item.changes, review: position, repair: item.repair,
                    isMendable: item.isMendable)
            }
        }
    }

    /// A note for each selector about which there is nothing else to say.
    package var soundSelectors: [Finding] { reviews.flatMap(\.soundSelectors) }

    /// Of the repairs that `scan --fix` writes.
    package var patches: [Patch] { patches(for: deadLiterals.filter(\.isMendable)) }

    package func patches(for literals: [DeadLiteral]) -> [Patch] {
        let byReview = Dictionary(grouping: literals.filter(\.hasRepair), by: \.review)
        return byReview.keys.sorted().map { review in
            Patch(byReview[review, default: []].compactMap(\.repair?.spelling.edit), to: reviews[review].file)
        }
    }

    /// The other repairs, as comments to put after the patches. Empty if there are none.
    package var suggestions: [UInt8] {
        let comments = deadLiterals.flatMap { literal -> [UInt8] in
            guard let repair = literal.repair, let doubt = repair.doubt else { return [] }
            return Suggestion(edit: repair.spelling.edit, file: reviews[literal.review].file, doubt: doubt).comments
        }
        return comments.isEmpty ? [] : Suggestion.heading + comments
    }

    /// Writes the patches. A file that cannot be written keeps its findings, and holds up no other.
    package mutating func fix() {
        var failures: [String: String] = [:]
        for patch in patches {
            do { try patch.apply() } catch { failures[patch.path] = "\(error)" }
        }
        self.failures = failures
    }

    /// - Parameter isOfScanCommand: If false, the summary names the command that mends what this scan saw.
    package func report(isOfScanCommand: Bool = true) -> Report {
        let selectorCount = reviews.map(\.uses.count).reduce(0, +)
        var summary =
            "Read \(counted(fileCount, "source file")), and found \(counted(selectorCount, "HN selector")) "
            + "in \(reviews.count) of them."
        let literals = deadLiterals
        let written = literals.filter { $0.isMendable && failures?[$0.finding.file ?? ""] == nil }
        let dead = reviews.flatMap(\.items).count { $0.finding.isError || $0.isMendable }
        if dead > 0 {
            let command = (isOfScanCommand ? [] : ["scan"] + pageOptions.map(\.shellQuoted)) + ["--fix"]
            let verb = failures == nil ? "can mend" : "has mended"
            summary +=
                " \(dead) \(dead == 1 ? "is" : "are") dead, and \(command.joined(separator: " ")) \(verb) \(written.count)."
        }
        let suggested = literals.count { $0.hasRepair && !$0.isMendable }
        if suggested > 0, isOfScanCommand { summary += " --diff shows \(counted(suggested, "suggestion"))." }
        var report = Report(checks(), summary: summary)
        report.notices = notices
        if failures != nil, !written.isEmpty {
            report.advice =
                "Only running the scraper can show that it works: \(OwnCommand.line("run", program: ["COMMAND"]))"
        }
        return report
    }

    /// One for each file.
    package func checks() -> [Check] {
        guard !isEmpty else {
            return [.inconclusive("scan", rule: .scan.member("empty"), file: nil, "could not compare: \(emptiness)")]
        }
        let read = reviews.map { review in
            let findings = review.items.map { finding(for: $0, in: review.file.path) }
            let isUnjudged = findings.contains { $0.id == .scanUnread }
            return Check("scan \(review.file.path)", findings, isInconclusive: isUnjudged)
        }
        return read + unread
    }

    private func finding(for item: FileReview.Item, in path: String) -> Finding {
        guard let failures, item.isMendable else { return item.finding }
        guard let failure = failures[path] else { return Self.fixed(item.finding, by: item.repair) }
        var unmended = item.finding
        unmended.severity = .error
        unmended.add("by hand", failure)
        return unmended
    }

    fileprivate static func fixed(_ finding: Finding, by repair: Repair?) -> Finding {
        var note = finding
        note.id = .scanFixed
        note.severity = .note
        note.details = []
        note.message = "mended: \(finding.message)"
        note.add("now", repair?.spelling.selector.showingInterpolations)
        return note
    }
}
