import HNCSupport
import Testing

@testable import HNCContracts

/// Finding values and rows in whatever a program prints.
struct PrintedRowsTests {
    func json(_ text: String) throws -> JSON { try JSON(parsing: text.utf8) }

    func ids(in output: String) throws -> [Int] {
        let paths = [JSONPath("id"), JSONPath("title")]
        return PrintedRows.rows(of: .stories, in: try json(output), having: paths, besides: [])
            .compactMap { row in row["id"]?.integer }
    }

    @Test(arguments: [
        ("user.name", "{user: {name: 'ada'}}"), ("links.1", "{links: ['x', 'ada']}"),
        ("user.name", "{'user.name': 'ada', user: {name: 'bob'}}"), ("dc.by.0", "{'dc.by': ['ada']}"),
    ])
    func aPathLeadsThroughKeysAndPositions(path: String, output: String) throws {
        #expect(JSONPath(path).value(in: try json(output)) == "ada")
    }

    @Test(arguments: ["none", "empty", "links.2", "links.-1", "links.first", "name.first"])
    func aPathToNothingHasNoValue(path: String) throws {
        let output = try json("{none: null, empty: [], links: ['a', 'b'], name: 'ada'}")
        #expect(JSONPath(path).value(in: output) == nil)
    }

    @Test func theLeavesOfARowLeaveOutTheRowsInsideIt() throws {
        let row = try json("{id: 1, by: {name: 'ada'}, tags: ['a', 'b'], kids: [{id: 2}]}")
        #expect(JSONPath.leaves(of: row).map(\.description).sorted() == ["by.name", "id", "tags"])
    }

    @Test func theListWithMostOfTheKeysIsTakenHoweverDeepItStands() throws {
        #expect(try ids(in: "{ads: [{id: 8}, {id: 9}], data: {hits: [{id: 1, title: 'a'}]}}") == [1])
    }

    @Test func ofTwoListsWithTheSameKeysTheLongerIsTaken() throws {
        #expect(try ids(in: "{a: [{id: 9, title: 'z'}], b: [{id: 1, title: 'a'}, {id: 2, title: 'b'}]}") == [1, 2])
    }

    @Test func anEmptyListUnderOurOwnNameIsBelieved() throws {
        #expect(try ids(in: "{stories: [], related: [{id: 9, title: 'z'}]}") == [])
    }

    @Test func aListWithHalfTheKeysIsNotTakenBesideAnEmptyOne() throws {
        #expect(try ids(in: "{ads: [{id: 9}]}") == [9])
        #expect(try ids(in: "{hits: [], ads: [{id: 9}]}") == [])
    }

    @Test func aBareObjectIsOneRow() throws {
        #expect(try ids(in: "{id: 1, title: 'a'}") == [1])
    }

    @Test func repliesFollowTheirParentsDepthFirst() throws {
        let tree = """
            [{id: 1, by: 'a', kids: [{id: 2, by: 'b', kids: [{id: 3, by: 'c'}]}, {id: 4, by: 'd'}]}, {id: 5, by: 'e'}]
            """
        #expect(try ids(in: tree) == [1, 2, 3, 4, 5])
    }

    @Test func aListOfOtherThingsInARowHoldsNoReplies() throws {
        #expect(try ids(in: "[{id: 1, title: 'a', tags: [{id: 9, label: 'z'}]}]") == [1])
    }
}
