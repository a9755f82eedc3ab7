import Findings
import HNMarkup
import HNModel
import HNParser
import Testing

@testable import HNCContracts
@testable import HNCRun
@testable import TestHelpers

struct APIComparisonTests {
    typealias Edit = (_ position: Int, inout APIItem) -> Void

    /// The API has the sample's content, with each item edited by its position in the order of ids.
    private func findings(on name: String, as html: String? = nil, _ edit: Edit = { _, _ in }) throws -> [Finding] {
        var items = APIData([(Route(name), try PageParser.parse(sample(name)))]).items
        for (position, id) in items.keys.sorted().enumerated() { edit(position, &items[id, default: APIItem(id: id)]) }
        let comparison = APIComparison(of: try PageParser.parse(html ?? sample(name)), with: items, .apiSample)
        return comparison.check(named: "api", rules: .api, file: nil).findings
    }

    @Test(arguments: SampleSite.samples.filter(\.model.kind.hasRows).map(\.name))
    func aPageAgreesWithItsOwnItems(name: String) throws {
        #expect(try findings(on: name) == [])
        #expect(try findings(on: name) { _, item in item.title = item.title?.escapedAsHN } == [])
    }

    @Test func lagEditsAndReUppedStoriesAreNoAlarm() throws {
        for name in ["news", "item-story"] {
            let found = try findings(on: name) { position, item in
                item.score = 1
                item.descendants = 9999
                if position % 2 == 0, item.parent == nil { item.time = 1_794_000_000 }
                if position % 3 == 0 { item.title = item.title.map { _ in "Reworded \(position)" } }
                if position % 10 == 1 { item.text = "Edited" }
                if position % 10 == 2 { item.text = "[delayed]" }
                if position == 5 { item.parent = 1 }
            }
            #expect(found == [])
        }
    }

    @Test func blanksAndTimesInAnotherUnitAreNoWitness() throws {
        let found = try findings(on: "news") { _, item in
            item.by = ""
            item.title = ""
            item.time? *= 1000
        }
        #expect(found == [])
    }

    @Test func aMovedClockIsAChange() throws {
        for name in ["news", "item-story"] {
            #expect(try findings(on: name) { _, item in item.time? += 8 * 3600 }.map(\.rule) == ["api.time"])
        }
    }

    @Test(arguments: [false, true])
    func titlesThatAreEscapedTwiceAreAChange(apiHasEntities: Bool) throws {
        let titled = ["60003001": "It's here", "60003002": "A & B"]
        var page = sample("best")
        for (id, title) in titled {
            page = page.changing(
                #"(id="\#(id)">.*?titleline"><a [^>]*>)[^<]*"#, to: "$1" + title.escapedAsHN.escapedAsHN)
        }
        let found = try findings(on: "best", as: page) { _, item in
            if let title = titled[String(item.id)] { item.title = apiHasEntities ? title.escapedAsHN : title }
        }
        #expect(found.map(\.rule) == ["api.title"])
        #expect(found.first?.message.contains("escaped twice") ?? false)
    }

    @Test(arguments: [
        ("news", ShapeDriftTests.title, "$1$2[new] $3</a>", "api.title"),
        ("news", #"(titleline"><a href="https[^"]*)"#, "$1?ref=hn", "api.url"),
        ("item-poll", #"(class="toptext"[^>]*>).*?</div>"#, "$1</div>", "api.missing"),
        ("item-story", #"(commtext c..">[^<]{90})[^<]+</div>"#, "$1…</div>", "api.text"),
        ("item-story", "&gt;", "&amp;gt;", "api.text"),
        ("item-story", "</?i>", "*", "api.text"), ("item-story", #"(user\?id=\w+">)"#, "$1@", "api.author"),
    ])
    func aChangeInHowValuesAreWrittenIsFound(name: String, pattern: String, replacement: String, rule: String) throws {
        #expect(try findings(on: name, as: sample(name).changing(pattern, to: replacement)).map(\.rule) == [rule])
    }

    @Test func commentsThatThePageNoLongerHasAreAChange() throws {
        var half = try PageParser.parse(sample("item-story"))
        half.comments.removeFirst(try #require(half.comments[20...].firstIndex { $0.depth == 0 }))
        #expect(try findings(on: "item-story", as: PageWriter(half).html).map(\.rule) == ["api.missing"])
        let shown = Set(half.comments.map(\.id))
        let killed = try findings(on: "item-story", as: PageWriter(half).html) { _, item in
            item.dead = item.parent != nil && !shown.contains(item.id)
        }
        #expect(killed == [])
    }
}
