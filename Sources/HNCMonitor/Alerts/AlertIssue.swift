import Findings
import Foundation
import HNCReporting
import HNCSupport

/// An issue that stands for an alert. Its body opens with a marker and a record, so a lost state file loses nothing.
struct AlertIssue {
    /// The causes that stand, and which channels have been told of each.
    struct Record: Codable, Equatable {
        /// New for each writing. A state that knows another has missed a run.
        let stamp: Int
        let causes: [String: Cause]
        let told: [String: Set<String>]
        /// Where the issue was opened. A record need not say.
        let repository: String?

        init(of state: MonitorState, in repository: String) {
            self.repository = repository
            stamp = Int.random(in: 1...Int(Int32.max))
            // Another monitor that rewrites the issue must still be able to name the lines to mend.
            let linesToMend = state.causes.values.filter { $0.impact == .affected }.compactMap(\.line)
            let worded = Set(linesToMend.sorted().prefix(AlertIssue.listLimit))
            causes = state.causes.mapValues { cause in
                var short = cause
                if !worded.contains(cause.line ?? "") { short.line = nil }
                return short
            }
            told = state.delivered
        }

        /// Equal but for the stamp, which alone is not worth a request.
        func says(_ other: Record?) -> Bool { causes == other?.causes && told == other?.told }

        /// Base64, so that no route can end the comment.
        fileprivate var line: String {
            "\(Self.opening)\(((try? JSONEncoder().encode(self)) ?? Data()).base64EncodedString()) -->"
        }

        fileprivate static let opening = "<!-- hncontract record: "
    }

    /// Past this the record is left out, and only the state file remembers.
    private static let recordLimit = 20_000
    /// How many causes or scrapers an issue names in one place.
    private static let listLimit = 10
    private static let namesLength = 1000

    let number: Int
    let url: String?
    var isOpen: Bool
    /// True while it has the title of an alert that was no break. Any other title stays.
    let awaitsTitleOfBreak: Bool
    private(set) var alert: Event
    private(set) var record: Record?
    /// The part of the body that people read.
    private(set) var account: String

    /// Nil if it has no marker.
    init?(_ json: JSON) {
        var lines = (json["body"]?.string ?? "").lines[...]
        let first = lines.popFirst()?.trimmed
        guard json["pull_request"] ?? .null == .null, let number = json["number"]?.integer,
            let alert = Event.allCases.first(where: { first == Self.marker($0) })
        else { return nil }
        if lines.first?.hasPrefix(Record.opening) == true, let line = lines.popFirst() {
            let data = Data(base64Encoded: String(line.dropFirst(Record.opening.count).prefix { $0 != " " }))
            record = try? StateMigration.record(JSON(parsing: data ?? Data())).decoded(
                as: Record.self, from: "the issue")
        }
        self.number = number
        self.alert = alert
        url = json["html_url"]?.string
        awaitsTitleOfBreak = [Event.setup, .blind].contains { $0.headline(nil) == json["title"]?.string }
        isOpen = json["state"] != "closed"
        account = lines.joined(separator: "\n")
    }

    static func account(of alert: Event, _ state: MonitorState, _ report: Report, run: WorkflowRun?) -> String {
        let advice =
            switch alert {
            case .broken:
                verdict(on: report, state.impact) + "\n\nA second fetch confirmed the change."
            case .setup:
                "This is no change at HN. Look at the workflow's step that sets up your scraper, and at the config."
            case .blind, .recovered:
                "No run has been able to look for a while, so a break would go unnoticed. Do not work round a block."
            }
        let link = run.map { " [The run](\($0.url)) holds the log and any failing pages." } ?? ""
        var report = report
        if alert != .broken { report.steps = [] }
        if let run, !report.steps.isEmpty { report.steps = run.download + report.steps }
        let seen = Set(RunObservation(report).causes.values.map(\.line))
        let unseen = Set(
            state.causes.values.filter { $0.event != .blind && !seen.contains($0.line) }.compactMap(
                \.line))
        let earlier = unseen.sorted().prefix(listLimit).map { "    \($0)\n" }.joined()
        let opening =
            "\(advice)\(link) This issue closes itself when the checks pass.\n\n"
            + (earlier.isEmpty ? "" : "From earlier runs:\n\n\(earlier)\n")
        let markdown = MarkdownReport.render(
            report, limit: MarkdownReport.commentLimit - recordLimit - opening.utf8.count)
        return (opening + markdown).trimmed
    }

    private static func verdict(on report: Report, _ impact: Impact) -> String {
        switch impact {
        case .affected:
            let names = listed(report.affectedCode, first: listLimit).clipped(to: namesLength).markdownEscaped
            return "**Your code is affected**\(names.isEmpty ? "" : ": " + names). "
                + "Accept the kept pages, then mend it with the `try` lines."
        case .unknown:
            return "**It is not known whether your code is affected:** none is declared, or it was only scanned, "
                + "or it could not be judged. Accept the kept pages, then try your scraper on them."
        case .unaffected:
            return "**No declared scraper or scanned line is affected.** Accept the kept pages to end this alert."
        }
    }

    static func body(_ alert: Event, _ record: Record, account: String) -> JSON {
        let line = record.line.utf8.count < recordLimit ? record.line + "\n" : ""
        return .string("\(marker(alert))\n\(line)\(account)")
    }

    mutating func update(_ alert: Event, _ record: Record, account: String) {
        self.alert = alert
        self.record = record
        self.account = account
    }

    private static func marker(_ alert: Event) -> String { "<!-- hncontract monitor: \(alert) -->" }
}
