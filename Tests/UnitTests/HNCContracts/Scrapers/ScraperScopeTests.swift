import HNModel
import HNParser
import Testing

@testable import HNCContracts
@testable import TestHelpers

struct ScraperScopeTests {
    @Test(arguments: [
        ("submitted", true), ("submitted?id=sample_user", true), ("submitted?id=other", false),
        ("favorites?id=sample_user", false),
    ])
    func aRouteWithoutAQueryStandsForAllPagesOfItsPath(route: String, isRead: Bool) throws {
        let scope = try ScraperScope(kinds: nil, routes: [route], at: "app")
        #expect(scope.includes(try PageParser.parse(sample("submitted"))) == isRead)
    }

    @Test func aPageMustFitBothTheKindsAndTheRoutes() throws {
        let scope = try ScraperScope(kinds: [.user], routes: ["submitted", "user"], at: "app")
        #expect(scope.includes(try PageParser.parse(sample("user"))))
        #expect(!scope.includes(try PageParser.parse(sample("submitted"))))
    }

    @Test func aProgramIsNotGivenARouteThatIsIllFormed() {
        #expect(ProgramInput([], route: "item?id=1").url == "https://news.ycombinator.com/item?id=1")
        #expect(ProgramInput([], route: "item?id=1 and more").route == "")
    }
}
