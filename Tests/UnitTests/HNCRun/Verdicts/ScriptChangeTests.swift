import Findings
import HNCSupport
import Testing

@testable import HNCRun

/// How two traces of one page are compared.
struct ScriptChangeTests {
    private func query(
        _ key: String, text: String? = nil, finds found: [String] = [], kind: String = "selector", isOwn: Bool = false,
        gives declarations: [String] = []
    ) -> String {
        """
        {"key": "\(key)", "kind": "\(kind)", "text": "\(text ?? key)", "frames": [], "found": \(found), "tags": [],
         "isOfOwnElements": \(isOwn), "declarations": \(declarations)}
        """
    }

    /// One for each value, in the rows "1", "2" and so on.
    private func marks(_ kind: String, _ values: String...) -> [String] {
        values.enumerated().map { #"{"row": "\#($0 + 1)", "kind": "\#(kind)", "value": "\#($1)"}"# }
    }

    private func trace(
        _ queries: [String] = [], marks: [String] = [], errors: [String] = [], read: String = "", served: String = ""
    ) throws -> Trace {
        let report = """
            {"queries": [\(queries.joined(separator: ","))], "marks": [\(marks.joined(separator: ","))], "events": [],
             "served": {"1": "\(served)"}, "read": "\(read)", "usesChance": false}
            """
        var trace = try Trace(reports: [.string(report)])
        trace.exceptions = errors.map { message in Trace.Exception(["text": .string(message)]) }
        return trace
    }

    private func change(_ before: Trace, _ after: Trace, noise: ValueComparison.Noise = .init()) -> ScriptChange {
        ScriptChange(from: before, to: after, content: PageWords(texts: ["ada bob eve 121 467"]), noise: noise)
    }

    /// With a query that has died, or with none.
    private func change(_ before: [String], _ after: [String], isDead: Bool) throws -> ScriptChange {
        try change(
            trace([query(".old", finds: ["1 a"])], marks: before),
            trace([query(".old", finds: isDead ? [] : ["1 a"])], marks: after))
    }

    @Test func anEmptiedQueryIsNamedBeforeWhatFollowsFromIt() throws {
        let nonsense = #"{"row": "2", "kind": "\#(Trace.Edit.nonsense)"}"#
        let before = try trace([query(".score", finds: ["1"])], marks: marks("adds <b>", ""))
        let now = try trace([query(".score")], marks: [nonsense], errors: ["TypeError"])
        let edit = Trace.Edit(row: "1", kind: "adds <b>")
        #expect(
            change(before, now).symptoms.starts(with: [
                .emptyQuery(".score"), .exception("TypeError"), .nonsense, .missingEdit(edit),
            ]))
    }

    @Test func whatWasAlreadyWrongIsNoSymptom() throws {
        let faulty = try trace([query(".gone")], marks: marks(Trace.Edit.nonsense, ""), errors: ["TypeError"])
        #expect(change(faulty, faulty).symptoms == [])
        #expect(try change(faulty, trace()).symptoms == [])
    }

    @Test func aQueryThatNoLongerRunsIsNotBlamed() throws {
        #expect(try change(trace([query(".score", finds: ["1"])]), trace()).symptoms == [])
    }

    @Test func aQueryForTheScriptsOwnElementsIsNotBlamed() throws {
        let before = try trace([query(".badge", finds: ["1"], isOwn: true)])
        #expect(try change(before, trace([query(".badge")])).symptoms == [])
    }

    @Test func aCallThatFindsItsElementsByAnotherWayIsNotEmpty() throws {
        let before = try trace([query("early", text: ".score", finds: ["1"])])
        let now = try trace([query("early", text: ".score"), query("late", text: ".score", finds: ["1"])])
        #expect(change(before, now).symptoms == [])
    }

    @Test func aRowThatIsEditedInAnotherWayHasLostNothing() throws {
        let found = try change(marks("adds <b>", "", ""), marks("adds <i>", ""), isDead: false)
        #expect(found.symptoms == [.missingEdit(Trace.Edit(row: "2", kind: "adds <b>"))])
    }

    @Test(arguments: [("1", "selector", true), ("2", "selector", false), ("1", "time", false)])
    func aFallbackMustFindTheSameThing(found: String, kind: String, replaces: Bool) throws {
        let before = try trace([query(".old", finds: ["1"])])
        let now = try trace([query(".old"), query(".new", finds: [found], kind: kind)])
        #expect(now.replaces(before.queries[0], since: before) == replaces)
    }

    @Test(arguments: [(["1", "2"], true), (["1"], false)])
    func aNeighbourThatAlwaysRanMustFindAllThatWasLost(found: [String], replaces: Bool) throws {
        let before = try trace([query(".old", finds: ["1", "2"]), query(".other", finds: found)])
        let now = try trace([query(".old"), query(".other", finds: found)])
        #expect(now.replaces(before.queries[0], since: before) == replaces)
    }

    @Test(arguments: [
        ("on Rust", "on Rust", true), ("on Rust", "Rust on", true), ("on Rust", "on Rust today", true),
        ("2026-01-02T03:04:05 1767323045", "2026-01-02T03:04:05.000000Z", true), ("took 3 ms", "took 4 ms", true),
        ("on Rust", "on ?", false), ("30 users", "0 users", false), ("★", "", false),
    ])
    func aDeadQueryIsJudgedByTheValues(before: String, now: String, isHarmless: Bool) throws {
        let found = try change(marks("sets title", before), marks("sets title", now), isDead: true)
        #expect(found.isHarmless == isHarmless)
    }

    @Test(arguments: [("by ada", "by ?", false), ("121", "3", false), ("by ?", "by ada", true), ("11", "10", true)])
    func withNoDeadQueryAValueMustLoseTheItemsWords(before: String, now: String, isHarmless: Bool) throws {
        let found = try change(marks("sets title", before), marks("sets title", now), isDead: false)
        #expect(found.isHarmless == isHarmless)
    }

    @Test func oneColourForAllIsWorseThanMany() throws {
        let many = marks("sets style", "color: red", "color: blue", "color: green")
        let one = marks("sets style", "color: gray", "color: gray", "color: gray")
        let loss = try #require(ScriptLoss(in: change(many, one, isDead: false)))
        #expect(loss.values.map(\.text) == ["color: red", "color: gray"])
        #expect(try change(one, many, isDead: false).isHarmless)
    }

    @Test func aDeadQueryMustNotLeadToFewerEditsOrMore() throws {
        let once = marks("adds .mark", "mark")
        #expect(try change(once + once, once, isDead: true).losses.map(\.form) == [.fewer])
        #expect(try change([], marks("removes the row", ""), isDead: true).losses.map(\.form) == [.more])
    }

    @Test func puttingBackWhatHNHasDroppedIsNoChange() throws {
        let mending = #"{"row": "1", "kind": "adds .hnuser", "adds": ".hnuser"}"#
        let before = try trace([query(".hnuser", finds: ["1"])], served: ".hnuser")
        #expect(try change(before, trace([query(".hnuser")], marks: [mending])).isHarmless)
    }

    @Test(arguments: [("ada", false), ("reply", true)])
    func onlyAnItemsValueIsMissedWhenItIsNoLongerRead(text: String, isHarmless: Bool) throws {
        let before = try trace([query(".old", finds: ["1"])], read: text)
        #expect(try change(before, trace([query(".old")])).isHarmless == isHarmless)
    }

    @Test func whatDiffersBetweenTwoLoadsIsNoLoss() throws {
        let before = try trace([query(".old", finds: ["1"])], marks: marks("sets title", "at 10:00:01"))
        let now = try trace([query(".old")], marks: marks("sets title", "at 10:00:02"))
        let noise = try ValueComparison.Noise(between: before, and: trace(marks: marks("sets title", "at 10:00:03")))
        #expect(change(before, now).mayBeNoise)
        #expect(change(before, now, noise: noise).isHarmless)
    }

    @Test(arguments: [("color: red", true), ("color: blue", false)])
    func aDeadRuleNeedsAnotherWithItsStyle(declaration: String, isHarmless: Bool) throws {
        let before = try trace([query(".old", finds: ["1 Title"], kind: "style", gives: ["color: red"])])
        let other = query(".new", finds: ["1 Title(site)"], kind: "style", gives: [declaration])
        #expect(try change(before, trace([query(".old", kind: "style"), other])).isHarmless == isHarmless)
    }

    @Test(arguments: [("text past", true), ("text web", false)])
    func aRuleNeedNotHideWhatIsGone(served: String, isHarmless: Bool) throws {
        let before = try trace([query(".old", finds: ["1 web"], kind: "style", gives: ["display: none"])])
        #expect(try change(before, trace([query(".old", kind: "style")], served: served)).isHarmless == isHarmless)
    }

    @Test func screenshotsThatAreTheSameAreShownOnce() {
        let pictures = [Picture("then", jpeg: "A"), Picture("now", jpeg: "A"), Picture("other", jpeg: "B")]
        #expect(ScriptPictures.merging(pictures) == [Picture("then, and now", jpeg: "A"), pictures[2]])
    }
}
