import Foundation
import HNModel
import HNParser

/// Working a format out from one example, and writing other times in it.
extension TimeFormat {
    private static let weekdays = ["Thursday", "Friday", "Saturday", "Sunday", "Monday", "Tuesday", "Wednesday"]
    private static let longestExample = 80
    private static let widestZone = 14 * 3600
    private static let zoneStep = 900

    /// The formats, each with its zone, in which this text means this time.
    package static func all(reading text: String, as time: Int) -> [TimeFormat] {
        guesses(for: text).compactMap { format in
            guard let read = try? TimeFormat(format).time(in: text) else { return nil }
            let zone = read - time
            guard abs(zone) <= widestZone, zone.isMultiple(of: zoneStep) else { return nil }
            return try? TimeFormat(format, zone: zone)
        }
    }

    /// Another time, as it would stand in place of `example`, from which this format was worked out.
    package func text(of time: Int, like example: String) -> String {
        let offset = example.firstMatch(of: /[+-]\d\d:?\d\d$/).map { String($0.output) } ?? ""
        let ownZone =
            description.hasSuffix("%z") ? Labels.time(in: "1970-01-02T00:00:00" + offset).map { 86_400 - $0 } : 0
        let shown = time + zone + (ownZone ?? 0)
        let numbers = CivilTime.iso(shown).split { !$0.isNumber }.compactMap { Int($0) }
        let month = CivilTime.monthNames[numbers[1] - 1]
        let weekday = Self.weekdays[max(shown, 0) / 86_400 % 7]
        let hour = (numbers[3] + 11) % 12 + 1
        let signs = [
            "%Y": String(numbers[0]), "%m": numbers[1].twoDigits, "%-m": String(numbers[1]), "%d": numbers[2].twoDigits,
            "%-d": String(numbers[2]), "%H": numbers[3].twoDigits, "%-H": String(numbers[3]), "%-I": String(hour),
            "%M": numbers[4].twoDigits, "%S": numbers[5].twoDigits, "%p": numbers[3] < 12 ? "AM" : "PM", "%B": month,
            "%b": String(month.prefix(3)), "%A": weekday, "%a": String(weekday.prefix(3)), "%z": offset,
            "%s": String(time + zone), "%Q": "\(time + zone)000",
            "%f": example.firstMatch(of: /:\d\d\.(\d+)/).map { String($0.output.1) } ?? "0",
        ]
        return signs.reduce(description) { text, sign in text.replacing(literal: sign.key, with: sign.value) }
    }

    /// In strftime's signs. The order of day and month, and their padding, cannot be told from one text.
    private static func guesses(for text: String) -> [String] {
        guard text.utf8.count <= longestExample, text.utf8.count(where: \.isDigit) >= 10, !text.contains("%") else {
            return []
        }
        func words(_ names: [String], length: Int = .max) -> String {
            #"\b(?:"# + names.map { $0.prefix(length) }.joined(separator: "|") + #")\b"#
        }
        let hasHalves = text.range(of: #"(?i)\d\s?[AP]M\b"#, options: .regularExpression) != nil
        let steps: KeyValuePairs = [
            #"(?<!\d)\d{14}(?!\d)"#: "%Y%m%d%H%M%S", #"(?<!\d)\d{13}(?!\d)"#: "%Q", #"(?<!\d)\d{10}(?!\d)"#: "%s",
            #"(?<!\d)\d\d:\d\d:\d\d"#: hasHalves ? "%-I:%M:%S" : "%H:%M:%S",
            #"\d:\d\d:\d\d"#: hasHalves ? "%-I:%M:%S" : "%-H:%M:%S", #"(?<=%S\.)\d+"#: "%f",
            #"(?<=%[Sf]|%[Sf] )[+-]\d\d:?\d\d$"#: "%z", #"(?i)(?<=%S|%S )[AP]M\b"#: "%p",
            words(CivilTime.monthNames, length: 3): "%b", words(CivilTime.monthNames): "%B",
            words(weekdays, length: 3): "%a", words(weekdays): "%A", #"(?<!\d)\d{4}(?!\d)"#: "%Y",
        ]
        let format = steps.reduce(text) { text, step in
            text.replacingOccurrences(of: step.key, with: step.value, options: .regularExpression)
        }
        let numbers = format.ranges(of: /\d+/)
        let choices =
            switch numbers.count {
            case 0: [[String]()]
            case 1: [["%-d"]]
            case 2: [["%m", "%d"], ["%d", "%m"], ["%-m", "%-d"], ["%-d", "%-m"]]
            default: [[String]]()
            }
        return choices.map { signs in
            zip(numbers, signs).reversed().reduce(into: format) { $0.replaceSubrange($1.0, with: $1.1) }
        }
    }
}
