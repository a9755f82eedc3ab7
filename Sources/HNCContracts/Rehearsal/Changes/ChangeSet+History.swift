import HNCSupport
import HNMarkup
import HNModel

/// The changes that HN has made. The page's content is written again in the markup that fits it best, and a change that
/// it already has is undone instead.
extension ChangeSet {
    /// Enough rows to hold every kind, since the page is written many times.
    private static let commentLimit = 60

    /// Nil if the page cannot be written.
    init?(rewriting page: ReferencePage, file: String) throws {
        let model = Self.shortened(page.truth)
        // Of equals the newest counts, since drift sees no quoting.
        guard let markup = try Markup.current.newestVersion(fitting: PageHooks(page.parsed)),
            let base = try? ReferencePage(written: PageWriter(model, in: markup).html)
        else { return nil }
        let changes = MarkupChange.history.enumerated().map { position, change in
            Change(change, isUndone: markup.has(changeAt: position))
        }
        self.init(file: file, base: base, changes: changes) { positions in
            let html = PageWriter(model, in: positions.reduce(markup) { $0.toggling(changeAt: $1) }).html
            // Some changes add or remove a value, so the page is its own reference.
            return html.utf8.elementsEqual(base.bytes) ? nil : try ReferencePage(written: html)
        }
    }

    private static func shortened(_ page: Page) -> Page {
        guard page.comments.count > commentLimit else { return page }
        let comments = Array(page.comments.prefix(commentLimit))
        var short = page
        short.comments = comments
        // Or the thread would seem to have lost the rest.
        short.story?.commentCount = comments.count { !$0.isRemoved }
        return short
    }
}

extension ChangeSet.Change {
    fileprivate init(_ change: MarkupChange, isUndone: Bool) {
        let month = change.day.prefix("2022-01".count)
        let low = ChangeSet.Risk.low
        self.init(
            name: "\(month)\(isUndone ? " undone" : ""): \(change.summary)",
            subject: change.subjectName ?? change.summary,
            risk: change.isMajor ? .init(usual: 2 * low, words: change.summary.words) : .init(usual: low / 2))
    }
}
