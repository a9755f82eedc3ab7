import HNCContracts
import HNCSupport
import HNMarkup
import HNParser

/// A page on which selectors are tried as they are, whether or not it has lost a hook.
///
/// A selector may miss there because no story is a job or no comment has code. So the page comes with a twin: its own
/// content, written in the known markup.
struct RealPage: Sendable {
    /// A file, or a live page's route.
    let name: String
    let kind: String
    /// That of its route.
    let path: String
    let rowCount: Int
    let page: PageVersion
    /// False for a saved page, whose quotes and spaces may be a browser's.
    let isAsSent: Bool
    /// True for a fixture.
    let isAccepted: Bool
    /// Nil for a saved page that is old, since today's selectors were not written for it.
    let twin: Lazy<PageVersion?>
    /// What drift says of its shape, in a sentence.
    let shapeChange: Lazy<String?>

    /// Nil for a page that someone has trimmed to its rows.
    init?(_ source: SourcePage, hooks: PageHooks, markup: Markup, profile: Lazy<Result<MarkupProfile, any Error>>)
        throws
    {
        guard let parsed = source.parsed, Frame(of: parsed.document, rows: parsed.rows) != nil || source.isAsSent else {
            return nil
        }
        name = source.file
        kind = "\(parsed.page.kind)"
        path = source.route?.path ?? kind
        rowCount = parsed.rows.count
        page = PageVersion(try source.reference().bytes)
        isAsSent = source.isAsSent
        isAccepted = source.origin == .fixture
        shapeChange = Lazy { (try? profile.value.get()).flatMap(hooks.shapeChange(since:)) }
        twin = Lazy { [isLive = source.origin == .live] in
            let isOld = !isLive && (try? markup.isNewer(than: hooks)) ?? false
            return isOld ? nil : Self.twin(of: parsed, in: markup)
        }
    }

    /// If we can read none of the page's rows, a sample stands in for them.
    private static func twin(of parsed: ParsedPage, in markup: Markup) -> PageVersion? {
        let isUnreadable = parsed.rows.isEmpty && !parsed.page.problems.isEmpty
        let content = isUnreadable ? SampleSite.fullest(of: parsed.page.kind)?.model : parsed.page
        guard let content, content.kind.hasRows else { return nil }
        var writer = PageWriter(content, in: markup)
        writer.isClosed = parsed.form == nil
        return PageVersion(Array(writer.html.utf8))
    }
}
