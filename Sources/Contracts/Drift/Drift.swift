import Findings
import HNParser
import HTMLDocument
import Support

/// Words the changes between a profile and a page as findings, one for each cause.
package struct Drift {
    private let profile: MarkupProfile
    private let observation: Observation
    private let changes: [Change]
    private let file: String
    private var document: Document { observation.reading.document }

    package static func findings(in observation: Observation, against profile: MarkupProfile, file: String) -> [Finding]
    {
        Drift(Change.between(profile, and: observation), profile, observation, file: file).findings
    }

    init(_ changes: [Change], _ profile: MarkupProfile, _ observation: Observation, file: String) {
        self.changes = changes
        self.profile = profile
        self.observation = observation
        self.file = file
    }

    var findings: [Finding] {
        var findings: [Finding] = []
        var successors: Set<String> = []
        for group in groups(of: .lost) + groups(of: .fading) {
            let successor = successor(of: group[0])
            if let successor { successors.insert(successor) }
            findings.append(loss(group, successor: successor))
        }
        findings += groups(of: .format).map(formatChange)
        findings += groups(of: .new).filter { !successors.contains($0[0].subject) }.map { group in
            let now = seen(group[0]).hooks[group[0].subject].map { Finding.Detail("now", observation.example($0.node)) }
            return finding(group, .note, "\(name(group[0])) is new on \(extent(group))", details: [now])
        }
        let cosmetic = groups(of: .cosmetic).map { group in
            let change = group[0]
            return finding(
                group, .note,
                "\(change.subject) is \(change.isArrival ? "new in" : "gone from") the \(change.scope.name)")
        }
        return findings + cosmetic
    }

    private func groups(of kind: Change.Kind) -> [[Change]] {
        Dictionary(grouping: changes.filter { $0.kind == kind }, by: \.cause).sorted { $0.key < $1.key }.map(\.value)
    }

    private func loss(_ group: [Change], successor: String?) -> Finding {
        let change = group[0]
        let hook = profile.scopes[change.scope.name]?.hooks[change.subject]
        let now = successor.flatMap { seen(change).hooks[$0]?.node } ?? element(of: change)
        let suggestion = suggestion(for: change, successor: successor)
        var result = finding(
            group, change.kind == .lost ? .error : .warning,
            "\(name(change)) is gone from \(extent(group))"
                + (successor.map { ": \(change.subject) became \($0)" } ?? ""),
            details: [
                hook?.example.map { .init("before", $0) }, now.map { .init("now", observation.example($0)) },
                suggestion.map { .init("try", $0) },
            ])
        result.suggestion = suggestion
        return result
    }

    private func formatChange(_ group: [Change]) -> Finding {
        let change = group[0]
        let old = profile.scopes[change.scope.name]?.formats[change.subject]?.min { $0.key < $1.key }
        let now = change.format.flatMap { seen(change).formats[change.subject]?[$0] }
        return finding(
            group, .error,
            "\(name(change)) changed its format on \(extent(group)): \(old?.key ?? "") became "
                + "\(change.format?.clipped(to: 80) ?? "")",
            details: [old.map { .init("before", $0.value) }, now.map { .init("now", observation.example($0.node)) }])
    }

    /// The element that stands where a lost hook stood.
    private func element(of change: Change) -> Node? {
        let row = seen(change).rows.first.map { observation.reading.rows[$0] }
        return place(of: change).flatMap { Place.node(at: $0, in: row, document) }
    }

    /// The new hook with the same name on another tag; or else on the same element or next to it; or else the only
    /// arrival of its kind beside the only loss.
    private func successor(of change: Change) -> String? {
        func mark(_ hook: String) -> Substring { hook.drop { $0 != "." && $0 != "#" } }
        func peers(_ kind: Change.Kind) -> [String] {
            changes.filter { $0.kind == kind && $0.scope == change.scope && isMarkup($0.subject) }.map(\.subject)
        }
        guard isMarkup(change.subject) else { return nil }
        let arrivals = peers(.new)
        if let retagged = arrivals.first(where: { mark($0) == mark(change.subject) }) { return retagged }
        let alike = arrivals.filter { mark($0).first == mark(change.subject).first }
        if let node = element(of: change) {
            for near in [node, document.parent(of: node)].compactMap(\.self)
                + document.childElements(of: node).prefix(1)
            {
                let names = document.classes(of: near).map { "\(document.name(of: near)).\($0)" }
                if let there = alike.first(where: { names.contains($0) || seen(change).hooks[$0]?.node == near }) {
                    return there
                }
            }
        }
        let isOnlyLoss = peers(.lost).count { mark($0).first == mark(change.subject).first } == 1
        return isOnlyLoss && alike.count == 1 ? alike[0] : nil
    }

    /// A selector that finds the lost hook's element on every row of the scope.
    private func suggestion(for change: Change, successor: String?) -> String? {
        guard isMarkup(change.subject), let role = place(of: change).flatMap(Role.init), role != .row else {
            return successor.flatMap { $0.contains(".") ? $0 : nil }
        }
        let rows = seen(change).rows.map { observation.reading.rows[$0] }.filter { role.node(in: $0) != nil }
        guard let first = rows.first, let seed = role.node(in: first) else { return nil }
        return Candidates(document, row: first).selectors(for: seed).first { candidate in
            let matches = document.nodes(matching: candidate.selector)
            return rows.allSatisfy {
                matches.first(in: $0.element..<max($0.end, $0.text.map(document.end(of:)) ?? 0)) == role.node(in: $0)
            }
        }?.selector.description
    }

    private func seen(_ change: Change) -> Observation.Part { observation.parts[change.scope] ?? Observation.Part() }

    private func place(of change: Change) -> String? { profile.scopes[change.scope.name]?.hooks[change.subject]?.place }

    /// True for a class or an id, false for a data attribute.
    private func isMarkup(_ hook: String) -> Bool { HookNames.DataAttribute(rawValue: hook) == nil }

    private func name(_ change: Change) -> String {
        isMarkup(change.subject) ? change.subject : "the \(change.subject)"
    }

    private func extent(_ group: [Change]) -> String {
        group.map { change in
            let total = seen(change).rowCount
            return total == 1 ? "the \(change.scope.name)" : "\(change.rows) of \(total) \(change.scope.name)s"
        }.joined(separator: " and ")
    }

    private func finding(
        _ group: [Change], _ severity: Finding.Severity, _ message: String, details: [Finding.Detail?] = []
    ) -> Finding {
        Finding(
            "drift.\(group[0].kind)", severity, file: file, message, details: details.compactMap(\.self),
            cause: group[0].cause)
    }
}
