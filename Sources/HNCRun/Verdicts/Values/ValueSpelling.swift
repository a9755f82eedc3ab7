import HNCSupport
import HNMarkup
import HNModel
import HNParser

/// How programs write a sort of value. Reports list fields in this order.
enum ValueSpelling: CaseIterable {
    /// A story's title, or a comment's text.
    case anchor
    case link, name, count, day, time, age, id, prose

    /// Nil for a field that cannot be found by its value: a position, or what stands for another row.
    init?(of field: Field) {
        switch field.form {
        case .depth, .itemID, .token: return nil
        case .number where field.isID: self = .id
        case .number where field.has(.derivable): return nil
        case .number, .commentCount: self = .count
        case .time: self = field.has(.day) ? .day : .time
        case .link: self = .link
        case .text where field.has(.identifying): self = .anchor
        case .text where field.part == .ageLink: self = .age
        // A profile's name is also the author of a story.
        case .text where field.owner == .user && field.part == .author: return nil
        case .text: self = .name
        case .richText: self = field.owner == .comment ? .anchor : .prose
        }
    }

    var form: SoughtField.Form {
        switch self {
        case .anchor, .link, .prose: .opening
        case .name, .day: .name
        case .count, .time, .age: .number
        case .id: .id
        }
    }

    func texts(for value: FieldValue) -> [String] {
        switch self {
        case .anchor, .name, .id, .prose: [value.plain]
        case .count: value.integer.map(Self.texts(forCount:)) ?? []
        case .link: Self.texts(forLink: value.plain)
        case .day: value.integer.map(Self.texts(forDay:)) ?? []
        case .time: value.integer.map(Self.texts(forTime:)) ?? []
        case .age: [value.plain.words.prefix(2).joined(separator: " ")]
        }
    }

    /// The path alone, since the host is the site's evidence. A link within HN holds only an id.
    private static func texts(forLink url: String) -> [String] {
        url.hasPrefix(Link.origin + "/") ? [] : [url.split(separator: "/").dropFirst(2).joined(separator: "/")]
    }

    private static func texts(forDay time: Int) -> [String] {
        let days = Set([time, time + Platform.zoneOffset(at: time)].map(CivilTime.day)).sorted()
        return ["\(time)"] + days + days.map(PageWriter.spelledOut)
    }

    /// Also as "1,286" and "1.3k". A zero may be left out.
    private static func texts(forCount count: Int) -> [String] {
        guard count >= 1000 else { return count == 0 ? [] : ["\(count)"] }
        let hundreds = [count / 100, (count + 50) / 100].map { "\($0 / 10).\($0 % 10)k" }
        return ["\(count)", "\(count / 1000),\(count % 1000)"] + hundreds
    }

    /// Unix time, in seconds or milliseconds, or the time of day.
    private static func texts(forTime time: Int) -> [String] { ["\(time)", "\(time)000"] + timesOfDay(at: time) }

    /// In UTC and in the user's zone, on a clock of 24 and of 12 hours.
    static func timesOfDay(at time: Int) -> [String] {
        Set([time, time + Platform.zoneOffset(at: time)]).sorted().flatMap { shown in
            let hour = shown / 3600 % 24
            let minute = shown / 60 % 60
            return Set([hour, (hour + 11) % 12 + 1]).sorted().map { "\($0):\(minute)" }
        }
    }
}
