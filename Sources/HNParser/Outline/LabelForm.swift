import HNCBytes

/// What an outline keeps of one of HN's labels. The wordings between which HN chooses by content count as one.
enum LabelForm {
    /// A user's words, or a wording that says nothing of the usual one: "1 point", "discuss" or "unflag".
    case content
    case usual(StaticString)
    /// As the page has it.
    case own(Bytes)

    private static let timeUnits: [StaticString] = ["second", "minute", "hour", "day", "month", "year"]
    /// HN does not write these yet. Once it does, a page of hours must not make one of days look like another change.
    private static let shortUnits: [StaticString] = [
        "s", "m", "h", "d", "w", "y", "mo", "sec", "secs", "min", "mins", "hr", "hrs", "wk", "wks", "mos", "yr", "yrs",
    ]
    private static let steps: [StaticString] = ["root", "parent", "prev", "next", "context"]

    /// With `mayBeOld`, a date in place of an age is only a sign of an old item.
    init(_ label: Bytes, isInLink: Bool, mayBeOld: Bool, isOfProfile: Bool) {
        let age: StaticString = isOfProfile ? "May N, N" : "N hours ago"
        if let (number, rest) = Labels.leadingNumber(label) {
            self = Self.form(of: label, number: number, unit: rest, age: age)
        } else if !isInLink {
            self = .own(label)
        } else if label.hasPrefix("[") {
            self = .usual("[…]")
        } else if Self.steps.contains(where: { label.equals($0) }) {
            self = .usual("parent")
        } else if mayBeOld, Self.isDate(label) {
            self = .usual(age)
        } else if label.equals("discuss") || label.hasPrefix("un") {
            self = .content
        } else {
            self = .own(label)
        }
    }

    private static func form(of label: Bytes, number: Int, unit: Bytes, age: StaticString) -> LabelForm {
        if unit.hasSuffix("ago"), unit.first?.isSpace == true, timeUnits.contains(where: { unit.trimmed.hasPrefix($0) })
        {
            return .usual(age)
        }
        let isPast = unit.hasSuffix(" ago")
        let word = (isPast ? unit.part(0..<unit.count - " ago".utf8.count) : unit).trimmed
        if shortUnits.contains(where: { word.equals($0) }) { return .usual(isPast ? "Nh ago" : "Nh") }
        let isSingular = abs(number) == 1 && unit.count > 1
        return isSingular || number < 0 ? .content : .own(label)
    }

    /// "on May 13, 2014" or "May 13, 2014".
    private static func isDate(_ label: Bytes) -> Bool {
        guard let comma = label.lastIndex(of: UInt8(ascii: ",")), label.first?.isLetter == true else { return false }
        let year = label.from(comma + 1).trimmed
        return year.count == 4 && year.integer != nil
    }
}
