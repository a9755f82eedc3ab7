import Findings
import HNParser

/// Picks a row that shows a change. There is none for a part of the frame.
extension Drift {
    func row(showing change: Change) -> ChangedRow? {
        let found = page[change.scope]
        let firstWithIt = found.hooks[change.hook]?.row
        let position: Int? =
            switch change.kind {
            case .lost: found.rows.first ?? firstRow(of: change.scope)
            case .fading: found.rows.first { $0 != firstWithIt }
            case .format: change.hook.dataAttribute.flatMap { found.formats[$0]?[change.format ?? ""]?.row }
            case .new, .cosmeticLoss, .cosmeticArrival: nil
            }
        return position.map { earlierRows.comparing(page.parsed.rows[$0], of: page.parsed) }
    }

    func row(showing change: ShapeChange) -> ChangedRow? {
        let writer = OutlineWriter(page.parsed)
        let row = page.rows(in: change.scope).first { writer.outline(of: $0) == change.firstOutline }
        return row.map { earlierRows.comparing($0, of: page.parsed) }
    }

    /// The scope of a row's links counts its rows without noting them.
    private func firstRow(of scope: HookScope) -> Int? { page[.markup(scope.region)].rows.first }
}

extension Hook {
    fileprivate var dataAttribute: DataAttribute? {
        if case .dataAttribute(let attribute) = self { attribute } else { nil }
    }
}
