import HNMarkup
import HNModel

/// A page's content, written again in the markup that fits the page best, so that the history's changes can be made
/// to it. A change that the page already has is undone instead.
struct HistoryReplay: Sendable {
    /// Enough rows to hold every kind, since the page is written many times.
    private static let commentLimit = 60

    /// The page written again with no change. A fault that it causes is the writer's, and no change's.
    let control: ReferencePage
    private let model: Page
    private let markup: Markup

    /// Nil if the page cannot be written.
    init?(of page: ReferencePage) {
        var model = page.truth
        if model.comments.count > Self.commentLimit {
            model.comments = Array(model.comments.prefix(Self.commentLimit))
            // Or the thread would seem to have lost the rest.
            model.story?.commentCount = model.comments.count { comment in !comment.isRemoved }
        }
        let hooks = PageHooks(page.parsed)
        var best: (markup: Markup, control: ReferencePage)?
        var fewestChanges = Int.max
        // Of equals the newest wins, since drift sees no quoting.
        for markup in Markup.current.versions.reversed() where fewestChanges > 0 {
            guard let written = try? Self.page(model, in: markup) else { continue }
            let changes = MarkupProfile(learning: [PageHooks(written.parsed)]).changeCount(on: hooks)
            if changes < fewestChanges { (best, fewestChanges) = ((markup, written), changes) }
        }
        guard let best else { return nil }
        self.model = model
        (markup, control) = best
    }

    /// What the rehearsal calls the change at this position of the history.
    func name(ofChangeAt position: Int) -> String {
        let change = MarkupChange.history[position]
        return
            "\(change.day.prefix("2022-01".count))\(markup.has(changeAt: position) ? " undone" : ""): \(change.summary)"
    }

    /// Nil if the changes do not touch this page. Some add or remove a value, so the page is its own reference.
    func page(withChangesAt positions: [Int]) throws -> ReferencePage? {
        let html = PageWriter(model, in: positions.reduce(markup) { all, position in all.toggling(changeAt: position) })
            .html
        return html.utf8.elementsEqual(control.bytes) ? nil : try ReferencePage(written: html)
    }

    private static func page(_ model: Page, in markup: Markup) throws -> ReferencePage {
        try ReferencePage(written: PageWriter(model, in: markup).html)
    }
}
