import HNCSupport
import HNMarkup
import HNModel
import HNParser
import Testing

@testable import HNCRun

struct SoughtFieldTests {
    @Test func everyFieldIsSoughtButPositionsAndWhatStandsForAnotherRow() {
        let unsought = [Item.Kind.story, .comment, .user].flatMap(Field.all(of:)).filter { field in
            !SoughtField.all.contains { $0.kind == field.owner && $0.name == field.name }
        }
        #expect(unsought.map(\.name) == ["rank", "depth", "parent"])
    }

    @Test(arguments: SoughtField.all.indices) func theInventedSiteShowsEverySoughtField(position: Int) throws {
        let field = SoughtField.all[position]
        let site = InventedSite(InventedItems(now: 1_800_000_000, oddities: []), in: .current)
        let pages = try ["/news", "/item?id=\(InventedItems.id(ofStory: 90))", "/user?id=a"].map { target in
            try PageParser.parse(site.answer(to: Request(target: target)).response.body)
        }
        let leaders = site.items.leaders.map { Page(kind: .user, user: $0) }
        #expect(SoughtValues(on: pages + leaders).rows[field]?.isEmpty == false, "\(field.noun)")
    }
}
