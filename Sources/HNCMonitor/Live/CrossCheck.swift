import Findings
import HNCContracts
import HNCSupport
import HNModel
import HNParser

/// Compares a thread's page with HN's API, on the only facts that are stable there: id, author, time and parent.
package struct CrossCheck {
    /// One fact about one item, as both sources give it.
    private struct Fact {
        let id: Int
        let onPage: String
        let inAPI: String

        init?(_ id: Int, onPage: (some CustomStringConvertible)?, inAPI: (some CustomStringConvertible)?) {
            guard let onPage, let inAPI else { return nil }
            self.id = id
            self.onPage = onPage.description
            self.inAPI = inAPI.description
        }
    }

    /// The two sources lag each other, so what is this close to the page's newest comment may be in only one.
    private static let graceSeconds = 600

    private let page: Page
    private let root: Int
    private let items: [Int: APIItem]

    package static func report(item root: Int, page: Page, api: FirebaseClient) async throws -> Report {
        guard page.story?.id ?? page.comment?.id == root else {
            let finding = Finding(.crosscheck.member("id"), .error, "the page does not show item \(root)")
            return Report([Check("crosscheck \(root)", [finding])], summary: "Compared nothing.")
        }
        var items = try await api.tree(below: root)
        guard items[root] != nil else {
            throw PoliteClient.Unavailable(stoppedBy: "the API gives null for item \(root)")
        }
        // `kids` may lag, or lie below an item that came back null.
        let unlisted = page.comments.map(\.id).filter { items[$0] == nil }
        items.merge(try await api.items(unlisted)) { first, _ in first }
        return CrossCheck(page: page, root: root, items: items).report
    }

    private var report: Report {
        let facts = facts
        let comparedIDs = Set(facts.flatMap(\.facts).map(\.id))
        let comparedCount = page.comments.count { comparedIDs.contains($0.id) }
        var findings = facts.compactMap { field, facts in disagreement(on: field, among: facts) }
        if case let missing = missing, !missing.isEmpty {
            let message = "the page lacks \(counted(missing.count, "live comment")) of the API: \(listed(missing))"
            findings.append(Finding(.crosscheck.member("missing"), .error, message))
        }
        let unseen = facts.first { field, facts in facts.isEmpty && field != "parent" && page.story?.isJob != true }
        let gap =
            gap(comparedCount: comparedCount, hasComparedRoot: comparedIDs.contains(root))
            ?? unseen.map { field, _ in "no item has its \(field) both on the page and in the API" }
        if let gap { findings.append(Finding(.crosscheck.member("uncompared"), .warning, "could not compare: \(gap)")) }

        var check = Check("crosscheck \(root)", findings, isInconclusive: gap != nil)
        let counts = facts.map { field, facts in Comparison.Count(field, rows: facts.count) }
        check.comparisons = [Comparison("crosscheck", counts: counts)]
        let comments = counted(page.comments.count, "comment")
        return Report([check], summary: "Compared item \(root) and \(comparedCount) of its \(comments) with the API.")
    }

    private var facts: [(field: String, facts: [Fact])] {
        let rows =
            page.allStories.map { story in (id: story.id, author: story.author, time: story.time) }
            + page.allComments.map { comment in (id: comment.id, author: comment.author, time: comment.time) }
        let parents = page.comments.compactMap { comment in
            let parent = comment.depth == 0 ? root : comment.parent
            return Fact(comment.id, onPage: parent, inAPI: items[comment.id]?.parent)
        }
        // The reader's name has been taken out of the page.
        let ofOthers = rows.filter { $0.author != Scrubber.readerName }
        return [
            ("author", ofOthers.compactMap { row in Fact(row.id, onPage: row.author, inAPI: items[row.id]?.by) }),
            ("parent", parents),
            ("time", rows.compactMap { row in Fact(row.id, onPage: row.time, inAPI: items[row.id]?.time) }),
        ]
    }

    private func disagreement(on field: String, among facts: [Fact]) -> Finding? {
        let cases = facts.filter { $0.onPage != $0.inAPI }.map { fact in
            "item \(fact.id) has \(fact.onPage) on the page and \(fact.inAPI) in the API"
        }
        guard !cases.isEmpty else { return nil }
        let message = "\(field) differs on \(counted(cases.count, "item")): \(listed(cases))"
        return Finding(.crosscheck.member(field), .error, message)
    }

    /// Why too little was compared to call it a pass, if it was.
    private func gap(comparedCount: Int, hasComparedRoot: Bool) -> String? {
        guard page.comments.isEmpty else {
            let unknown = page.comments.count - comparedCount
            guard unknown > comparedCount else { return nil }
            return "the API gives nothing for \(unknown) of the page's \(counted(page.comments.count, "comment"))"
        }
        let replies = (items[root]?.kids ?? []).count { items[$0].map(Self.isShown) ?? true }
        if replies > 0 { return "the page shows no comment, and the API lists \(replies)" }
        return hasComparedRoot ? nil : "the API gives neither the author nor the time of item \(root)"
    }

    /// Live replies to rows of the page that the page does not show, and that it should by their age.
    private var missing: [Int] {
        guard !page.hasMore, page.ownRoute?.isFirstPage ?? true else { return [] }
        let shown = Set(page.comments.map(\.id) + [root])
        // A page that announces comments and shows none has no newest one to go by.
        let hasLostAll = page.comments.isEmpty && page.story?.commentCount ?? 0 > 0
        let newest = hasLostAll ? Platform.unixSeconds : shown.compactMap { items[$0]?.time }.max() ?? 0
        let missing = items.values.filter { item in
            guard let parent = item.parent, let time = item.time else { return false }
            return shown.contains(parent) && !shown.contains(item.id) && Self.isShown(item)
                && time < newest - Self.graceSeconds
        }
        return missing.map(\.id).sorted()
    }

    private static func isShown(_ item: APIItem) -> Bool {
        item.dead != true && item.deleted != true && !["[delayed]", "[flagged]", "[dead]"].contains(item.text)
    }
}
