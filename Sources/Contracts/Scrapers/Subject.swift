import Foundation
import HNModel
import HNParser
import HTMLDocument

/// A page as a scraper would receive it from HN, with the values that it should read.
package struct Subject: Sendable {
    let bytes: [UInt8]
    package let reading: Reading
    let truth: Page

    package var kind: Page.Kind { truth.kind }

    package init(bytes: [UInt8], reading: Reading) throws {
        // A browser's copy makes HN's own links absolute, which the scraper never meets.
        let link = reading.rows.lazy.compactMap { $0.ageLink ?? $0.author }.first
        if link.flatMap({ reading.document.attribute(.href, of: $0) })?.hasPrefix("https://news.ycombinator.com/")
            == true
        {
            let origin = #"(href=["']?)https://news\.ycombinator\.com/"#
            // A link to a comment on the same page was only a fragment.
            let ownPage = #"(?:[^"'\s>#]*(?=#\d+["'] class=["']clicky))?(?=[\w#?])"#
            self.bytes = Array(
                String(decoding: bytes, as: UTF8.self).replacingOccurrences(
                    of:
                        origin + ownPage,
                    with: "$1", options: .regularExpression
                ).utf8)
            self.reading = try Reading(self.bytes)
        } else {
            self.bytes = bytes
            self.reading = reading
        }
        truth = reading.page
    }

    /// A page whose markup was changed, and whose values should still be those of `truth`.
    init(bytes: [UInt8], reading: Reading, truth: Page) {
        self.bytes = bytes
        self.reading = reading
        self.truth = truth
    }

    func seen(by scraper: Scraper) throws -> Subject {
        scraper.impliedTbody
            ? self : Subject(bytes: bytes, reading: try Reading(bytes, impliedTbody: false), truth: truth)
    }

    /// The rows, each with its true values.
    var items: [Item] {
        let page = reading.page
        let source =
            page.stories.count == truth.stories.count && page.comments.count == truth.comments.count ? truth : page
        return reading.rows.compactMap { row in
            let model: Item.Model? =
                switch row.kind {
                case .story: .story(source.stories[row.index])
                case .storyHeader: source.story.map(Item.Model.story)
                case .treeComment, .flatComment: .comment(source.comments[row.index])
                case .commentHeader: source.comment.map(Item.Model.comment)
                case .profile: source.user.map(Item.Model.user)
                case .pollOption: nil
                }
            return model.map { Item(row: row, model: $0) }
        }
    }
}
