import HNCSupport
import Testing

@testable import HNCRun

struct ScriptSymptomTests {
    private func query(
        _ key: String, text: String? = nil, finds found: [String] = [], kind: String = "selector",
        isOwn: Bool = false, isCleanUp: Bool = false
    ) -> String {
        """
        {"key": "\(key)", "kind": "\(kind)", "text": "\(text ?? key)", "frames": [], "found": \(found), "tags": [],
         "isOfOwnElements": \(isOwn), "isCleanUp": \(isCleanUp)}
        """
    }

    private func trace(_ queries: [String] = [], edits: [String: String] = [:], errors: [String] = []) throws -> Trace {
        let edits = edits.map { row, kind in #"{"row": "\#(row)", "kind": "\#(kind)"}"# }
        let report = """
            {"queries": [\(queries.joined(separator: ","))], "edits": [\(edits.joined(separator: ","))], "events": [], "valueCount": 0}
            """
        var trace = try Trace(reports: [.string(report)])
        trace.exceptions = errors.map { message in Trace.Exception(["text": .string(message)]) }
        return trace
    }

    @Test func anEmptiedQueryIsNamedBeforeWhatFollowsFromIt() throws {
        let before = try trace([query(".score", finds: ["1"])], edits: ["1": "adds <b>"])
        let now = try trace([query(".score")], edits: ["2": Trace.Edit.nonsense], errors: ["TypeError"])
        let edit = Trace.Edit(row: "1", kind: "adds <b>")
        #expect(
            now.symptoms(since: before) == [
                .emptyQuery(".score"), .exception("TypeError"), .nonsense, .missingEdit(edit),
            ])
    }

    @Test func whatWasAlreadyWrongIsNoSymptom() throws {
        let faulty = try trace([query(".gone")], edits: ["1": Trace.Edit.nonsense], errors: ["TypeError"])
        #expect(faulty.symptoms(since: faulty) == [])
    }

    @Test func nonsenseThatHasStoppedIsNotMissed() throws {
        #expect(try trace().symptoms(since: trace(edits: ["1": Trace.Edit.nonsense])) == [])
    }

    @Test func aQueryThatNoLongerRunsIsNotBlamed() throws {
        #expect(try trace().symptoms(since: trace([query(".score", finds: ["1"])])) == [])
    }

    @Test func aQueryForTheScriptsOwnElementsIsNotBlamed() throws {
        let before = try trace([query(".badge", finds: ["1"], isOwn: true)])
        #expect(try trace([query(".badge")]).symptoms(since: before) == [])
    }

    @Test func aCallThatFindsItsElementsByAnotherWayIsNotEmpty() throws {
        let before = try trace([query("early", text: ".score", finds: ["1"])])
        let now = try trace([query("early", text: ".score"), query("late", text: ".score", finds: ["1"])])
        #expect(now.symptoms(since: before) == [])
    }

    @Test func aRowThatIsEditedInAnotherWayHasLostNothing() throws {
        let before = try trace(edits: ["1": "adds <b>", "2": "adds <b>"])
        let symptoms = try trace(edits: ["1": "adds <i>"]).symptoms(since: before)
        #expect(symptoms == [.missingEdit(Trace.Edit(row: "2", kind: "adds <b>"))])
    }

    @Test func aQueryMustFindSomethingToCountAsMended() throws {
        #expect(try trace([query(".score", finds: ["1"])]).isFree(of: .emptyQuery(".score")))
        #expect(try !trace([query(".score")]).isFree(of: .emptyQuery(".score")))
        #expect(try !trace().isFree(of: .emptyQuery(".score")))
    }

    @Test(arguments: [("1", "selector", true), ("2", "selector", false), ("1", "time", false)])
    func aFallbackMustFindTheSameThing(found: String, kind: String, makesUp: Bool) throws {
        let before = try trace([query(".old", finds: ["1"])])
        let now = try trace([query(".old"), query(".new", finds: [found], kind: kind)])
        #expect(now.makesUp(for: before.queries[0], since: before) == makesUp)
    }

    @Test(arguments: [(["1", "2"], true), (["1"], false)])
    func aNeighbourThatAlwaysRanMustFindAllThatWasLost(found: [String], makesUp: Bool) throws {
        let before = try trace([query(".old", finds: ["1", "2"]), query(".other", finds: found)])
        let now = try trace([query(".old"), query(".other", finds: found)])
        #expect(now.makesUp(for: before.queries[0], since: before) == makesUp)
    }

    @Test(arguments: [(["1": "adds <b>", "2": "adds <b>"], true), (["1": "adds <b>"], false)])
    func anotherElementServesOnlyIfEveryEditIsStillMade(edits: [String: String], makesUp: Bool) throws {
        let before = try trace([query(".old", finds: ["a"])], edits: ["1": "adds <b>", "2": "adds <b>"])
        let now = try trace([query(".old"), query(".new", finds: ["b"])], edits: edits)
        #expect(now.makesUp(for: before.queries[0], since: before) == makesUp)
    }

    @Test func emptyRowsThatAreGoneNeedNoCleaningUp() throws {
        let before = try trace([query(".spacer", finds: ["1"], isCleanUp: true)])
        #expect(try trace([query(".spacer")]).makesUp(for: before.queries[0], since: before))
    }
}
