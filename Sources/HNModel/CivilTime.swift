/// UTC dates by arithmetic alone, so that no locale or time zone can touch them.
package enum CivilTime {
    package static let monthNames = [
        "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
        "December",
    ]

    package static func unixSeconds(year: Int, month: Int, day: Int, secondOfDay: Int) -> Int {
        // Years start in March here, which puts the leap day last.
        let marchYear = month <= 2 ? year - 1 : year
        let dayOfYear = (153 * ((month + 9) % 12) + 2) / 5 + day - 1
        let days = marchYear * 365 + marchYear / 4 - marchYear / 100 + marchYear / 400 + dayOfYear - 719_468
        return days * 86_400 + secondOfDay
    }

    /// In days.
    package static func length(ofMonth month: Int, in year: Int) -> Int {
        let next = unixSeconds(year: year + month / 12, month: month % 12 + 1, day: 1, secondOfDay: 0)
        return (next - unixSeconds(year: year, month: month, day: 1, secondOfDay: 0)) / 86_400
    }

    /// `2026-11-10`.
    package static func day(_ time: Int) -> String { String(iso(time).prefix(10)) }

    /// `2026-11-10T20:06:08`, for a time from 1970 to 9999; others are clamped.
    package static func iso(_ time: Int) -> String {
        let seconds = min(max(time, 0), 253_402_300_799)
        func start(_ year: Int, _ month: Int) -> Int { unixSeconds(year: year, month: month, day: 1, secondOfDay: 0) }
        var year = 1971 + seconds / 31_556_952
        while start(year, 1) > seconds { year -= 1 }
        let month = (1...12).last { start(year, $0) <= seconds } ?? 1
        let rest = seconds - start(year, month)
        let parts = [month, rest / 86_400 + 1, rest / 3600 % 24, rest / 60 % 60, rest % 60]
            .map { String(100 + $0).dropFirst() }
        return "\(year)-\(parts[0])-\(parts[1])T\(parts[2]):\(parts[3]):\(parts[4])"
    }
}
