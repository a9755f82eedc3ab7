import Findings
import HNCSupport

extension Table {
    private static let gap = "  "
    /// Below this a column is no longer narrowed, and the table sticks out.
    private static let narrowestColumn = 12

    /// With its heading, and however wide it is.
    var textLines: [String] { textLines(Wrapping(width: nil)) }

    package func textLines(_ wrapping: Wrapping) -> [String] {
        Self.lines(of: [columns] + rows, wrapping).flatMap(\.self)
    }

    /// The lines of each row. To fit the width, the widest columns wrap.
    static func lines(of rows: [[String]], _ wrapping: Wrapping) -> [[String]] {
        let rows = rows.map { $0.map(\.printable) }
        let widths = widths(of: rows, within: wrapping.width ?? .max)
        return rows.map { row in
            let cells = zip(row, widths).map { Wrapping(width: $1).lines(of: $0) }
            return (0..<(cells.map(\.count).max() ?? 0)).map { index in
                var texts = cells.map { index < $0.count ? $0[index] : "" }
                while texts.last == "" { texts.removeLast() }
                return (zip(texts.dropLast(), widths).map { $0.padded(to: $1) } + texts.suffix(1)).joined(
                    separator: gap)
            }
        }
    }

    private static func widths(of rows: [[String]], within limit: Int) -> [Int] {
        var widths = (rows.first ?? []).indices.map { column in rows.map { $0[column].columns }.max() ?? 0 }
        while widths.reduce(0, +) + gap.count * (widths.count - 1) > limit,
            let widest = widths.indices.max(by: { widths[$0] < widths[$1] }), widths[widest] > narrowestColumn
        {
            widths[widest] -= 1
        }
        return widths
    }
}
