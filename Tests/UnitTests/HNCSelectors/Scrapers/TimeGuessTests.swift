import HNMarkup
import Testing

@testable import HNCSelectors

struct TimeGuessTests {
    /// 2026-11-13T21:07:10 in UTC.
    static let time = 1_794_604_030
    static let examples = [
        "2026-11-13T21:07:10", "2026-11-13T13:07:10", "2026-11-14T02:37:10+05:30", "2026-11-13T21:07:10.000Z",
        "2026-11-13T21:07:10 1794604030", "1794604030", "1794604030000", "Fri, 13 Nov 2026 21:07:10 GMT",
        "Friday, November 13, 2026 at 4:07:10 PM", "13/11/2026 21:07:10", "20261113210710",
    ]

    @Test(arguments: examples) func aFormatIsWorkedOutAndWritesOtherTimes(example: String) throws {
        let format = try #require(TimeFormat.all(reading: example, as: Self.time).first)
        #expect(format.text(of: Self.time, like: example) == example)
        var random = SeededRandom(seed: 1)
        for _ in 0..<50 {
            let other = random.roll(1_200_000_000...2_000_000_000)
            #expect(format.time(in: format.text(of: other, like: example)) == other)
        }
    }

    @Test(arguments: ["2026-11-13 21:07", "2026-11-13T21:07:11", "2026-11-11T21:07:10", "item?id=60020001", ""])
    func anotherTimeHasNoFormat(text: String) {
        #expect(TimeFormat.all(reading: text, as: Self.time).isEmpty)
    }
}
