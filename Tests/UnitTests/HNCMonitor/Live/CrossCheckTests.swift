import HNCMonitor
import HNCSupport
import HNMarkup
import HNModel
import Testing

@testable import TestHelpers

struct CrossCheckTests {
    static let page = ContentGenerator.thread(comments: 40, seed: 7)
    static let root = page.story?.id ?? 0

    func rules(page: Page = page, _ edit: (inout [Int: APIItem]) -> Void) async throws -> [String] {
        var items = [Self.root: APIItem(id: Self.root)]
        for comment in Self.page.comments {
            var item = APIItem(id: comment.id)
            (item.by, item.time, item.parent) = (comment.author, comment.time, comment.parent ?? Self.root)
            items[comment.id] = item
        }
        edit(&items)
        for (parent, kids) in Dictionary(grouping: items.values, by: { $0.parent ?? 0 }) {
            items[parent]?.kids = kids.map(\.id)
        }
        let flight = Shared((now: 0, most: 0))
        let transport: Transport = { [items] request in
            flight.update { $0 = ($0.now + 1, max($0.most, $0.now + 1)) }
            defer { flight.update { $0.now -= 1 } }
            await Task.yield()
            return HTTPResponse(
                status: 200, body: try JSON.text(items[Int(Paths.stem(of: request.url.path)) ?? 0]).bytes)
        }
        let api = FirebaseClient(
            base: try Endpoint("https://api.invalid", named: "api"), timeout: 1, transport: transport)
        let report = try await CrossCheck.report(item: Self.root, page: page, api: api)
        #expect(flight.value.most <= 8)
        return report.findings.map(\.rule)
    }

    func reply(_ id: Int, time: Int, _ edit: (inout APIItem) -> Void = { _ in }) -> APIItem {
        var item = APIItem(id: id)
        (item.parent, item.time) = (Self.root, time)
        edit(&item)
        return item
    }

    @Test func nullHiddenAndJustPostedItemsAreNoFaults() async throws {
        let found = try await rules { items in
            items[Self.root + 1] = nil
            items[1] = reply(1, time: 1) { $0.dead = true }
            items[2] = reply(2, time: 1) { $0.deleted = true }
            items[3] = reply(3, time: 1) { $0.text = "[delayed]" }
            items[4] = reply(4, time: 1_794_340_800)
        }
        #expect(found == [])
    }

    @Test(arguments: [(40, ["crosscheck.missing", "crosscheck.uncompared"]), (0, ["crosscheck.uncompared"])])
    func aPageWithoutTheAPIsCommentsIsNoPass(announced: Int, rules expected: [String]) async throws {
        var empty = Self.page
        empty.comments = []
        empty.story?.commentCount = announced
        #expect(try await rules(page: empty) { _ in } == expected)
    }

    @Test func anAPIThatGivesOnlyNullIsNoPass() async throws {
        #expect(
            try await rules { items in items = items.filter { id, _ in id == Self.root } } == ["crosscheck.uncompared"])
    }

    @Test func eachDisagreementIsAFault() async throws {
        let found = try await rules { items in
            items[Self.root + 1]?.by = "someone_else"
            items[Self.root + 2]?.time = 5
            items[Self.root + 3]?.parent = 9
            items[1] = reply(1, time: 1)
        }
        #expect(found == ["crosscheck.author", "crosscheck.parent", "crosscheck.time", "crosscheck.missing"])
    }
}
