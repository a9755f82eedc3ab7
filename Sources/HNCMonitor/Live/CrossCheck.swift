import Findings
import HNCContracts
import HNCSupport
import HNModel
import HNParser

/// Compares all of one thread's page with HN's API.
package struct CrossCheck {
    private let page: Page
    private let root: Int
    private let items: [Int: APIItem]
    private let unjudged: Unjudged

    package static func report(item root: Int, page: Page, unjudged: Unjudged = Unjudged(), api: FirebaseClient)
        async throws -> Report
    {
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
        return CrossCheck(page: page, root: root, items: items, unjudged: unjudged).report
    }

    private var report: Report {
        let comparison = APIComparison(of: page, with: items, .wholeThread, unjudged: unjudged)
        let comparedIDs = comparison.comparedIDs
        let comparedCount = page.comments.count { comparedIDs.contains($0.id) }
        let unseen = ["author", "time"].filter { !unjudged.includes($0, of: .comment) }.first {
            !comparison.hasCompared($0) && page.story?.isJob != true
        }
        let gap =
            gap(comparedCount: comparedCount, hasComparedRoot: comparedIDs.contains(root))
            ?? unseen.map { "no item has its \($0) both on the page and in the API" }
        let warning = gap.map { Finding(.crosscheck.member("uncompared"), .warning, "could not compare: \($0)") }

        let compared = comparison.check(named: "crosscheck \(root)", rules: .crosscheck, file: nil)
        var check = Check(compared.name, compared.findings + [warning].compactMap(\.self), isInconclusive: gap != nil)
        check.comparisons = compared.comparisons
        let comments = counted(page.comments.count, "comment")
        return Report([check], summary: "Compared item \(root) and \(comparedCount) of its \(comments) with the API.")
    }

    /// Why too little was compared to call it a pass, if it was.
    private func gap(comparedCount: Int, hasComparedRoot: Bool) -> String? {
        guard page.comments.isEmpty else {
            let unknown = page.comments.count - comparedCount
            guard unknown > comparedCount else { return nil }
            return "the API gives nothing for \(unknown) of the page's \(counted(page.comments.count, "comment"))"
        }
        let replies = (items[root]?.kids ?? []).count { items[$0]?.isShown ?? true }
        if replies > 0 { return "the page shows no comment, and the API lists \(replies)" }
        return hasComparedRoot ? nil : "the API gives neither the author nor the time of item \(root)"
    }
}
