import HNCSupport
import HNModel
import HNParser

/// One page of an archive, read and surveyed. This is the costly part of a timeline, and needs no other page.
package enum ArchivedPage: Sendable {
    case page(PageHooks)
    case errorPage
    /// Not HN, or HN in a markup in which we find no rows.
    case unknown(reason: String)
    case refused(reason: String)

    package init(contentsOf file: String) {
        do {
            let bytes = try Files.read(file, of: "page")
            let parsed = try SavedCopy(bytes: bytes, parsed: ParsedPage(bytes)).parsed
            if parsed.page.kind == .error {
                self = .errorPage
            } else if parsed.rows.isEmpty, let problem = parsed.page.problems.first {
                self = .unknown(reason: "no row can be read: \(problem.message)")
            } else {
                self = .page(PageHooks(parsed))
            }
        } catch ParseError.unknownPage {
            self = .unknown(reason: ParseError.unknownPage.description)
        } catch {
            self = .refused(reason: "\(error)")
        }
    }
}
