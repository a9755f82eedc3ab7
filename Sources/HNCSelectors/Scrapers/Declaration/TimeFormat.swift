import Foundation
import HNCSupport
import HNModel
import HNParser

/// The format in which a scraper's code parses a time. Like that code, it takes no text that has more or less in it.
package struct TimeFormat: Sendable, CustomStringConvertible {
    private enum Unit: String, CaseIterable {
        case year, month, day, hour, minute, second, zone, unix, milliseconds, half

        var pattern: String {
            switch self {
            case .year: #"(?<year>\d{4})"#
            case .zone: #"(?<zone>Z|[+-]\d\d:?\d\d)"#
            case .unix: #"(?<unix>\d{9,11})"#
            case .milliseconds: #"(?<unix>\d{9,11})\d{3}"#
            case .half: "(?<half>[AaPp][Mm])"
            case .month, .day, .hour, .minute, .second: #"(?<\#(rawValue)>\d\d)"#
            }
        }

        var unpaddedPattern: String { #"(?<\#(rawValue)>\d\d?)"# }
    }

    /// A sign of some notation, with the pattern for it. A longer sign stands before its beginnings.
    private typealias Signs = KeyValuePairs<String, String>

    private static let fraction = #"\d+"#
    private static let anyFraction = #"(?:[.,]\d+)?"#
    private static let date = [Unit.year, .month, .day].map(\.pattern).joined(separator: "-")
    private static let clock = [Unit.hour, .minute, .second].map(\.pattern).joined(separator: ":")

    private static let named = [
        "unix": Unit.unix.pattern,
        "iso8601": "\(date)T\(clock)\(anyFraction)\(Unit.zone.pattern)?",
        "rfc3339": "\(date)T\(clock)\(anyFraction)\(Unit.zone.pattern)",
    ]
    /// Python, Ruby and Rust.
    private static let strftime: Signs = [
        "%Y": Unit.year.pattern, "%m": Unit.month.pattern, "%d": Unit.day.pattern, "%H": Unit.hour.pattern,
        "%M": Unit.minute.pattern, "%S": Unit.second.pattern, "%f": fraction, "%.f": anyFraction,
        "%z": Unit.zone.pattern, "%:z": Unit.zone.pattern, "%s": Unit.unix.pattern, "%F": date, "%T": clock,
        "%Q": Unit.milliseconds.pattern, "%-m": Unit.month.unpaddedPattern, "%-d": Unit.day.unpaddedPattern,
        "%-H": Unit.hour.unpaddedPattern, "%I": Unit.hour.pattern, "%-I": Unit.hour.unpaddedPattern,
        "%p": Unit.half.pattern, "%b": "(?<month>[A-Za-z]{3})", "%B": "(?<month>[A-Za-z]{3,9})", "%a": "[A-Za-z]{3}",
        "%A": "[A-Za-z]{6,9}",
    ]
    /// Go takes a fraction after the seconds whether or not the layout has one.
    private static let go: Signs = [
        "2006": Unit.year.pattern, "01": Unit.month.pattern, "02": Unit.day.pattern, "15": Unit.hour.pattern,
        "04": Unit.minute.pattern, "05.000000": Unit.second.pattern + #"\.\d{6}"#,
        "05.999999999": Unit.second.pattern + anyFraction, "05.999999": Unit.second.pattern + anyFraction,
        "05": Unit.second.pattern + anyFraction, "Z07:00": Unit.zone.pattern, "Z0700": Unit.zone.pattern,
    ]
    /// Swift, Java, Dart and C#.
    private static let unicode: Signs = [
        "yyyy": Unit.year.pattern, "uuuu": Unit.year.pattern, "MM": Unit.month.pattern, "dd": Unit.day.pattern,
        "HH": Unit.hour.pattern, "mm": Unit.minute.pattern, "ss": Unit.second.pattern, "SSSSSS": fraction,
        "SSS": fraction, "ffffff": fraction, "ZZZZZ": Unit.zone.pattern, "XXXXX": Unit.zone.pattern,
        "XXX": Unit.zone.pattern, "X": Unit.zone.pattern, "Z": Unit.zone.pattern,
    ]

    package let description: String
    /// The seconds by which the page's clock is ahead of UTC.
    let zone: Int
    private let expression: NSRegularExpression

    init(_ format: String, zone: Int = 0) throws {
        self.zone = zone
        description = format
        let pattern = try Self.named[format.lowercased()] ?? Self.pattern(for: format)
        let isWhole = [Unit.year, .month, .day, .hour, .minute, .second].allSatisfy { unit in
            pattern.contains("<\(unit)>")
        }
        guard isWhole || pattern.contains("<unix>"), let expression = try? NSRegularExpression(pattern: "^\(pattern)$")
        else {
            throw InputError(
                "it must name the date and the time to the second, each part once; or be unix, iso8601 or rfc3339")
        }
        self.expression = expression
    }

    /// Unix seconds. Nil if the text has another format.
    func time(in text: String) -> Int? {
        guard let match = expression.firstMatch(in: text, range: NSRange(text.startIndex..., in: text)) else {
            return nil
        }
        func part(_ unit: Unit) -> String {
            guard expression.pattern.contains("<\(unit)>") else { return "" }
            return Range(match.range(withName: unit.rawValue), in: text).map { String(text[$0]) } ?? ""
        }
        if part(.year).isEmpty { return Int(part(.unix)).map { $0 - zone } }
        let month = CivilTime.monthNames.firstIndex { $0.lowercased().hasPrefix(part(.month).lowercased()) }
        guard var hour = Int(part(.hour)), let day = Int(part(.day)),
            let month = month.map({ $0 + 1 }) ?? Int(part(.month))
        else { return nil }
        if !part(.half).isEmpty { hour = hour % 12 + (part(.half).lowercased() == "pm" ? 12 : 0) }
        let date = "\(part(.year))-\(month.twoDigits)-\(day.twoDigits)"
        let clock = "\(hour.twoDigits):\(part(.minute)):\(part(.second))"
        return Labels.time(in: date + "T" + clock + part(.zone)).map { $0 - zone }
    }

    /// For a text such as `-08:00`.
    static func seconds(ofZone text: String) throws -> Int {
        let midnight = "2020-01-01T00:00:00"
        guard text.wholeMatch(of: /[+-]\d\d:\d\d/) != nil, let utc = Labels.time(in: midnight),
            let local = Labels.time(in: midnight + text)
        else { throw InputError("it must be an offset from UTC, such as \"-08:00\"") }
        return utc - local
    }

    static func text(ofZone seconds: Int) -> String {
        (seconds < 0 ? "-" : "+") + (abs(seconds) / 3600).twoDigits + ":" + (abs(seconds) / 60 % 60).twoDigits
    }

    private static func pattern(for format: String) throws -> String {
        let isUnicode = !format.contains("%") && !format.contains("2006")
        let signs = if isUnicode { unicode } else if format.contains("%") { strftime } else { go }
        var pattern = ""
        var rest = format[...]
        var isQuoted = false
        while let character = rest.first {
            if !isQuoted, let (sign, meaning) = signs.first(where: { sign, _ in rest.hasPrefix(sign) }) {
                pattern += meaning
                rest = rest.dropFirst(sign.count)
                continue
            }
            let isSign = character == "%" || (isUnicode && !isQuoted && character.isLetter && character != "T")
            guard !isSign else { throw InputError("\"\(rest.prefix(2))\" is no part of a time that HN writes") }
            if isUnicode, character == "'" {
                isQuoted.toggle()
            } else {
                pattern += NSRegularExpression.escapedPattern(for: String(character))
            }
            rest = rest.dropFirst()
        }
        return pattern
    }
}

extension Int {
    var twoDigits: String { self < 10 ? "0\(self)" : String(self) }
}
