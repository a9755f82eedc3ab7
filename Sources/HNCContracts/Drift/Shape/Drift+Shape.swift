import Findings
import HNParser
import HTMLDocument

extension Drift {
    private static let shownDepth = 3
    private static let shownLength = 400

    /// One for each change of shape that no finding about a hook tells already.
    var shapeFindings: [Finding] {
        let untold = shapeChanges.filter { !isTold($0.difference) }
        var causes: Set<String> = []
        return untold.filter { causes.insert($0.difference.cause).inserted }.map { lead in
            finding(for: untold.filter { $0.difference.cause == lead.difference.cause })
        }
    }

    private func finding(for group: [ShapeChange]) -> Finding {
        let difference = group[0].difference
        let extents = group.map { page.extent(of: $0.rowCount, in: $0.scope) }.joined(separator: " and ")
        var finding = Finding(
            .driftShape, .error, file: file, "\(difference.sentence), in \(extents)", cause: difference.cause)
        finding.reason = difference.sentence
        finding.changedRow = row(showing: group[0])
        finding.add("before", difference.before.markup(depth: Self.shownDepth).clipped(to: Self.shownLength))
        finding.add("now", difference.now.markup(depth: Self.shownDepth).clipped(to: Self.shownLength))
        return finding
    }

    private func isTold(_ difference: Difference) -> Bool {
        guard let old = difference.lostElement else { return false }
        if case .replaced(_, let new) = difference.kind, old.isLink, new.isLink, old.route != Outline.content {
            return changes.contains { $0.kind == .format && $0.hook.word == Name.href.spelling }
        }
        return changes.contains { change in
            change.kind == .lost && change.hook.tag == old.tag
                && (change.hook.name == old.name || old.classes.contains { change.hook.mark == .className($0) })
        }
    }
}
