import HNModel
import Testing

@testable import HNCRun

struct OutputComparisonTests {
    typealias Format = @Sendable (_ title: String, _ value: String) -> String

    static let site = ServedSite()
    static let formats: [Format] = [
        { "\($0)\n  value: \($1)\n" }, { "{\"title\": \"\($0)\", \"value\": \"\($1)\"}\n" },
    ]

    func output(_ format: Int, reversed: Bool = false, ending: String = "", _ value: (Int) -> String) throws
        -> OtherOutput
    {
        let rows = Self.site.stories.enumerated().map { Self.formats[format]($1.title ?? "", value($0)) }
        return try Self.site.read((reversed ? rows.reversed() : rows).joined() + ending).other
    }

    func kinds(from old: OtherOutput, to new: OtherOutput, again: OtherOutput? = nil) -> [OutputComparison.Difference
        .Kind]
    {
        let served = ServedRows(on: Self.site.pages)
        return OutputComparison(markups: [], repeats: [new, again ?? new]).differences(
            in: new, since: old, served: served.item
        ).map(\.kind)
    }

    @Test(arguments: formats.indices, ["-1", "None", "", "99"]) func oneValueForAllRowsIsALoss(
        format: Int, value: String
    ) throws {
        let varied = try output(format) { "\($0 + 2)" }
        let constant = try output(format) { _ in value }
        #expect(kinds(from: varied, to: constant) == [.lost])
        #expect(kinds(from: constant, to: varied) == [])
    }

    @Test(arguments: formats.indices) func otherValuesAreAChange(format: Int) throws {
        #expect(try kinds(from: output(format) { "\($0 + 2)" }, to: output(format) { "\($0 + 7)" }) == [.changed])
    }

    @Test(arguments: formats.indices) func orderAndChanceAreNoDifference(format: Int) throws {
        let runs = try [100, 200, 300].map { start in try output(format, reversed: start == 200) { "\($0 + start)" } }
        #expect(kinds(from: runs[0], to: runs[1], again: runs[2]) == [])
    }

    @Test func aLabelThatIsGoneTakesNoEqualValueWithIt() throws {
        #expect(try kinds(from: output(0) { "\($0):30.000000Z" }, to: output(0) { "\($0):30" }) == [])
    }

    @Test(arguments: [".000000Z", "+00:00"]) func theClockLeavesTheZerosAfterIt(ending: String) {
        let noon = Measurements(at: 12 * 3600)
        #expect(noon.removed(from: Words("12:00:07" + ending).all[...]).map(\.hash) == Words(ending).hashes)
        #expect(noon.removed(from: Words("12:00:00.125").all[...]).isEmpty)
    }

    @Test(arguments: [(0, [.lost]), (30, [])] as [(Int, [OutputComparison.Difference.Kind])])
    func chanceBesideACountDoesNotHideIt(count: Int, expected: [OutputComparison.Difference.Kind]) throws {
        let endings = ["run abc: 30", "run 71 72: 30", "run 73: \(count)", "run 74 75: \(count)"]
        let runs = try endings.map { ending in try output(0, ending: ending) { _ in "x" } }
        let comparison = OutputComparison(markups: Array(runs[..<3]), repeats: Array(runs[2...]))
        #expect(comparison.differences(in: runs[2], since: runs[0]) { _ in nil }.map(\.kind) == expected)
    }

    @Test func chanceOfVaryingLengthMayExceedWhatTwoStartsShowed() throws {
        func run(_ word: String, longest: Int) throws -> OtherOutput {
            try output(0) { row in String(repeating: word + " ", count: row == 7 ? longest : row % 3) }
        }
        #expect(try kinds(from: run("p", longest: 4), to: run("q", longest: 3), again: run("r", longest: 3)) == [])
    }

    @Test(
        arguments: [
            ("30 stories, 30 authors", "30 stories, 0 authors", [.lost]), ("0 authors", "30 authors", []),
            ("took 2", "took 1", []), ("done in 1.25 s", "done in 0.5 s", []), ("34567 bytes", "33000 bytes", []),
            ("30 authors, took 0.25", "0 authors, took 0.5", [.lost]), ("elapsed=1.5 n=30", "elapsed=2.5 n=0", [.lost]),
            ("in /tmp/tmp8f9eiowz", "in /tmp/tmpteijugvx", []),
        ] as [(String, String, [OutputComparison.Difference.Kind])])
    func aCountIsComparedAndAMeasurementIsNot(old: String, new: String, expected: [OutputComparison.Difference.Kind])
        throws
    {
        #expect(
            try kinds(from: output(0, ending: old) { _ in "x" }, to: output(0, ending: new) { _ in "x" }) == expected)
    }

    @Test(arguments: [("", [.stray]), (" ()", []), (" (None)", [])] as [(String, [OutputComparison.Difference.Kind])])
    func aSiteIsStrayOnlyWhereNoPlaceWasKeptForIt(place: String, expected: [OutputComparison.Difference.Kind]) throws {
        let old = try Self.site.read(Self.site.stories.map { "\($0.title ?? "")\(place)\n" }.joined()).other
        let new = try Self.site.read(Self.site.stories.map { "\($0.title ?? "") (\($0.site ?? ""))\n" }.joined()).other
        #expect(kinds(from: old, to: new) == expected)
    }
}
