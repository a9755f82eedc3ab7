import HNCContracts
import HNCSupport
import HNMarkup
import HNModel
import HNParser

/// A page with HN's markup and invented content.
///
/// The same pages come in the markup of any day since September 2018, so a test can meet each real change without a
/// real page.
public struct SamplePage: Sendable, CustomStringConvertible {
    /// Such as `news`, `item-poll` or `user`.
    public let name: String
    /// Where HN would have it, such as `item?id=60000001`.
    public let route: String
    /// The page as HN would send it.
    public let html: String

    /// Nil unless it is one of ``errors``.
    var error: PageError?

    /// The status with which HN would send it.
    public var status: Int { error?.status(of: html.utf8) ?? 200 }

    /// The replies that hold no page: two throttle pages, and "No such item."
    public static var errors: [SamplePage] {
        SampleSite.samples.compactMap { sample in
            sample.model.error.map { error in
                SamplePage(
                    name: sample.name, route: sample.route, html: sample.html,
                    error: error)
            }
        }
    }

    /// How the comments of a thread nest.
    public struct Shape: Sendable, Hashable {
        /// Depths wander as a real thread's do.
        public static let realistic = Shape(depthStep: nil)
        /// Every comment answers the story.
        public static let wide = Shape(depthStep: 0)
        /// Every comment answers the one before.
        public static let deep = Shape(depthStep: 1)

        fileprivate let depthStep: Int?
    }

    /// A story with any number of comments, for budgets. Equal arguments give equal pages.
    /// - Throws: `CheckerError` if there is no such day, or the count is not from 0 to 1,000,000.
    public static func thread(comments count: Int, shape: Shape = .realistic, markup day: String? = nil) throws
        -> SamplePage
    {
        try CheckerError.wrapping {
            guard (0...1_000_000).contains(count) else { throw InputError("a thread has from 0 to 1,000,000 comments") }
            var page = ContentGenerator.thread(comments: count, seed: 1)
            for index in page.comments.indices {
                guard let step = shape.depthStep else { break }
                let parent = step * index > 0 ? page.comments[index - 1].id : nil
                page.comments[index].depth = step * index
                page.comments[index].parent = parent
                page.comments[index].parentLink = parent
            }
            let html = PageWriter(page, in: try day.map(markup(of:)) ?? .current).html
            return SamplePage(name: "thread-\(count)", route: page.route ?? "", html: html)
        }
    }

    public var description: String { name }

    /// One page for each route and each kind of item.
    /// - Parameter day: The day whose markup they have, such as `2022-01-31`. With none, the newest.
    /// - Returns: The pages.
    /// - Throws: `CheckerError` if that is no day since September 2018.
    public static func all(markup day: String? = nil) throws -> [SamplePage] {
        let chosen = try CheckerError.wrapping { try day.map(markup(of:)) ?? .current }
        return SampleSite.samples.filter(\.model.kind.hasRows).map { sample in
            SamplePage(name: sample.name, route: sample.route, html: sample.html(in: chosen))
        }
    }

    /// One of ``all(markup:)``.
    /// - Throws: `CheckerError` if there is no such page or day.
    public static func named(_ name: String, markup day: String? = nil) throws -> SamplePage {
        let pages = try all(markup: day)
        return try CheckerError.wrapping {
            guard let page = pages.first(where: { $0.name == name }) else {
                throw InputError("no sample page is named \"\(name)\"\(hint(for: name, among: pages.map(\.name)))")
            }
            return page
        }
    }

    package func sourcePage() throws -> SourcePage {
        try SourcePage(
            Array(html.utf8), named: name, file: "/" + route, origin: .sample, reading: .none, keepsReader: true)
    }

    private static func markup(of day: String) throws -> Markup {
        guard Labels.isDay(day), let markup = Markup(day: day) else {
            throw InputError("\"\(day)\" is no day from \(Markup.firstDay) on, written in that way")
        }
        return markup
    }
}
