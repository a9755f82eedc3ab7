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

        package var hasRepair: Bool { edit != nil }
        /// What to report once it is mended.
        package var fixed: Finding { ScanResult.fixed(finding) }
    }

    let paths: [String]
    let fileCount: Int
    /// The files that seek something in HN's markup.
    let reviews: [FileReview]
    /// The files that could not be read, or not to their end.
    let unread: [Finding]
    let unreadIgnoreFiles: [String]

    /// True if there was nothing to judge.
    package var isEmpty: Bool { reviews.isEmpty }

    package var emptiness: String {
        let unreadFiles = unread.map { finding in "; \(finding.file ?? ""): \(finding.message)" }.prefix(3).joined()
        return "found no HN selector in \(counted(fileCount, "source file")) under \(listed(paths))\(unreadFiles)"
    }

    package var deadLiterals: [DeadLiteral] {
        reviews.enumerated().flatMap { position, review in
            review.items.filter { item in !item.changes.isEmpty }.map { item in
                DeadLiteral(finding: item.finding, changes: item.changes, review: position, edit: item.edit)
            }
        }
    }

    package var patches: [Patch] { patches(for: deadLiterals) }

    package func patches(for literals: [DeadLiteral]) -> [Patch] {
        let byReview = Dictionary(grouping: literals.filter(\.hasRepair), by: \.review)
        return byReview.keys.sorted().map { review in
            Patch(byReview[review, default: []].compactMap(\.edit), to: reviews[review].file)
        }
    }

    /// - Parameter isFixed: True once the patches have been applied.
    package func report(isFixed: Bool = false) -> Report {
        let items = reviews.flatMap(\.items)
        let selectorCount = reviews.map(\.uses.count).reduce(0, +)
        var summary =
            "Read \(counted(fileCount, "source file")), and found \(counted(selectorCount, "HN selector")) "
            + "in \(reviews.count) of them."
        let dead = items.count(where: \.finding.isError)
        let mendable = items.count { item in item.edit != nil }
        if dead > 0 {
            summary +=
                " \(dead) \(dead == 1 ? "is" : "are") dead, and --fix \(isFixed ? "has mended" : "can mend") \(mendable)."
        }
        var report = Report(checks(isFixed: isFixed), summary: summary)
        report.notices = unreadIgnoreFiles.map { file in
            Finding(
                .scanUnread, .note, file: file, "git does not run here, so the files that this ignores were read too")
        }
        return report
    }

    /// One for each file.
    package func checks(isFixed: Bool = false) -> [Check] {
        guard !isEmpty else {
            return [.inconclusive("scan", rule: .scan.member("empty"), file: nil, "could not compare: \(emptiness)")]
        }
        let read = reviews.map { review in
            let findings = review.items.map { item in
                isFixed && item.edit != nil ? Self.fixed(item.finding) : item.finding
            }
            let isUnjudged = findings.contains { finding in finding.id == .scanUnread }
            return Check(
                "scan \(review.file.path)", findings, isInconclusive: isUnjudged && !findings.contains(where: \.isError)
            )
        }
        return read + unread.map { finding in Check("read \(finding.file ?? "")", [finding], isInconclusive: true) }
    }

    fileprivate static func fixed(_ finding: Finding) -> Finding {
        var note = finding
        (note.id, note.severity, note.details) = (.scanFixed, .note, [])
        note.message = "mended: \(finding.message)"
        note.add("now", finding.suggestion)
        return note
    }
}
