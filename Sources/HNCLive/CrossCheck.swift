import Findings
import HNCClient
import HNCSupport
import HNModel

/// Compares a thread's page with HN's API, on the only facts that are stable there: id, author, time and parent.
package struct CrossCheck {
    /// The two sources lag each other, so what is this close to the page's newest comment may be in only one.
    private static let graceSeconds = 600

    private let page: Page
    private let root: Int
    private let items: [Int: APIItem]

    package static func report(item root: Int, page: Page, api: FirebaseClient) async throws -> Report {
        guard page.story?.id ?? page.comment?.id == root else {
            let finding = Finding("crosscheck.id", .error, "the page does not show item \(root)")
            return Report([Check("crosscheck \(root)", [finding])], summary: "Compared nothing.")
        }
        var items = try await api.tree(below: root)
        guard items[root] != nil else {
            throw PoliteClient.Unavailable(stoppedBy: "the API gives null for item \(root)")
        }
        // `kids` may lag, or lie below an item that came back null.
        items.merge(try await api.items(page.comments.map(\.id).filter { items[$0] == nil })) { first, _ in first }
        let findings = CrossCheck(page: page, root: root, items: items).findings
        let compared = page.comments.count { items[$0.id] != nil }
        return Report(
            [Check("crosscheck \(root)", findings)],
            summary:
                "Compared item \(root) and \(compared) of its \(counted(page.comments.count, "comment")) with the API.")
    }

    private var findings: [Finding] {
        var differences: [String: [String]] = [:]
        func compare<Value: Equatable>(_ field: String, _ id: Int, page: Value?, api: Value?) {
            guard let page, let api, page != api else { return }
            differences[field, default: []].append("item \(id) has \(page) on the page and \(api) in the API")
        }
        let rows =
            page.allStories.map { ($0.id, $0.author, $0.time) } + page.allComments.map { ($0.id, $0.author, $0.time) }
        for (id, author, time) in rows {
            compare("author", id, page: author, api: items[id]?.by)
            compare("time", id, page: time, api: items[id]?.time)
        }
        for comment in page.comments {
            compare(
                "parent", comment.id, page: comment.parent ?? (comment.depth == 0 ? root : nil),
                api: items[comment.id]?.parent)
        }
        var findings = differences.sorted { $0.key < $1.key }.map { field, cases in
            Finding(
                "crosscheck.\(field)", .error, "\(field) differs on \(counted(cases.count, "item")): \(listed(cases))")
        }
        if case let missing = missing, !missing.isEmpty {
            findings.append(
                Finding(
                    "crosscheck.missing", .error,
                    "the page lacks \(counted(missing.count, "live comment")) of the API: \(listed(missing))"))
        }
        return findings
    }

    /// Live replies to rows of the page that the page does not show, and that are older than its newest row.
    private var missing: [Int] {
        guard !page.hasMore, page.route?.contains("p=") != true else { return [] }
        let shown = Set(page.comments.map(\.id) + [root])
        let newest = shown.compactMap { items[$0]?.time }.max() ?? 0
        return items.values.filter { item in
            !shown.contains(item.id) && item.parent.map(shown.contains) == true && item.dead != true
                && item.deleted != true
                && !["[delayed]", "[flagged]", "[dead]"].contains(item.text)
                && item.time ?? .max < newest - Self.graceSeconds
        }.map(\.id).sorted()
    }
}
