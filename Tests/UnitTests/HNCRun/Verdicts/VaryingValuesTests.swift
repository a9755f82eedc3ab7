import HNCSupport
import HNModel
import Testing

@testable import HNCRun

struct VaryingValuesTests {
    static let today = CivilTime.day(Platform.unixSeconds)
    /// A page may have a story from the very minute that the clock shows.
    static let minute = ValueSpelling.timesOfDay(at: Platform.unixSeconds)[0]

    @Test(arguments: [
        ("posted 2023-11-14 \(minute)", "posted 2021-08-26 31:00", "posted 2023-11-14 \(minute)"),
        ("Nov 14 seen \(today)", "Aug 26 seen \(today)", "Nov 14 seen (varies)"),
        ("Digest for Friday, January 1", "Digest for Friday, January 1", "Digest for (varies)"),
        ("at 11:05 PM by ada", "at 11:05 PM by ada", "at (varies) by ada"),
        ("file \(today.replacing("-", with: "")).csv", "file \(today.replacing("-", with: "")).csv", "file (varies)"),
        ("3 years old on \(today)", "over 5 years old on \(today)", "(varies) years old on (varies)"),
        ("121 points in 0 s", "121 points in 0 s", "121 points in (varies) s"),
        ("page  2 of 3", "page  2 of 3", "page  2 of 3"),
    ])
    func onlyWhatDependsOnTheClockIsMasked(line: String, aged: String, stored: String) {
        let values = VaryingValues(served: ServedRows(on: ServedSite().pages))
        #expect(values.masking(.string(line), again: [.string(line)], aged: .string(aged)) == .string(stored))
    }
}
