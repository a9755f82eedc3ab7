import Findings
import HNCSupport

/// A tree's `hncontract:allow` comments about boundary rules.
struct Allowances {
    /// A comment that allows nothing.
    struct Idle {
        let path: String
        let position: SourcePosition
        let message: String
    }

    /// A comment covers at most so many lines: a declaration and the attributes above it.
    private static let lineLimit = 50

    private var byPath: [String: AllowedLines] = [:]
    private let rules: [String]
    private let switchedOff: [String]

    init(in tree: SourceTree, rules: [String], switchedOff: [String]) {
        self.rules = rules
        self.switchedOff = switchedOff
        for file in tree.files {
            for directive in file.allowances {
                let comment = AllowComment(directive.text, rules: rules + switchedOff)
                guard !RuleID.scan.has(member: comment.rule) else { continue }
                byPath[file.path, default: AllowedLines()].add(
                    comment, line: directive.position.line, column: directive.position.column,
                    covering: directive.lines.prefix(Self.lineLimit))
            }
        }
    }

    mutating func allows(_ violation: Violation, of rule: BoundaryRule) -> Bool {
        byPath[violation.path]?.reason(forBreaking: rule.name, on: violation.position.line) != nil
    }

    var usedCount: Int { byPath.values.map(\.usedCount).reduce(0, +) }

    var idle: [Idle] {
        byPath.sorted { $0.key < $1.key }.flatMap { path, allowed in
            allowed.unused.filter { !switchedOff.contains($0.comment.rule) }.map { entry in
                Idle(
                    path: path, position: SourcePosition(line: entry.line, column: entry.column ?? 1),
                    message: message(about: entry.comment))
            }
        }
    }

    private func message(about comment: AllowComment) -> String {
        guard !rules.contains(comment.rule) else { return comment.idleMessage }
        return "no rule is named \"\(comment.rule.clipped(to: 100))\"\(hint(for: comment.rule, among: rules))"
    }
}
