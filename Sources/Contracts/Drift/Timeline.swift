import Findings
import HNModel
import HNParser
import Support

/// Follows an archive page by page: reports each change at its first page, and then adopts it.
package struct Timeline: Sendable {
    /// One page, read and observed. This is the costly part, and needs no other page.
    package enum Entry: Sendable {
        case page(Observation)
        case errorPage
        /// Not HN, or HN in a markup in which we find no rows.
        case unknown(String)
        case refused(String)

        package init(contentsOf file: String) {
            do {
                let reading = try Reading(Files.read(file, of: "page"))
                if reading.page.kind == .error {
                    self = .errorPage
                } else if reading.rows.isEmpty, let problem = reading.page.problems.first {
                    self = .unknown("no row can be read: \(problem.message)")
                } else {
                    self = .page(Observation(reading))
                }
            } catch ParseError.unknownPage {
                self = .unknown(ParseError.unknownPage.description)
            } catch {
                self = .refused("\(error)")
            }
        }
    }

    /// An archive holds the odd proxy page. This many unknown pages in a row are a redesign.
    private static let redesignRun = 3

    private let total: Int
    private var profile = MarkupProfile()
    private var findings: [Finding] = []
    private var events: [DatedEvent] = []
    private var lastSeen: [Scope: Int] = [:]
    private var reportedAt: [String: Int] = [:]
    private var unknownRun: (file: String, position: Int, reason: String, count: Int)?
    private var counts = (read: 0, errors: 0, unreadable: 0)
    private var firstUnreadable: Finding?
    package private(set) var position = 0

    package init(pageCount: Int) { total = pageCount }

    package mutating func add(_ entry: Entry, file: String) {
        defer { position += 1 }
        switch entry {
        case .errorPage: counts.errors += 1
        case .refused(let reason): skip(file, reason)
        case .unknown(let reason):
            skip(file, reason)
            var run = unknownRun ?? (file, position, reason, 0)
            run.count += 1
            unknownRun = run
            guard run.count == Self.redesignRun, counts.read > 0 else { return }
            record(
                Finding("page.unknown", .error, file: run.file, "from this page on, \(run.reason)"), at: run.position)
        case .page(let observation):
            counts.read += 1
            unknownRun = nil
            follow(observation, file: file)
        }
    }

    package var report: Report {
        var skipped = firstUnreadable
        if counts.unreadable > 1 { skipped?.message += " (and \(counted(counts.unreadable - 1, "other page")))" }
        let check = Check("timeline", findings + [skipped].compactMap(\.self), isInconclusive: counts.read == 0)
        var report = Report(
            [check],
            summary:
                "Read \(counts.read) of \(counted(total, "page")); skipped \(counted(counts.errors, "error page")) "
                + "and \(counts.unreadable) unreadable.")
        report.events = events
        return report
    }

    private mutating func skip(_ file: String, _ reason: String) {
        counts.unreadable += 1
        firstUnreadable = firstUnreadable ?? Finding("page.skipped", .warning, file: file, "skipped: \(reason)")
    }

    private mutating func follow(_ observation: Observation, file: String) {
        let changes = Change.between(profile, and: observation)
        if !changes.isEmpty {
            let fresh = changes.filter(isNews)
            for var finding in Drift(fresh, profile, observation, file: file).findings {
                // A change that returns after it was undone is a second event.
                finding.cause = nil
                record(finding, at: position)
            }
            for change in fresh { reportedAt[change.cause] = position }
        }
        for change in changes where change.kind == .lost || (change.kind == .cosmetic && !change.isArrival) {
            profile.scopes[change.scope.name]?.hooks[change.subject] = nil
        }
        for (scope, part) in observation.parts {
            lastSeen[scope] = position
            // Formats that the page no longer shows are forgotten, so that a return to one is a change too.
            for (attribute, formats) in part.formats {
                guard let known = profile.scopes[scope.name]?.formats[attribute],
                    known.keys.contains(where: { formats[$0] == nil }),
                    part.rowCount > 1 || known.keys.allSatisfy({ formats[$0] == nil })
                else { continue }
                profile.scopes[scope.name]?.formats[attribute] = known.filter { formats[$0.key] != nil }
            }
        }
        // A fading hook keeps its standing, so that its loss on a later page is still an error.
        profile.learn(
            observation, countingEarlierRows: false, frozen: Set(changes.filter { $0.kind == .fading }.map(\.subject)))
    }

    private func isNews(_ change: Change) -> Bool {
        guard let reported = reportedAt[change.cause] else { return true }
        guard change.kind == .lost || change.kind == .format else { return false }
        // A scope that was absent when the change came, such as job rows, is only catching up.
        return reported <= lastSeen[change.scope] ?? 0
    }

    private mutating func record(_ finding: Finding, at position: Int) {
        findings.append(finding)
        events.append(
            DatedEvent(
                label: Files.stem(of: finding.file ?? ""), position: Double(position) / Double(max(total - 1, 1)),
                severity: finding.severity, text: finding.message))
    }
}
