import HNCBytes
import HNModel

/// Reads the short texts of HN's own controls.
package enum Labels {
    /// The number in "1 point" or "1,204 points".
    static func score(_ label: Bytes) -> Int? { quantity(label, of: "point") }

    static func commentCount(_ label: Bytes) -> Int? { label.equals("discuss") ? 0 : quantity(label, of: "comment") }

    static func rank(_ label: Bytes) -> Int? {
        (label.hasSuffix(".") ? label.part(0..<label.count - 1) : label).integer
    }

    /// A comment's spacer image is this many pixels wide for each level.
    package static let pixelsPerLevel = 40

    package static func depth(ofSpacerWidth width: Int) -> Int { width / pixelsPerLevel }

    static func isAge(_ label: Bytes) -> Bool { label.hasSuffix("ago") || label.hasPrefix("on ") }

    static func addMarks(in text: Bytes, to status: inout Status) {
        guard text.contains(UInt8(ascii: "[")) else { return }
        if text.offset(of: "[flagged]") != nil { status.isFlagged = true }
        if text.offset(of: "[dead]") != nil { status.isDead = true }
        if text.offset(of: "[deleted]") != nil { status.isDeleted = true }
        if text.offset(of: "[dupe]") != nil { status.isDupe = true }
    }

    package static func time(in text: String) -> Int? { text.withBytes(time) }

    /// True for a real day, written as `2022-01-31`.
    package static func isDay(_ text: String) -> Bool { time(in: text + "T00:00:00").map(CivilTime.day) == text }

    /// Unix seconds from an ISO time, or from seconds alone. Where HN gives both, the ISO part counts, because the
    /// other has been wrong.
    static func time(_ written: Bytes) -> Int? {
        let text = written.trimmed
        if text.count == 10, let seconds = text.integer { return seconds }
        guard text.count >= 19, text[4] == UInt8(ascii: "-"), text[7] == UInt8(ascii: "-"),
            let year = text.part(0..<4).integer,
            let month = text.part(5..<7).integer, (1...12).contains(month),
            let day = text.part(8..<10).integer, (1...CivilTime.length(ofMonth: month, in: year)).contains(day),
            let hour = text.part(11..<13).integer, hour < 24,
            let minute = text.part(14..<16).integer, minute < 60,
            let second = text.part(17..<19).integer, second <= 60,
            let offset = zoneOffset(text.from(19))
        else { return nil }
        let secondOfDay = hour * 3600 + minute * 60 + second - offset
        return CivilTime.unixSeconds(year: year, month: month, day: day, secondOfDay: secondOfDay)
    }

    /// The seconds east of UTC that follow a time, or nil for an ending that could mean another zone.
    private static func zoneOffset(_ ending: Bytes) -> Int? {
        var rest = ending.hasPrefix(".") ? ending.from(1 + ending.from(1).leadingDigits.count) : ending
        if rest.hasPrefix("Z") { rest = rest.from(1) }
        rest = rest.trimmed
        if rest.isEmpty || rest.equals("UTC") || rest.integer != nil { return 0 }
        guard rest.hasPrefix("+") || rest.hasPrefix("-"), rest.count >= 5 else { return nil }
        // A negative Unix part is no offset.
        if rest.from(1).leadingDigits.count > 4 { return 0 }
        guard let hours = rest.part(1..<3).integer,
            let minutes = rest.from(rest[3] == UInt8(ascii: ":") ? 4 : 3).leadingDigits.integer, minutes < 60
        else { return nil }
        return (hours * 3600 + minutes * 60) * (rest.hasPrefix("-") ? -1 : 1)
    }

    /// A whole number with an optional sign and thousands commas, and what follows it.
    static func leadingNumber(_ label: Bytes) -> (value: Int, rest: Bytes)? {
        let isNegative = label.hasPrefix("-")
        var rest = label.from(isNegative ? 1 : 0)
        guard var value = rest.leadingDigits.integer else { return nil }
        rest = rest.from(rest.leadingDigits.count)
        while rest.hasPrefix(","), rest.from(1).leadingDigits.count == 3, value < 1_000_000_000 {
            value = value * 1000 + (rest.part(1..<4).integer ?? 0)
            rest = rest.from(4)
        }
        return (isNegative ? -value : value, rest)
    }

    private static func quantity(_ label: Bytes, of unit: StaticString) -> Int? {
        guard let (value, rest) = leadingNumber(label) else { return nil }
        let word = (rest.hasPrefix("\u{A0}") ? rest.from(2) : rest).trimmed
        return word.hasPrefix(unit) ? value : nil
    }
}
