import HNModel
import HNParser

/// A part of a page that a program may print. The raw value is its key in what `parse` prints, if it has one.
package enum OutputGroup: String, CaseIterable, Sendable {
    case stories, comments, pollOptions, story, comment, user, page, commentForm

    package var isList: Bool { ItemGroup(rawValue: rawValue)?.isList ?? false }

    package var owner: Item.Kind { ItemGroup(rawValue: rawValue)?.owner ?? (self == .page ? .page : .commentForm) }

    /// What a program that prints one kind of row may mean on such a page, the likeliest first.
    package static func main(on kind: Page.Kind) -> [OutputGroup] {
        switch kind {
        case .stories: [.stories]
        case .item: [.comments, .story]
        case .comments: [.comments]
        case .user: [.user]
        case .login, .error, .other: []
        }
    }

    /// Nil if the page has no place for such items. A list may be empty.
    package func items(on page: ReferencePage) -> [Item]? {
        switch self {
        case .page:
            return [.page(page.truth)]
        case .commentForm:
            return page.parsed.commentForm.map { form in [.commentForm(form)] }
        case .stories, .comments, .pollOptions, .story, .comment, .user:
            let items = ItemGroup(rawValue: rawValue)?.items(in: page.truth) ?? []
            return items.isEmpty && page.kind.list?.rawValue != rawValue ? nil : items
        }
    }
}
