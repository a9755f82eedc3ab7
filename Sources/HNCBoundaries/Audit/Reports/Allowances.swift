import Findings
import HNCSupport

/// A tree's `hncontract:allow` comments, and which of them were needed.
struct Allowances {
    struct Entry {
        let path: String
        let directive: AllowDirective
        let comment: AllowComment
        var isUsed = false
    }

    private struct Excuse: Hashable {
        let path: String
        let line: Int
        let rule: String
    }

    /// No declaration has more lines of attributes.
    private static let lineLimit = 50

    /// Where each entry stands among its file's.
    private var positions: [Excuse: Int] = [:]
    private var byPath: [String: [Entry]] = [:]
    private let rules: [String]
    private let switchedOff: [String]

    init(in tree: SourceTree, rules: [String], switchedOff: [String]) {
        self.rules = rules
        self.switchedOff = switchedOff
        for file in tree.files where !file.allowances.isEmpty {
            let entries = file.allowances.map { directive in
                Entry(
                    path: file.path, directive: directive,
                    comment: AllowComment(directive.text, rules: rules + switchedOff))
            }
            let own = entries.filter { entry in !RuleID.scan.has(member: entry.comment.rule) }
            byPath[file.path] = own
            for (position, entry) in own.enumerated().reversed() where entry.comment.reason != nil {
                for line in entry.directive.lines.prefix(Self.lineLimit) {
                    positions[Excuse(path: file.path, line: line, rule: entry.comment.rule)] = position
                }
            }
        }
    }

    mutating func allows(_ violation: Violation, of rule: BoundaryRule) -> Bool {
        guard let position = positions[Excuse(path: violation.path, line: violation.position.line, rule: rule.name)]
        else { return false }
        byPath[violation.path]?[position].isUsed = true
        return true
    }

    var usedCount: Int { byPath.values.joined().count(where: \.isUsed) }

    /// The comments that allow nothing, each with why.
    var idle: [(entry: Entry, message: String)] {
        byPath.sorted { left, right in left.key < right.key }.flatMap(\.value).compactMap { entry in
            let rule = entry.comment.rule
            guard !entry.isUsed, !switchedOff.contains(rule) else { return nil }
            guard !rules.contains(rule) else { return (entry, entry.comment.idleMessage) }
            return (entry, "no rule is named \"\(rule.clipped(to: 100))\"\(hint(for: rule, among: rules))")
        }
    }
}
