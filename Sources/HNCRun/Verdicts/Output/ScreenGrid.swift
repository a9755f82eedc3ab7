import HNCSupport

/// The cells and the cursor of one screen of a terminal.
struct ScreenGrid {
    static let width = Enclosure.terminalSize.columns
    private static let height = Enclosure.terminalSize.rows
    /// The second half of a wide character.
    private static let filler: Unicode.Scalar = "\0"

    var row = 0 { didSet { row = min(max(row, 0), Self.height - 1) } }
    var column = 0 { didSet { column = min(max(column, 0), max(Self.width, lines[row].count)) } }
    var saved = (row: 0, column: 0)
    /// If false, a long line stays one line, as it was printed.
    private let wraps: Bool
    private var lines = [[Unicode.Scalar]](repeating: [], count: height)
    private var scrolledOff: [[Unicode.Scalar]] = []
    /// The rows that scroll.
    private var region = 0..<height
    /// As it was at its fullest before it was cleared.
    private var fullest: (lines: [[Unicode.Scalar]], count: Int) = ([], 0)

    init(wraps: Bool) { self.wraps = wraps }

    var fullestText: String {
        var grid = self
        grid.clear()
        let texts = grid.fullest.lines.map { line in
            String(String.UnicodeScalarView(line.filter { $0 != Self.filler })).withoutTrailingSpace + "\n"
        }
        return texts.reversed().drop { $0 == "\n" }.reversed().joined()
    }

    mutating func put(_ scalar: Unicode.Scalar) {
        guard scalar.isASCII || ![.nonspacingMark, .format].contains(scalar.properties.generalCategory) else { return }
        if wraps, column >= Self.width {
            column = 0
            lineFeed()
        }
        if lines[row].count <= column { lines[row] += repeatElement(" ", count: column + 1 - lines[row].count) }
        lines[row][column] = scalar
        column += 1
        if !scalar.isASCII, scalar.properties.isEmojiPresentation || scalar.properties.isIdeographic {
            put(Self.filler)
        }
    }

    mutating func lineFeed() {
        guard row == region.upperBound - 1 else {
            row += 1
            return
        }
        if !wraps { scrolledOff.append(lines[region.lowerBound]) }
        scroll(by: 1)
    }

    mutating func reverseLineFeed() {
        if row == region.lowerBound { scroll(by: -1) } else { row -= 1 }
    }

    /// Upwards, or with a negative count downwards.
    mutating func scroll(by count: Int, from top: Int? = nil) {
        guard case let top = top ?? region.lowerBound, region.contains(top) else { return }
        let moved = lines[top..<region.upperBound]
        let blanks = [[Unicode.Scalar]](repeating: [], count: min(abs(count), moved.count))
        lines.replaceSubrange(
            moved.indices, with: count > 0 ? moved.dropFirst(count) + blanks : blanks + moved.dropLast(-count))
    }

    /// - Parameters:
    ///   - top: Its first row.
    ///   - end: The row after its last, or 0 for all.
    mutating func setRegion(top: Int, end: Int) {
        let end = (1...Self.height).contains(end) ? end : Self.height
        region = min(top, end - 1)..<end
        row = 0
        column = 0
    }

    /// Moves what stands from the cursor on to the right, or with a negative count to the left.
    mutating func shiftCells(by count: Int) {
        guard column < lines[row].count else { return }
        let removed = column..<min(column + max(-count, 0), lines[row].count)
        lines[row].replaceSubrange(removed, with: repeatElement(" ", count: max(count, 0)))
        lines[row] = Array(lines[row].prefix(Self.width))
    }

    mutating func erase(from start: Int, to end: Int) {
        guard start < lines[row].count else { return }
        let blanks = end < lines[row].count ? end - start : 0
        lines[row].replaceSubrange(start..<min(end, lines[row].count), with: repeatElement(" ", count: blanks))
    }

    mutating func eraseBelow() {
        guard row > 0 || column > 0 else { return clear() }
        erase(from: column, to: .max)
        for below in (row + 1)..<Self.height { lines[below] = [] }
    }

    mutating func clear() {
        let shown = scrolledOff + lines
        let count = shown.joined().count { $0 > " " }
        if count >= fullest.count { fullest = (shown, count) }
        scrolledOff = []
        lines = Array(repeating: [], count: Self.height)
    }
}
