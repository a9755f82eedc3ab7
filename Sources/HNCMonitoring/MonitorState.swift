import Findings
import HNCSupport

/// What the monitor remembers between runs.
package struct MonitorState: Sendable, Equatable, Codable {
    /// A change of state, which is worth telling people about.
    package enum Event: String, Sendable, Codable {
        case broken, recovered
        /// No run could look for too long.
        case blind
    }

    package struct Message: Sendable, Equatable, Codable {
        package let event: Event
        /// Unix seconds.
        package let time: Int
        package let lines: [String]
    }

    private static let currentVersion = 1

    private var version = currentVersion
    /// The alert that stands: `.broken`, `.blind` or none.
    package var alert: Event?
    var inconclusiveSince: Int?
    var hasReportedBlindness = false
    /// Messages that a channel has yet to accept, by its name.
    var outbox: [String: [Message]] = [:]
    /// The issue that we opened or found for the standing alert.
    var issue: Int?

    package init() {}

    /// Nil if the file does not exist.
    package static func read(_ path: String) throws -> Self? {
        Files.exists(path) ? try JSON.stored(Self.self, at: path, version: currentVersion) : nil
    }

    package func write(to path: String) throws { try Files.write(JSON.text(self).utf8, to: path) }

    /// Takes in one run, and returns what there is to tell.
    package mutating func step(_ report: Report, now: Int, patience: Int) -> Message? {
        let isBlind = report.verdict == .inconclusive
        inconclusiveSince = isBlind ? inconclusiveSince ?? now : nil
        if !isBlind { hasReportedBlindness = false }
        let event: Event
        switch report.verdict {
        case .failed where alert != .broken:
            (alert, event) = (.broken, .broken)
        case .passed where alert != nil:
            (alert, event) = (nil, .recovered)
        case .inconclusive where !hasReportedBlindness && now - (inconclusiveSince ?? now) >= patience:
            // Not seeing a break is no recovery from it.
            (alert, event) = (alert ?? .blind, .blind)
            hasReportedBlindness = true
        default:
            return nil
        }
        let findings = report.findingsBySeverity.filter { event == .blind || $0.severity == .error }
        let lines = findings.prefix(10).map { finding in
            let place = finding.line.map { line in "\(finding.file ?? ""):\(line): " } ?? ""
            let advice = finding.suggestion.map { selector in " (try \(selector))" } ?? ""
            return (place + finding.message + advice).printable.clipped(to: 300)
        }
        return Message(event: event, time: now, lines: lines)
    }
}

extension MonitorState.Event {
    var headline: String {
        switch self {
        case .broken: "Hacker News changed: a contract is broken"
        case .recovered: "Hacker News checks pass again"
        case .blind: "hncontract cannot see Hacker News"
        }
    }
}
