import HNParser
import Testing

@testable import HNCContracts
@testable import TestHelpers

struct PageRequestTests {
    @Test(arguments: [("3h", nil), ("vor 3 Tagen", nil), ("1 day ago", nil), ("12 days ago", "live.stale")])
    func onlyAnAgeThatWeCanReadMakesAListStale(age: String, rule: String?) throws {
        let page = try PageParser.parse(sample("news").changing(#">\d+ \w+ ago<"#, to: ">\(age)<"))
        #expect(PageRequest(Route("news")).mismatch(page)?.rule == rule)
    }
}
