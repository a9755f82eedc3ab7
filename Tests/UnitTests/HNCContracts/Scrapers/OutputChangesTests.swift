import HNCSupport
import Testing

@testable import HNCContracts

struct OutputChangesTests {
    @Test(arguments: [
        (
            "[{id: 7, by: ''}, {id: 8, by: ''}, {id: 9, by: ''}]",
            "[{id: 7, by: 'a'}, {id: 8, by: 'b'}, {id: 9, by: ''}]",
            #"by: 2 of 3 rows, "" → "a" and the like"#
        ),
        (
            "[{n: 1, t: 'a'}, {n: 2, t: 'b'}, {n: 3, t: 'c'}]", "[{n: 1, t: 'b'}, {n: 2, t: 'c'}]",
            "rows: 1 of 3 are gone; n: 2 of 2 rows, 2 → 1 and the like"
        ),
        ("[{t: 'a'}, {t: 'b'}]", "[{t: 'b'}, {t: 'a'}]", "rows: in another order"),
        ("[{t: 'a'}, {t: 'b'}]", "[{t: 'a'}, {t: 'c'}]", #"t: 1 of 2 rows, "b" → "c""#),
        ("[]", "[{t: 'a'}]", "rows: 1 of 1 are new"),
        (
            "{more: true, posts: [{user: {name: 'a'}}]}", "{posts: [{user: {name: null}}]}",
            #"more: true → absent; posts.user.name: 1 of 1 row, "a" → null"#
        ),
        (
            "[{id: 5, t: 'a', kids: [{id: 6, t: 'b'}]}]", "[{id: 5, t: 'a', kids: [{id: 6, t: 'c'}]}]",
            #"t: 1 of 2 rows, "b" → "c""#
        ),
        (
            "[{id: 5, t: 'a', kids: [{id: 6, t: 'b'}]}]", "[{id: 5, t: 'a', kids: []}, {id: 6, t: 'b'}]",
            "rows: nested in another way"
        ),
        ("[1, 2]", "[1]", "output: [1,2] → [1]"),
    ])
    func aChangeIsSummedUpByField(old: String, new: String, summary: String) throws {
        #expect(try OutputChanges(from: JSON(parsing: old.utf8), to: JSON(parsing: new.utf8)).summary == summary)
    }

    @Test func equalOutputsHaveNoSummary() {
        #expect(OutputChanges(from: [["a": "b"]], to: [["a": "b"]]).summary == nil)
    }
}
