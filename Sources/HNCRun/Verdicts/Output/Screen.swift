import HNCBytes

/// What a terminal shows for a program's output. Libraries move the cursor where they could write spaces, and redraw only
/// what has changed, so the bytes alone do not hold the text.
struct Screen {
    private static let fullScreenSign = "\u{1B}[?1049h"
    private static let fullScreenModes = [47, 1047, 1049]
    private static let readLimit = 2 << 20
    private static let escape: Unicode.Scalar = "\u{1B}"

    private var grid = ScreenGrid(wraps: false)
    /// The ordinary screen, while a program has taken the whole terminal over.
    private var hidden: ScreenGrid?
    private var fullScreens: [String] = []
    private var last: Unicode.Scalar = " "
    /// While it is true, letters stand for the lines of boxes.
    private var drawsLines = false
    private var rest: Substring.UnicodeScalarView

    static func isTakenOver(by output: [UInt8]) -> Bool {
        Array(output.prefix(readLimit)).contains(literal: fullScreenSign)
    }

    /// The ordinary screen with all that has scrolled off it, and each full screen, as they were at their fullest.
    static func text(of output: [UInt8]) -> [UInt8] {
        var screen = Screen(rest: String(decoding: output.prefix(readLimit), as: UTF8.self)[...].unicodeScalars)
        while let scalar = screen.rest.popFirst() { screen.take(scalar) }
        screen.setFullScreen(false)
        return Array(([screen.grid.fullestText] + screen.fullScreens).joined().utf8)
    }

    private mutating func take(_ scalar: Unicode.Scalar) {
        switch scalar {
        case Self.escape: takeSequence()
        case "\n": grid.lineFeed()
        case "\r": grid.column = 0
        case "\u{8}": grid.column -= 1
        case "\t": grid.column = (grid.column / 8 + 1) * 8
        case ..<" ": break
        default:
            last = drawsLines && scalar.properties.isLowercase ? "│" : scalar
            grid.put(last)
        }
    }

    private mutating func takeSequence() {
        switch rest.popFirst() {
        case "[":
            let parameters = rest.prefix { $0 < "@" }
            rest = rest[parameters.endIndex...]
            if let command = rest.popFirst() { obey(command, Substring(parameters)) }
        case "]", "P", "_":
            // A window's title or a link's target, which a bell or the next sequence ends.
            rest = rest.drop { $0 != "\u{7}" && $0 != Self.escape }
        case "(": drawsLines = rest.popFirst() == "0"
        case ")": _ = rest.popFirst()
        case "7": grid.saved = (grid.row, grid.column)
        case "8": (grid.row, grid.column) = grid.saved
        case "M": grid.reverseLineFeed()
        case "c": grid.clear()
        default: break
        }
    }

    private mutating func obey(_ command: Unicode.Scalar, _ parameters: Substring) {
        let numbers = parameters.drop { $0 == "?" }.split(separator: ";", omittingEmptySubsequences: false).map {
            Int(UInt16($0) ?? 0)
        }
        guard !parameters.hasPrefix("?") else {
            if numbers.contains(where: Self.fullScreenModes.contains) { setFullScreen(command == "h") }
            return
        }
        let count = min(max(numbers[0], 1), ScreenGrid.width)
        let second = numbers.dropFirst().first ?? 0
        switch command {
        case "A": grid.row -= count
        case "B": grid.row += count
        case "C": grid.column += count
        case "D": grid.column -= count
        case "E": (grid.row, grid.column) = (grid.row + count, 0)
        case "F": (grid.row, grid.column) = (grid.row - count, 0)
        case "G": grid.column = count - 1
        case "d": grid.row = count - 1
        case "H", "f": (grid.row, grid.column) = (count - 1, second - 1)
        case "J": if numbers[0] == 0 { grid.eraseBelow() } else if numbers[0] == 2 { grid.clear() }
        case "K": grid.erase(from: numbers[0] == 0 ? grid.column : 0, to: numbers[0] == 1 ? grid.column + 1 : .max)
        case "X": grid.erase(from: grid.column, to: grid.column + count)
        case "@": grid.shiftCells(by: count)
        case "P": grid.shiftCells(by: -count)
        case "L": grid.scroll(by: -count, from: grid.row)
        case "M": grid.scroll(by: count, from: grid.row)
        case "S": grid.scroll(by: count)
        case "T": grid.scroll(by: -count)
        case "r": grid.setRegion(top: count - 1, end: second)
        case "b": for _ in 0..<count { grid.put(last) }
        default: break
        }
    }

    private mutating func setFullScreen(_ isOn: Bool) {
        if isOn, hidden == nil {
            hidden = grid
            grid = ScreenGrid(wraps: true)
        } else if !isOn, let ordinary = hidden {
            if case let text = grid.fullestText, fullScreens.last != text { fullScreens.append(text) }
            grid = ordinary
            hidden = nil
        }
    }
}
