import HNCSupport
import HNModel
import HNParser
import Testing

@testable import TestHelpers

struct CatalogueTests {
    /// What `parse` prints beside the fields: states, links that only the model needs, and second forms of a text.
    static let otherKeys: Set = [
        "isFlagged", "isDead", "isDeleted", "isDupe", "isJob", "isByNewUser", "isCollapsed", "isNew", "fade", "vote",
        "parentLink", "storyID", "richText", "richAbout",
    ]

    @Test(arguments: ["news", "item-ask", "item-poll", "item-comment", "user"])
    func theCatalogueAndTheJSONAgree(name: String) throws {
        let page = try PageParser.parse(sample(name))
        let json = try JSON(encoding: page)
        for group in ItemGroup.allCases where ItemGroup(printedAs: group.rawValue) != nil {
            let rows = json[group.rawValue].map { value in value.array ?? [value] } ?? []
            for (row, item) in zip(rows, group.items(in: page)) {
                let keys = Set(try #require(row.object).keys).subtracting(Self.otherKeys)
                for key in keys {
                    let field = try #require(Field.named(key, of: group.owner), "\(key) is not in the catalogue")
                    #expect(field.value(in: item)?.plain == row[key]?.string ?? row[key]?.integer.map(String.init))
                }
            }
        }
    }

    @Test func aRowHasRoomForEveryPart() {
        #expect(Part.allCases.count <= 16)
    }

    @Test(arguments: [
        ("", "news"), ("/Top", "news"), ("past?day=2020-01-01", "front?day=2020-01-01"),
        ("https://news.ycombinator.com/item?id=5#6", "item?id=5"),
    ])
    func readsARouteAsPeopleTypeIt(typed: String, route: String) {
        #expect(Route(typed: typed).description == route)
    }

    @Test(arguments: [
        ("best?p=2", Page.Kind.stories), ("favorites?id=a&comments=t", .comments), ("item?id=1", .item), ("lists", nil),
    ])
    func aRouteKnowsItsKindOfPage(route: String, kind: Page.Kind?) {
        #expect(Route(route).kind == kind)
    }
}
