import HNModel
import HNParser

/// The groups that a program may print.
extension ItemGroup {
    /// What a program that prints one kind of row may mean on such a page, the likeliest first.
    package static func main(on kind: Page.Kind) -> [ItemGroup] {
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
        if self == .commentForm { return page.parsed.commentForm.map { [.commentForm($0)] } }
        let items = items(in: page.truth)
        return items.isEmpty && page.kind.list?.rawValue != rawValue ? nil : items
    }
}
