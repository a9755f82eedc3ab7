import Findings
import HNCProjects
import HNCSwiftSource
import HNCText

/// A tree's `hncontract:allow` comments, and which of them were needed.
struct Allowances {
    struct Entry {
        let path: String
        let comment: AllowDirective
        /// Nil if it names no rule.
        let rule: String?
        let hasReason: Bool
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
        // A rule's name may hold spaces, or be the start of another's.
        let names = (rules + switchedOff).sorted { left, right in left.count > right.count }
        for file in tree.files where !file.allowances.isEmpty {
            let own = file.allowances.filter { comment in !RuleID.scan.has(member: comment.text.trimmed) }
            byPath[file.path] = own.map { comment in
                let text = comment.text.trimmed
                let rule = names.first { name in
                    text.hasPrefix(name)
                        && text.dropFirst(name.count).first.map { next in next.isWhitespace || ":,".contains(next) }
                            ?? true
                }
                let hasReason = text.dropFirst(rule?.count ?? 0).contains { sign in sign.isLetter || sign.isNumber }
                return Entry(path: file.path, comment: comment, rule: rule, hasReason: hasReason)
            }
            for (position, entry) in byPath[file.path, default: []].enumerated().reversed() where entry.hasReason {
                guard let rule = entry.rule else { continue }
                for line in entry.comment.lines.prefix(Self.lineLimit) {
                    positions[Excuse(path: file.path, line: line, rule: rule)] = position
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
            guard let rule = entry.rule else {
                let word = String(entry.comment.text.trimmed.prefix { sign in !sign.isWhitespace && sign != ":" })
                return (entry, "no rule is named \"\(word.clipped(to: 100))\"\(hint(for: word, among: rules))")
            }
            guard !entry.isUsed, !switchedOff.contains(rule) else { return nil }
            guard entry.hasReason else { return (entry, "this comment allows nothing until a reason follows \(rule)") }
            return (entry, "this line does not break \(rule), so the comment can go")
        }
    }
}
