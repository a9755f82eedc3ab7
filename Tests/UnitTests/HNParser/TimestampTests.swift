import HNParser
import Testing

struct TimestampTests {
    @Test(arguments: [
        ("1970-01-02T00:00:00-05:30", 106_200), ("1970-01-02T00:00:00.5+0100", 82_800),
        (" 1970-01-02 00:00:00 UTC ", 86_400), ("1970-01-02T00:00:00 -123456", 86_400), ("1970-01-01T23:59:60", 86_400),
        ("1972-02-29T00:00:00", 68_169_600), ("1970-12-31T00:00:00", 31_449_600),
    ])
    func readsZonesAndLeapSeconds(text: String, time: Int) {
        #expect(Labels.time(in: text) == time)
    }

    @Test(arguments: [
        "2024-13-01T00:00:00", "2024-01-00T00:00:00", "2024-01-01T24:00:00", "2024-01-01T00:60:00", "2024-01-01T00:00",
        "2024/01/01T00:00:00", "2024-01-01T00:00:00+01:60", "2024-01-01T00:00:00+1", "1729701841000",
        "2024-02-30T00:00:00", "2023-02-29T00:00:00", "2024-11-31T00:00:00",
    ])
    func aDoubtfulTimeIsNotGuessedAt(text: String) {
        #expect(Labels.time(in: text) == nil)
    }

    @Test(arguments: [
        ("2024-02-29", true), ("2000-02-29", true), ("2023-02-29", false), ("2100-02-29", false), ("2024-04-31", false),
        ("2024-1-31", false),
    ])
    func aDayMustBeInTheCalendar(text: String, isDay: Bool) {
        #expect(Labels.isDay(text) == isDay)
    }
}
