import Testing

@testable import TestHelpers

struct MarkupOptionTests {
    @Test(arguments: ["2019-01-31", "2022-01-31", "2026-08-01"])
    func aProjectOfAnyDayPassesItsOwnCheck(day: String) async throws {
        let box = try Sandbox()
        #expect(await box.run("init", "--markup", day).code == 0)
        #expect(try box.read("Fixtures/news.html").contains("hnuser"))
        #expect(await box.run("check").code == 0)
    }

    @Test(arguments: [("2018-08-31", "starts on 2018-09-01"), ("2022-02-30", "must be a day")])
    func aDayOutsideTheHistoryIsRefused(day: String, cause: String) async throws {
        let result = try await Sandbox().run("init", "--markup", day)
        #expect(result.code == 2)
        #expect(result.errors.contains(cause))
    }

    @Test func historySaysWhichDatesAreEstimates() async throws {
        let lines = try await Sandbox().run("history").output.split(separator: "\n")
        #expect(lines.contains("2022-11-12  table.itemlist loses its class"))
        #expect(lines.last?.hasSuffix("(an estimate: between 2026-11-03 and 2026-11-07)") == true)
    }
}
