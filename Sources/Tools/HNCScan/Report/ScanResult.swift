import Findings
import HNCText

/// What a scan found, as checks or as patches.
package struct ScanResult: Sendable {
    /// A literal that HN's changes have stopped from matching.
    package struct DeadLiteral: Sendable {
        package let finding: Finding
        /// The positions in the history of the changes that it died of. One past its end is a change that a real page shows.
        package let changes: [Int]
        fileprivate let review: Int
        fileprivate let edit: Edit?
        fileprivate let isProved: Bool

        /// Also true for a repair that only running the program can show to be right.
        package var hasRepair: Bool { edit != nil }
        /// What to report once it is mended.
        package var fixed: Finding { ScanResult.fixed(finding) }
    }

    let paths: [String]
    let fileCount: Int
    /// The files that seek something in HN's markup.
    let reviews: [FileReview]
    /// The files that could not be read, or not to their end.
    let unread: [Check]
    /// What was not judged, and what a repair would leave behind.
    let notices: [Finding]
    /// By path, why a patch was not written. Nil until `fix`.
    private var failures: [String: String]?

    init(paths: [String], fileCount: Int, reviews: [FileReview], unread: [Check], notices: [Finding]) {
        (self.paths, self.fileCount, self.reviews) = (paths, fileCount, reviews)
        (self.unread, self.notices) = (unread, notices)
    }

    /// True if there was nothing to judge.
    package var isEmpty: Bool { reviews.isEmpty }

    /// The files in which a dead selector would be an error.
    var filesAboutSite: [String] { reviews.filter(\.evidence.allowsError).map(\.file.path) }

    package var emptiness: String {
        let causes = (unread.flatMap(\.findings) + notices).prefix(3).map { finding in
            "; " + [finding.file, finding.message].compactMap(\.self).joined(separator: ": ")
        }
        return "found no HN selector in \(counted(fileCount, "source file")) under \(listed(paths))\(causes.joined()). "
            + "To judge code that has none, run it: hncontract run -- COMMAND"
    }

    package var deadLiterals: [DeadLiteral] {
        reviews.enumerated().flatMap { position, review in
            review.items.filter { item in !item.changes.isEmpty }.map { item in
                DeadLiteral(
                    finding: item.finding, changes: item.changes, review: position, edit: item.edit,
                    isProved: item.isProved)
            }
        }
    }

    /// Of the repairs that reading the code can prove.
    package var patches: [Patch] { patches(for: deadLiterals.filter(\.isProved)) }

    package func patches(for literals: [DeadLiteral]) -> [Patch] {
        let byReview = Dictionary(grouping: literals.filter(\.hasRepair), by: \.review)
        return byReview.keys.sorted().map { review in
            Patch(byReview[review, default: []].compactMap(\.edit), to: reviews[review].file)
        }
    }

    /// Writes the patches. A file that cannot be written keeps its findings, and holds up no other.
    package mutating func fix() {
        var failures: [String: String] = [:]
        for patch in patches {
            do { try patch.apply() } catch { failures[patch.path] = "\(error)" }
        }
        self.failures = failures
    }

    package func report() -> Report {
        let selectorCount = reviews.map(\.uses.count).reduce(0, +)
        var summary =
            "Read \(counted(fileCount, "source file")), and found \(counted(selectorCount, "HN selector")) "
            + "in \(reviews.count) of them."
        let written = deadLiterals.filter { literal in
            literal.isProved && literal.hasRepair && failures?[literal.finding.file ?? ""] == nil
        }
        let dead = reviews.flatMap(\.items).count { item in item.finding.isError || (item.isProved && item.edit != nil)
        }
        if dead > 0 {
            let verb = failures == nil ? "can mend" : "has mended"
            summary += " \(dead) \(dead == 1 ? "is" : "are") dead, and --fix \(verb) \(written.count)."
        }
        var report = Report(checks(), summary: summary)
        report.notices = notices
        if failures != nil, !written.isEmpty {
            report.advice = "Only running the scraper can show that it works: hncontract run -- COMMAND"
        }
        return report
    }

    /// One for each file.
    package func checks() -> [Check] {
        guard !isEmpty else {
            return [.inconclusive("scan", rule: .scan.member("empty"), file: nil, "could not compare: \(emptiness)")]
        }
        let read = reviews.map { review in
            let findings = review.items.map { item in finding(for: item, in: review.file.path) }
            let isUnjudged = findings.contains { finding in finding.id == .scanUnread }
            return Check("scan \(review.file.path)", findings, isInconclusive: isUnjudged)
        }
        return read + unread
    }

    private func finding(for item: FileReview.Item, in path: String) -> Finding {
        guard let failures, item.isProved, item.edit != nil else { return item.finding }
        guard let failure = failures[path] else { return Self.fixed(item.finding) }
        var unmended = item.finding
        unmended.severity = .error
        unmended.add("by hand", failure)
        return unmended
    }

    fileprivate static func fixed(_ finding: Finding) -> Finding {
        var note = finding
        (note.id, note.severity, note.details) = (.scanFixed, .note, [])
        note.message = "mended: \(finding.message)"
        note.add("now", finding.suggestion)
        return note
    }
}
