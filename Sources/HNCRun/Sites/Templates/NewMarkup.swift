import HNCContracts
import HNCScan
import HNCSupport
import HNMarkup
import HNModel
import HNParser

/// A markup that is newer than the history, known from real pages. It writes invented content in that markup, by
/// putting other values into those pages' own rows.
struct NewMarkup: Sendable {
    typealias Update = @Sendable ([UInt8]) -> [UInt8]

    /// Takes from a page of the known markup the hooks that the real pages have lost. It serves for kinds of page and
    /// of row that none of them has.
    private let update: Update?
    /// True if that is all that has changed.
    private let isOnlyLoss: Bool
    private let templates: [PageTemplate]
    /// The shortest of each, which nothing new follows.
    private var rowsOfEachSort: [RowTemplate] = []
    private let markup: Markup

    /// Nil if the pages show nothing new.
    init?(of pages: [SourcePage], since markup: Markup, update: Update?) throws {
        let newer = try pages.filter { try $0.isNewer(than: markup) }
        let templates = try newer.compactMap { PageTemplate(try $0.reference()) }
        guard update != nil || !templates.isEmpty else { return nil }
        self.update = update
        self.markup = markup
        self.templates = templates
        isOnlyLoss = templates.allSatisfy { template in
            guard let update, template.parsed.reading == nil else { return false }
            let twin = try? ParsedPage(update(Array(PageWriter(template.parsed.page, in: markup).html.utf8)))
            guard let twin, PageHooks(twin).hasSameMarkup(as: PageHooks(template.parsed)) else { return false }
            // A new attribute is no hook, yet a mended program may rest on it.
            return Self.attributeNames(inRowsOf: template.parsed).isSubset(of: Self.attributeNames(inRowsOf: twin))
        }
        for row in templates.flatMap(\.rows).sorted(by: { $0.range.count < $1.range.count })
        where !rowsOfEachSort.contains(where: { $0.sort == row.sort && $0.row.kind == row.row.kind }) {
            rowsOfEachSort.append(row)
        }
    }

    /// The same, for pages that nothing has observed yet.
    init?(of pages: [SourcePage], since markup: Markup) throws {
        let observed = ObservedPages(since: markup)
        for page in pages { try observed.add(page) }
        try self.init(of: pages, since: markup, update: observed.update)
    }

    var hasReading: Bool { reading != nil }

    /// The project's rules by which its pages are read.
    var reading: (any PageReading)? { templates.lazy.compactMap(\.parsed.reading).first }

    /// False if such a page is written in the older markup, which a mended program need not read.
    func knows(_ page: Page) -> Bool { isOnlyLoss || frame(for: page) != nil }

    /// Without what the real pages have no place for, so that a program meets the same content in every markup.
    func limiting(_ page: Page) -> Page {
        guard let frame = frame(for: page) else { return page }
        var limited = page
        limited.pollOptions = []
        if frame.parsed.moreLink == nil { limited.nextPage = nil }
        if frame.header?.row[.text] == nil {
            limited.story?.text = nil
            limited.user?.about = nil
        }
        if let story = page.story, frame.header?.row[.site] == nil {
            limited.story?.site = nil
            limited.story?.url = "\(Link.origin)/item?id=\(story.id)"
        }
        let deepest = rowsOfEachSort.compactMap(\.item.comment?.depth).max() ?? 0
        limited.comments.removeAll { $0.depth > deepest }
        return limited
    }

    /// The page as HN would send it now, and what it then says.
    func write(_ page: Page) -> (bytes: [UInt8], page: Page) {
        let updated = Lazy {
            let written = Array(PageWriter(page, in: markup).html.utf8)
            return update?(written) ?? written
        }
        return filled(with: page, orRowsOf: updated) ?? (updated.value, page)
    }

    /// Nil if the real pages cannot show this content.
    private func filled(with page: Page, orRowsOf updated: Lazy<[UInt8]>) -> (bytes: [UInt8], page: Page)? {
        guard let frame = frame(for: page) else { return nil }
        let spare = Lazy { isOnlyLoss ? Self.template(of: updated.value)?.rows ?? [] : [] }
        let items = Self.listedItems(of: page)
        var html = ""
        for (position, item) in items.enumerated() {
            let nearest = template(for: item, at: position, in: frame)
            let isAlike = nearest.map { $0.sort.isAlike(sort(of: item)) } ?? false
            guard let row = isAlike ? nearest : spare.value.first(where: { $0.item.id == item.id }) ?? nearest else {
                return nil
            }
            let story = row.parsed.page.headerItem?.id.flatMap { old in page.headerItem?.id.map { [old: $0] } }
            html += row.html(of: item, otherIDs: story ?? [:])
        }
        let bytes = Array(frame.html(of: page, rows: html).utf8)
        guard var read = try? ParsedPage(bytes, reading: frame.parsed.reading).page, read.problems.isEmpty,
            Self.listedItems(of: read).map(\.id) == items.map(\.id)
        else { return nil }
        read.route = page.route
        return (bytes, read)
    }

    /// One of the same kind and for the same reader. A signed-in page has other links.
    private func frame(for page: Page) -> PageTemplate? {
        let items = Self.listedItems(of: page)
        let fit = templates.filter { template in
            let own = template.parsed.page
            return own.kind == page.kind && (own.signedInAs == nil) == (page.signedInAs == nil)
                && (items.isEmpty || !template.rows.isEmpty)
                && template.header.map { header in page.headerItem.map { canShow($0, in: header) } ?? false } ?? true
        }
        func merit(_ template: PageTemplate) -> [Int] {
            let distance = page.headerItem.flatMap { item in
                template.header.map { $0.sort.distance(to: sort(of: item)) }
            }
            return [
                -(distance ?? 0), template.parsed.moreLink == nil ? 0 : 1,
                template.parsed.page.ownRoute?.path == page.ownRoute?.path ? 1 : 0, template.rows.count,
            ]
        }
        return fit.max { merit($0).lexicographicallyPrecedes(merit($1)) }
    }

    /// Of rows that are equally like the item, the frame's own in that position, since something new may follow it.
    private func template(for item: Item, at position: Int, in frame: PageTemplate) -> RowTemplate? {
        let own = frame.rows.dropFirst(position).prefix(1)
        let kind = frame.rows.first?.row.kind
        let others = rowsOfEachSort.filter { $0.row.kind == kind }
        let wanted = sort(of: item)
        let fit = (own + others).filter { $0.sort.canShow(wanted) }
        return fit.min { $0.sort.distance(to: wanted) < $1.sort.distance(to: wanted) }
    }

    private func canShow(_ item: Item, in header: RowTemplate) -> Bool {
        header.item.kind == item.kind && header.sort.canShow(sort(of: item), without: [.text, .site])
    }

    private func sort(of item: Item) -> RowSort {
        RowSort(of: item, unjudged: templates.first?.parsed.unjudged ?? Unjudged())
    }

    private static func attributeNames(inRowsOf page: ParsedPage) -> Set<String> {
        let elements = page.rows.flatMap(\.nodes).filter { !page.document.isText($0) }
        // Whether a link is followed is up to its content.
        return Set(elements.flatMap(page.document.attributes(of:)).map(\.name)).subtracting(["rel"])
    }

    private static func listedItems(of page: Page) -> [Item] {
        page.stories.map(Item.story) + page.comments.map(Item.comment)
    }

    private static func template(of bytes: [UInt8]) -> PageTemplate? {
        (try? ReferencePage(written: String(decoding: bytes, as: UTF8.self))).flatMap(PageTemplate.init)
    }
}
